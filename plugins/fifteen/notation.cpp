#include "notation.hpp"

namespace fifteen {

namespace {

std::optional<int> read_tile(std::string_view text) {
    for (const std::string_view gap :
         {"",  "_", "__", "-", "--", ".",    "..",   "*",   "x",     "xx",  "b",    "-1",
          "·", "□", "■",  "⬜", "⬛",  "none", "null", "nan", "blank", "gap", "empty"}) {
        if (equal_ignoring_case(text, gap)) return 0;
    }
    return is_digit(text.front()) ? to_number(text) : std::nullopt;
}

} // namespace

Board read_board(BoardText board) {
    Grid<int> numbers = read_tiles(board, smallest, largest, {.name = "Fifteen"}, read_tile);
    // Some write the gap as the number after the last tile.
    if (const auto highest = numbers.find(numbers.size().area()); highest && !numbers.find(0))
        numbers[*highest] = 0;
    return Board{each_tile_once(numbers, 0)};
}

std::string write_board(const Board& board) {
    return write_tiles(board.tiles);
}

} // namespace fifteen
