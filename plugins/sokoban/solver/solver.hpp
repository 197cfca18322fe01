#pragma once

#include "../rules.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace sokoban {

/// Searches from both ends until they meet, and then spends what time is left on the fewest steps.
Verdict solve(const Board& board, const Task& task, Answers<Move>& answers);

} // namespace sokoban
