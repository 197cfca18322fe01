#pragma once

#include "rules.hpp"

#include <gridplay/board_text.hpp>

namespace fifteen {

Board read_board(BoardText board);

/// "1 2 3/4 5 6/7 0 8"
std::string write_board(const Board& board);

} // namespace fifteen
