#pragma once

#include "rules.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace loopover {

/// Solves a solvable board of any size at once, though not in the fewest moves.
Moves solve_line_by_line(const Board& board);

struct BeamResult {
    Moves moves; ///< To the goal, or else to the nearest that it came.
    Board board; ///< Where they lead.
    std::uint64_t nodes;
};

/// It looks only for a way of fewer moves than `longest`. Throws `Stopped`.
BeamResult beam_search(const Board& board, std::size_t width, std::size_t longest, const Job& job);

/// Puts the last few tiles home, three at a time. Throws `Stopped`.
Moves finish_by_threes(Board board, const Job& job);

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers);

} // namespace loopover
