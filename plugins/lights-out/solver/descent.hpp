#pragma once

#include "../bit_grid.hpp"

#include <gridplay/job.hpp>

namespace lights_out {

/// Looks for a solution with fewer presses when there are too many to weigh them all. It proves nothing.
/// It ends after `rounds`, or when the job stops.
BitGrid lighten(BitGrid presses, std::vector<BitGrid> quiet, std::uint64_t rounds, const Job& job);

} // namespace lights_out
