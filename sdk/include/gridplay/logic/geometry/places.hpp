#pragma once

#include <gridplay/values/geometry.hpp>

namespace gridplay::logic {

/// A cell, or one of its sides.
struct Place {
    Cell cell;
    std::optional<Direction> side{};

    bool operator==(const Place&) const = default;
};

/// A side has no width or no height.
Rect area_of(const Place& place);

/// The sides of a grid's cells are numbered: first those that run across, row by row, and then the others.
int side_count(Size size);
int side_index(Size size, Cell cell, Direction side);
/// A cell's top or left side, unless there is no such cell.
Place side_at(Size size, int index);
/// The same side as a cell's bottom or right one.
Place side_from_upper_left(Size size, int index);

/// The points that a line joins: the corners of the cells, or their centres. A point is named as a cell is,
/// and a corner by the cell to its lower right.
struct Lattice {
    Size cells;
    bool is_of_corners = false;

    Size points() const { return is_of_corners ? Size{cells.width + 1, cells.height + 1} : cells; }
    Point position_of(Cell point) const { return is_of_corners ? rect_of(point).corner() : center_of(point); }
    Cell nearest_point(Point position) const;
    /// The side that a line from the point runs along or crosses. Nothing if it would leave the lattice.
    std::optional<Place> side_from(Cell point, Direction way) const;
    /// The upper or left end of the line at that side, and the other.
    std::pair<Cell, Cell> ends_of(const Place& side) const;
};

/// The two ways that list each pair of neighbours once.
inline constexpr std::array right_and_down{Direction::right, Direction::down};

/// A quarter turn, clockwise.
constexpr Direction turned(Direction way) {
    constexpr std::array next{Direction::right, Direction::left, Direction::up, Direction::down};
    return next[static_cast<std::size_t>(way)];
}

/// Where a cell goes when the board is turned upside down.
constexpr Cell opposite_cell(Size size, Cell cell) {
    return {size.height - 1 - cell.row, size.width - 1 - cell.column};
}

} // namespace gridplay::logic
