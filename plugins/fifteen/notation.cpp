#include "notation.hpp"

#include <gridplay/grid_reader.hpp>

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

Board checked_board(Grid<int> numbers) {
    const Size size = numbers.size();
    // Some write the gap as the number after the last tile.
    if (const auto highest = numbers.find(size.area()); highest && !numbers.find(0)) numbers[*highest] = 0;

    Grid<Tile> tiles{size};
    std::vector<std::optional<Cell>> seen_at(static_cast<std::size_t>(size.area()));
    for (const Cell cell : size.cells()) {
        const int number = numbers[cell];
        if (number >= size.area()) {
            throw Error(concat(name_of(cell), ": there is no tile ", number, " on a ", size,
                               " board; they run from 1 to ", size.area() - 1));
        }
        std::optional<Cell>& first = seen_at[static_cast<std::size_t>(number)];
        if (first)
            throw Error(concat(name_of(cell), ": ", number == 0 ? "the gap" : concat("tile ", number),
                               " is already at ", name_of(*first)));
        first = cell;
        tiles[cell] = static_cast<Tile>(number);
    }
    return Board{std::move(tiles)};
}

} // namespace

Board read_board(BoardText board) {
    if (const std::optional<GameId> id = find_game_id(board.text)) {
        require_size(id->size, smallest, largest);
        board = {id->body, id->size};
    }
    return checked_board(
        read_grid(board, {.cell = "a tile's number", .min = smallest, .max = largest}, read_tile));
}

std::string write_board(const Board& board) {
    return write_grid(
        board.tiles, [](Tile tile) { return tile; }, " ");
}

} // namespace fifteen
