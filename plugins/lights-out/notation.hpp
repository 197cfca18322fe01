#pragma once

#include "rules.hpp"

#include <gridplay/board_text.hpp>

namespace lights_out {

Board read_board(BoardText text, const GivenOptions& given);

/// "010/111/010", "wrap:010/111/010", or a Flip game ID for any other shape.
std::string write_board(const Board& board);

} // namespace lights_out
