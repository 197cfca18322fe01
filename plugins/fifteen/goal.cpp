#include "goal.hpp"

namespace fifteen {

namespace {

Grid<Tile> in_reading_order(Size size, int first) {
    Grid<Tile> tiles{size};
    for (int index = 0; index < size.area(); ++index)
        tiles[index] = static_cast<Tile>((index + first) % size.area());
    return tiles;
}

/// Clockwise from the top left.
Grid<Tile> in_a_spiral(Size size) {
    constexpr std::array clockwise{Direction::right, Direction::down, Direction::left, Direction::up};
    Grid<Tile> tiles{size};
    Cell cell;
    std::size_t turns = 0;
    for (int tile = 1; tile < size.area(); ++tile) {
        tiles[cell] = static_cast<Tile>(tile);
        if (tiles.get(cell.step(clockwise[turns % 4]), 1) != 0) ++turns;
        cell = cell.step(clockwise[turns % 4]);
    }
    return tiles;
}

} // namespace

Goal::Goal(Grid<Tile> tiles)
    : tiles_(std::move(tiles)), homes_(static_cast<std::size_t>(tiles_.size().area())) {
    for (const Cell cell : tiles_.cells()) homes_[tiles_[cell]] = cell;
}

std::optional<Goal> Goal::named(std::string_view name, Size size) {
    if (name == "last") return Goal{in_reading_order(size, 1)};
    if (name == "first") return Goal{in_reading_order(size, 0)};
    if (name == "snail") return Goal{in_a_spiral(size)};
    return std::nullopt;
}

std::optional<std::string_view> Goal::name() const {
    for (const std::string_view name : names) {
        if (named(name, tiles_.size()) == *this) return name;
    }
    return std::nullopt;
}

Cell Goal::facing(Cell cell) const {
    return {flips_rows() ? tiles_.height() - 1 - cell.row : cell.row,
            flips_columns() ? tiles_.width() - 1 - cell.column : cell.column};
}

Direction Goal::facing(Direction way) const {
    return (is_vertical(way) ? flips_rows() : flips_columns()) ? opposite(way) : way;
}

} // namespace fifteen
