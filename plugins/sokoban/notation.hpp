#pragma once

#include "rules.hpp"

#include <gridplay/puzzle/status.hpp>
#include <gridplay/text/board_text.hpp>
#include <gridplay/text/move_reader.hpp>

namespace sokoban {

/// A line of XSB, which may hold several rows divided by '|'.
struct SourceLine {
    std::string_view text;
    int number;
};

/// Of the boxes and the goals. They may differ only while a level is being edited.
enum class Counts : std::uint8_t { must_match, may_differ };

/// Throws an `Error` that names the line.
Board board_from(const std::vector<SourceLine>& lines, Counts counts = Counts::must_match);

char square_in(const Board& board, Cell cell);

/// About how long its text is once run lengths are spelled out.
std::size_t squares_in(const std::vector<SourceLine>& lines);

/// XSB rows joined by '|', with '-' for floor.
std::string write_board(const Board& board);

/// LURD, perhaps after a count: "3r".
Repeated<Move> read_move(MoveReader& reader);
std::string write_move(Move move);

/// Spells out the SOK format's groups, as in "2(3(dr)R)", and drops its '*' for the current place.
std::string read_typed_moves(const Board& board, std::string_view text, const GivenOptions& given);

/// An `.xsb`, `.sok` or `.slc` file.
std::vector<Level> read_pack(std::string_view text);

/// A pack of one level.
Board read_board(BoardText board);

std::vector<Level> levels();

} // namespace sokoban
