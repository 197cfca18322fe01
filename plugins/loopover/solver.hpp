#pragma once

#include "rules.hpp"

#include <gridplay/solving.hpp>

namespace loopover {

/// Solves a solvable board of any size at once, though not in the fewest moves.
Moves solve_line_by_line(const Board& board);

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers);

} // namespace loopover
