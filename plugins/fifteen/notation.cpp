#include "notation.hpp"

#include <gridplay/text/board_settings.hpp>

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

Grid<Tile> read_grid_of_tiles(BoardText board) {
    Grid<int> numbers = read_tiles(board, smallest, largest, {.name = "Fifteen"}, read_tile);
    // Some write the gap as the number after the last tile.
    if (const auto highest = numbers.find(numbers.size().area()); highest && !numbers.find(0)) {
        if (find_tatham_id(board.text, {.name = "Fifteen"}))
            throw Error(
                "the ID has no 0 for a gap, so it is from Simon Tatham's Sixteen, which is Loopover here");
        numbers[*highest] = 0;
    }
    return each_tile_once(numbers, 0);
}

} // namespace

Goal read_goal(std::string_view text, Size size) {
    if (std::optional<Goal> named = Goal::named(text, size)) return *named;
    if (std::none_of(text.begin(), text.end(), is_digit))
        throw Error(concat("the goal must be last, first, snail or a board, not ", quote(text)));
    try {
        return Goal{read_grid_of_tiles({tidy_text(text), size})};
    } catch (const Error& error) {
        throw Error(concat("in the goal, ", error.what()));
    }
}

Board read_board(BoardText board, const GivenOptions& given) {
    const BoardSettings settings{board.text, {"goal"}};
    const Grid<Tile> tiles = read_grid_of_tiles({settings.rest(), board.size});
    const std::optional<Goal> goal =
        settings.settle("goal", given, [&](std::string_view text) { return read_goal(text, tiles.size()); });
    return goal ? Board{tiles, *goal} : Board{tiles};
}

std::string write_board(const Board& board) {
    const std::optional<std::string_view> name = board.goal->name();
    if (name == Goal::names.front()) return write_tiles(board.tiles);
    return concat("goal=", name ? std::string{*name} : write_tiles(board.goal->tiles()), ':',
                  write_tiles(board.tiles));
}

} // namespace fifteen
