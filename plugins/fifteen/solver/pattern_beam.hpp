#pragma once

#include "improve.hpp"
#include "side.hpp"

namespace fifteen {

struct BeamAim {
    int most_moves;
    std::size_t width = 0; ///< With none, it is as wide as `seconds` allow.
    double seconds = 0;
};

/// Beam search scored by the pattern tables, for an unsolved board. It has no moves if it finds none.
Improvement beam_with_patterns(const Board& board, std::span<const Side> sides, const BeamAim& aim,
                               const Job& job);

} // namespace fifteen
