#pragma once

#include <gridplay/drawing.hpp>
#include <gridplay/grid_reader.hpp>

#include <utility>

// For puzzles whose tiles are numbered in reading order.
namespace gridplay {

using Tile = std::uint16_t;

/// Reads a grid of numbers, or the game ID that Simon Tatham's puzzles use for one.
template <typename ReadNumber>
Grid<int> read_numbers(BoardText board, Size min, Size max, ReadNumber read_number) {
    if (const std::optional<GameId> id = find_game_id(board.text)) {
        require_size(id->size, min, max);
        board = {id->body, id->size};
    }
    return read_grid(board, {.cell = "a tile's number", .min = min, .max = max}, read_number);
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
