#pragma once

#include "rules.hpp"

#include <gridplay/text/board_text.hpp>

namespace fifteen {

/// A goal's name, or a board of that size.
Goal read_goal(std::string_view text, Size size);
Board read_board(BoardText board, const GivenOptions& given);

/// "1 2 3/4 5 6/7 0 8", after "goal=snail:" or the like unless its goal is the usual one.
std::string write_board(const Board& board);

/// Moves in the notation that the user chose: the tile's way, the gap's way or the tiles' numbers.
std::string read_typed_moves(const Board& board, std::string_view text, const GivenOptions& given);
std::string write_typed_moves(const Board& board, const Moves& moves, const GivenOptions& given);

} // namespace fifteen
