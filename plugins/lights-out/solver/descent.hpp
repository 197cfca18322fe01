#pragma once

#include "../bit_grid.hpp"

#include <gridplay/puzzle/job.hpp>

#include <limits>

namespace lights_out {

struct Effort {
    std::uint64_t rounds = UINT64_MAX;
    double seconds = std::numeric_limits<double>::infinity();
};

/// Looks for a solution with fewer presses when there are too many to weigh them all. It proves nothing.
/// It ends when the effort is spent, or when the job stops.
BitGrid lighten(BitGrid presses, std::vector<BitGrid> quiet, Effort effort, const Job& job);

} // namespace lights_out
