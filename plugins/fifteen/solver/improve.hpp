#pragma once

#include "../rules.hpp"

namespace fifteen {

/// The steps that the tiles are from home, in all.
int manhattan_distance(const Board& board);

struct Approach {
    int cells_at_once; ///< The board is cut down to this size, and then searched whole.
    double power;      ///< A higher one stalls less, and a lower one finds shorter solutions.
};

struct Improvement {
    Moves moves;
    std::uint64_t nodes = 0;
};

/// Solves a solvable board with the usual goal by beam search, as widely as `seconds` allow. It proves
/// nothing. Whatever is left when the time ends is done line by line, which throws `Stopped` if the job has
/// ended too.
Improvement improve(Board board, const Approach& approach, double seconds, const Job& job);

} // namespace fifteen
