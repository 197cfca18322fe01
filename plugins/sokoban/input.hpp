#pragma once

#include "rules.hpp"

#include <gridplay/input.hpp>

namespace sokoban {

Response<Move> input(const Board& board, Cursor& cursor, const Event& event, const Options& options);

} // namespace sokoban
