#pragma once

#include "../rules.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace loopover {

/// The next step of the method that people use, if the player has asked for it. Otherwise it is empty.
Hint<Move> hint(const Board& board, const Task& task);

} // namespace loopover
