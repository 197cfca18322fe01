#pragma once

#include <gridplay/drawing/drawing.hpp>
#include <gridplay/reader/grid_reader.hpp>
#include <gridplay/text/tatham.hpp>

#include <utility>

// For puzzles whose tiles are numbered in reading order.
namespace gridplay {

using Tile = std::uint16_t;

namespace detail {

/// A board so small that each tile is one digit, which may then touch: "523104786".
template <typename ReadNumber>
std::optional<Grid<int>> read_digits(BoardText board, Size min, ReadNumber read_number) {
    constexpr std::size_t longest_text = 4096;
    constexpr int most_cells = 10;
    if (board.text.size() > longest_text) return std::nullopt;
    const auto read_digit = [&](std::string_view cell) {
        return character_count(cell) > 1 ? std::nullopt : std::optional<int>{read_number(cell)};
    };
    try {
        const Grid<int> digits =
            read_grid(board, {.compact = true, .min = min, .distinct = true}, read_digit);
        return digits.size().area() <= most_cells ? std::optional{digits} : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

inline bool has_no_repeat(const Grid<int>& numbers) {
    for (const Cell cell : numbers.cells()) {
        if (numbers.find(numbers[cell]) != cell) return false;
    }
    return true;
}

} // namespace detail

/// Reads a grid of numbers, or the game ID that Simon Tatham's puzzles use for one.
template <typename ReadNumber>
Grid<int> read_numbers(BoardText board, Size min, Size max, ReadNumber read_number) {
    if (const std::optional<GameId> id = find_game_id(board.text)) {
        require_size(id->size, min, max);
        board = {id->body, id->size};
    }
    return read_grid(board, {.cell = "a tile's number", .min = min, .max = max}, read_number);
}

/// The same for a board that has each tile once. Its last row may leave off the gap, and one-digit tiles may
/// touch. It also takes `game`'s links and saved games.
template <typename ReadNumber>
Grid<int> read_tiles(BoardText board, Size min, Size max, const TathamGame& game, ReadNumber read_number) {
    const GridForm form{.cell = "a tile's number", .min = min, .max = max, .distinct = true};
    if (const std::optional<TathamId> id = find_tatham_id(board.text, game)) {
        require_size(id->size, min, max);
        return read_grid({id->body, id->size}, form, read_number);
    }
    const std::optional<Grid<int>> digits = detail::read_digits(board, min, read_number);
    if (digits && detail::has_no_repeat(*digits)) return *digits;
    try {
        return read_grid(board, form, read_number);
    } catch (const Error&) {
        if (!digits) throw;
        return *digits; // For the caller to name the tile that is there twice.
    }
}

/// Throws an `Error` unless the grid has each number from `first` on exactly once. Tile 0 is called the gap.
inline Grid<Tile> each_tile_once(const Grid<int>& numbers, int first) {
    const Size size = numbers.size();
    const int last = first + size.area() - 1;
    Grid<Tile> tiles{size};
    Grid<std::optional<Cell>> seen_at{size};
    for (const Cell cell : size.cells()) {
        const int number = numbers[cell];
        if (number < first || number > last) {
            throw Error(concat(name_of(cell), ": there is no tile ", number, " on a ", size,
                               " board; they run from 1 to ", last));
        }
        if (const std::optional<Cell> earlier = std::exchange(seen_at[number - first], cell)) {
            throw Error(concat(name_of(cell), ": ", number == 0 ? "the gap" : concat("tile ", number),
                               " is already at ", name_of(*earlier)));
        }
        tiles[cell] = static_cast<Tile>(number);
    }
    return tiles;
}

/// "1 2/3 4"
inline std::string write_tiles(const Grid<Tile>& tiles) {
    return write_grid(
        tiles, [](Tile tile) { return tile; }, " ");
}

inline void draw_numbered_tile(Canvas& canvas, Rect place, Tile tile, Color color, float pixels_per_unit) {
    // On a large board the number needs all of its tile.
    const bool cramped = pixels_per_unit < 26;
    draw_tile(canvas, place, color);
    canvas.text(concat(tile), place.inset(cramped ? 0.06F : 0.12F),
                {.size = cramped ? 0.5F : 0.4F, .color = colors::ink});
}

/// The green outline and tick of a tile that is in place.
inline void draw_in_place(Canvas& canvas, Rect place, float opacity, float pixels_per_unit) {
    if (opacity == 0) return;
    draw_frame(canvas, place.inset(0.01F), colors::good.faded(opacity), 0.032F);
    if (pixels_per_unit >= 26)
        draw_tick_badge(canvas, place.corner() + Point{0.81F, 0.19F}, pixels_per_unit >= 52 ? 0.08F : 0.11F,
                        opacity);
}

} // namespace gridplay
