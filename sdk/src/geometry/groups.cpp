#include "geometry/arrays.hpp"

#include <gridplay/logic/geometry/groups.hpp>
#include <gridplay/values/grid.hpp>

#include <set>

namespace gridplay::logic {

Lists<int> neighbours_in(Size size) {
    Lists<int> neighbours;
    for (const Cell cell : size.cells()) {
        for (const Direction way : directions) {
            if (size.contains(cell.step(way)))
                neighbours.add(size.index_of(cell), size.index_of(cell.step(way)));
        }
    }
    neighbours.seal(size.area());
    return neighbours;
}

Subject Subject::with_clue_at(Cell place, std::optional<Direction> side) const {
    Subject changed = *this;
    changed.clue_at = Place{place, side};
    return changed;
}

std::optional<Place> Subject::clue_place() const {
    const bool is_one_cell = area.width == 1 && area.height == 1 && !is_scattered;
    return !clue_at && is_one_cell ? Place{cell()} : clue_at;
}

Group block(Cell corner, Size size, const char* name, int number) {
    Group group{{}, {name, rect_of(size).moved(rect_of(corner).corner()), number}};
    group.cells.reserve(static_cast<std::size_t>(std::max(0, size.area())));
    for (const Cell cell : size.cells())
        group.cells.push_back({corner.row + cell.row, corner.column + cell.column});
    return group;
}

Group row(Size size, int index) {
    return block({index, 0}, {size.width, 1}, "row {n}", index + 1);
}

Group column(Size size, int index) {
    return block({0, index}, {1, size.height}, "column {n}", index + 1);
}

std::vector<Group> rows_and_columns(Size size) {
    std::vector<Group> lines;
    lines.reserve(static_cast<std::size_t>(size.width) + static_cast<std::size_t>(size.height));
    for (int index = 0; index < size.height; ++index) lines.push_back(row(size, index));
    for (int index = 0; index < size.width; ++index) lines.push_back(column(size, index));
    return lines;
}

std::vector<Group> blocks(Size size, Size shape, const char* name) {
    std::vector<Group> all;
    const Size corners{size.width - shape.width + 1, std::max(0, size.height - shape.height + 1)};
    for (const Cell corner : corners.cells()) all.push_back(block(corner, shape, name, 0));
    return all;
}

Group region(const std::vector<Cell>& cells, const char* name) {
    return {cells, {.name = name, .area = rect_of(cells.at(0)), .is_scattered = true}};
}

std::vector<Cell> all_cells(Size size) {
    return block({}, size, "", 0).cells;
}

std::vector<Cell> beside(Size size, Cell cell) {
    std::vector<Cell> cells;
    cells.reserve(directions.size());
    for (const Direction way : directions) {
        if (size.contains(cell.step(way))) cells.push_back(cell.step(way));
    }
    return cells;
}

std::vector<Cell> within(Size size, Cell cell, int reach) {
    const Group square =
        block({cell.row - reach, cell.column - reach}, {2 * reach + 1, 2 * reach + 1}, "", 0);
    return those_where(square.cells, [size](Cell near) { return size.contains(near); });
}

std::vector<Cell> around(Size size, Cell cell) {
    return those_where(within(size, cell, 1), [cell](Cell near) { return near != cell; });
}

std::vector<Cell> run(Size size, Cell from, Direction way, const CellTest& holds) {
    std::vector<Cell> cells;
    for (Cell next = from.step(way); size.contains(next) && holds(next); next = next.step(way))
        cells.push_back(next);
    return cells;
}

std::vector<Cell> ray(Size size, Cell from, Direction way) {
    return run(size, from, way, [](Cell) { return true; });
}

std::vector<std::vector<Cell>> pieces(Size size, const std::function<bool(Cell, Cell)>& are_together) {
    std::vector<std::vector<Cell>> all;
    Grid<bool> is_taken{size};
    for (const Cell first : size.cells()) {
        if (std::exchange(is_taken[first], true)) continue;
        std::vector<Cell>& piece = all.emplace_back(1, first);
        for (std::size_t done = 0; done < piece.size(); ++done) {
            for (const Direction way : directions) {
                const Cell next = piece[done].step(way);
                if (is_taken.get(next, true) || !are_together(piece[done], next)) continue;
                is_taken[next] = true;
                piece.push_back(next);
            }
        }
    }
    return all;
}

std::vector<std::vector<Cell>> pieces_where(Size size, const CellTest& holds) {
    auto all = pieces(size, [&](Cell cell, Cell next) { return holds(cell) && holds(next); });
    std::erase_if(all, [&](const std::vector<Cell>& piece) { return !holds(piece.front()); });
    return all;
}

bool reaches_every_edge(Size size, const std::vector<Cell>& cells) {
    return std::all_of(directions.begin(), directions.end(), [&](Direction way) {
        return std::any_of(cells.begin(), cells.end(),
                           [&](Cell cell) { return !size.contains(cell.step(way)); });
    });
}

bool are_joined(std::vector<Cell> cells) {
    // Those that have been reached are kept at the front.
    auto unreached = cells.begin() + (cells.empty() ? 0 : 1);
    for (auto from = cells.begin(); from != unreached; ++from) {
        unreached =
            std::partition(unreached, cells.end(), [from](Cell cell) { return distance(*from, cell) == 1; });
    }
    return unreached == cells.end();
}

std::vector<std::vector<Cell>> polyominoes_in(const std::vector<Cell>& cells, int count) {
    using Form = std::vector<Cell>;
    const std::set<Cell> allowed(cells.begin(), cells.end());
    std::set<Form> shapes;
    for (const Cell cell : allowed) shapes.insert({cell});
    for (int size = 1; size < count; ++size) {
        std::set<Form> larger;
        const auto add_with = [&](Form shape, Cell cell) {
            if (!allowed.contains(cell) || std::binary_search(shape.begin(), shape.end(), cell)) return;
            shape.insert(std::lower_bound(shape.begin(), shape.end(), cell), cell);
            larger.insert(std::move(shape));
        };
        for (const Form& shape : shapes) {
            for (const Cell cell : shape) {
                for (const Direction way : directions) add_with(shape, cell.step(way));
            }
        }
        shapes = std::move(larger);
    }
    return {shapes.begin(), shapes.end()};
}

std::vector<std::vector<Cell>> rectangles_over(Size size, Cell cell, int area) {
    std::vector<std::vector<Cell>> all;
    for (int width = 1; width <= std::min(area, size.width); ++width) {
        if (area % width != 0) continue;
        const Size shape{width, area / width};
        for (const Cell offset : shape.cells()) {
            const Cell corner{cell.row - offset.row, cell.column - offset.column};
            const Cell far_corner{corner.row + shape.height - 1, corner.column + shape.width - 1};
            if (size.contains(corner) && size.contains(far_corner))
                all.push_back(block(corner, shape, "", 0).cells);
        }
    }
    return all;
}

} // namespace gridplay::logic
