#pragma once

#include "board.hpp"

namespace nonogram {

/// A Pattern game ID, perhaps with marks, or the text of a `.non` file.
Board read_puzzle(BoardText board);
Board read_non_file(std::string_view text);

/// The Pattern ID.
std::string write_puzzle(const Board& board);
/// That, and once any cell is marked, ';' and the rows of marks: "2x2:/2/1/1;x#/..".
std::string write_board(const Board& board);

} // namespace nonogram
