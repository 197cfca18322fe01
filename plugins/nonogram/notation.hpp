#pragma once

#include "rules.hpp"

#include <gridplay/text/board_text.hpp>
#include <gridplay/text/move_reader.hpp>

namespace nonogram {

/// A Pattern game ID, perhaps with marks, or the text of a `.non` file.
Board read_board(BoardText board);
Board read_non_file(std::string_view text);

/// The Pattern ID, and once any cell is marked, ';' and the rows of marks: "2x2:/2/1/1;x#/..".
std::string write_board(const Board& board);

/// "r2c3" fills, "r2c3x" crosses and "r2c3e" erases.
Move read_move(MoveReader& reader);
std::string write_move(Move move);

} // namespace nonogram
