#include <gridplay/logic/geometry/places.hpp>

namespace gridplay::logic {

namespace {

int count_of_sides_across(Size size) {
    return size.area() + size.width;
}

bool leads_back(Direction way) {
    return way == Direction::up || way == Direction::left;
}

} // namespace

Rect area_of(const Place& place) {
    const Rect cell = rect_of(place.cell);
    if (!place.side) return cell;
    const Point middle = cell.center() + unit_vector(*place.side) * 0.5F;
    return is_vertical(*place.side) ? Rect::around(middle, 1, 0) : Rect::around(middle, 0, 1);
}

int side_count(Size size) {
    return 2 * size.area() + size.width + size.height;
}

int side_index(Size size, Cell cell, Direction side) {
    const int further = leads_back(side) ? 0 : 1;
    if (is_vertical(side)) return (cell.row + further) * size.width + cell.column;
    return count_of_sides_across(size) + cell.row * (size.width + 1) + cell.column + further;
}

Place side_at(Size size, int index) {
    const int across = count_of_sides_across(size);
    const bool runs_across = index < across;
    const Cell cell =
        runs_across ? size.cell_at(index) : Size{size.width + 1, size.height}.cell_at(index - across);
    const Direction side = runs_across ? Direction::up : Direction::left;
    return size.contains(cell) ? Place{cell, side} : Place{cell.step(side), opposite(side)};
}

Place side_from_upper_left(Size size, int index) {
    const Place side = side_at(size, index);
    const Cell before = side.cell.step(*side.side);
    return size.contains(before) ? Place{before, opposite(*side.side)} : side;
}

Cell Lattice::nearest_point(Point position) const {
    const Cell under = cell_under(is_of_corners ? position + Point{0.5F, 0.5F} : position);
    return {std::clamp(under.row, 0, points().height - 1), std::clamp(under.column, 0, points().width - 1)};
}

std::optional<Place> Lattice::side_from(Cell point, Direction way) const {
    if (!points().contains(point) || !points().contains(point.step(way))) return std::nullopt;
    if (!is_of_corners) return Place{point, way};
    const Cell first = leads_back(way) ? point.step(way) : point;
    return side_at(cells, side_index(cells, first, is_vertical(way) ? Direction::left : Direction::up));
}

std::pair<Cell, Cell> Lattice::ends_of(const Place& side) const {
    const Cell cell = side.cell;
    const Cell beyond = cell.step(*side.side);
    if (!is_of_corners) return leads_back(*side.side) ? std::pair{beyond, cell} : std::pair{cell, beyond};
    const Cell first = leads_back(*side.side) ? cell : beyond;
    return {first, first.step(is_vertical(*side.side) ? Direction::right : Direction::down)};
}

} // namespace gridplay::logic
