#include "geometry/arrays.hpp"

#include <gridplay/logic/geometry/groups.hpp>
#include <gridplay/text/error.hpp>
#include <gridplay/values/grid.hpp>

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

std::vector<Group> neighbouring_pairs(Size size) {
    std::vector<Group> pairs;
    pairs.reserve(2 * static_cast<std::size_t>(size.area()));
    for (const Cell cell : size.cells()) {
        for (const Direction way : right_and_down) {
            if (size.contains(cell.step(way))) pairs.push_back({{cell, cell.step(way)}, the_pair(cell, way)});
        }
    }
    return pairs;
}

Subject the_pair(Cell cell, Direction way) {
    const Rect both = mix(rect_of(cell), rect_of(cell.step(way)), 0.5F);
    return {.name = "the pair {cell} and {other}",
            .area = is_vertical(way) ? both.inset(0, -0.5F) : both.inset(-0.5F, 0),
            .other = cell.step(way)};
}

Direction inwards_from(Size size, Cell outside) {
    if (outside.row < 0 || outside.row >= size.height)
        return outside.row < 0 ? Direction::down : Direction::up;
    return outside.column < 0 ? Direction::right : Direction::left;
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

namespace {

/// Grows each polyomino from its first cell just once, by Redelmeier's method.
class PolyominoFinder {
public:
    PolyominoFinder(std::vector<Cell> cells, int count)
        : cells_(std::move(cells)), count_(count), is_met_(cells_.count()) {
        std::sort(cells_.begin(), cells_.end());
    }

    std::vector<std::vector<Cell>> find_all() && {
        for (int first = 0; first < cells_.count(); ++first) {
            // It stays met, so that no later shape has it.
            is_met_[first] = 1;
            waiting_.assign(1, first);
            grow(0);
        }
        return std::move(found_);
    }

private:
    void meet_neighbours(Cell cell) {
        for (const Direction way : directions) {
            const auto next = std::lower_bound(cells_.begin(), cells_.end(), cell.step(way));
            const auto index = static_cast<int>(next - cells_.begin());
            if (next != cells_.end() && *next == cell.step(way) && std::exchange(is_met_[index], 1) == 0)
                waiting_.push_back(index);
        }
    }

    /// Adds each waiting cell in turn, and leaves it out from then on.
    void grow(int next_waiting) {
        for (const int end = waiting_.count(); next_waiting < end; ++next_waiting) {
            shape_.push_back(cells_[waiting_[next_waiting]]);
            if (count_of(shape_) == count_) {
                std::vector<Cell>& whole = found_.emplace_back(shape_);
                std::sort(whole.begin(), whole.end());
            } else {
                meet_neighbours(shape_.back());
                grow(next_waiting + 1);
                for (; waiting_.count() > end; waiting_.pop_back()) is_met_[waiting_.back()] = 0;
            }
            shape_.pop_back();
        }
    }

    Array<Cell> cells_;
    int count_;
    Array<std::uint8_t> is_met_;
    Array<int> waiting_;
    std::vector<Cell> shape_;
    std::vector<std::vector<Cell>> found_;
};

} // namespace

std::vector<std::vector<Cell>> polyominoes_in(const std::vector<Cell>& cells, int count) {
    return PolyominoFinder{cells, count}.find_all();
}

std::vector<std::vector<Cell>> rectangles_over(Size size, Cell cell, std::optional<int> area,
                                               const CellTest& is_free) {
    // More would need too much memory for their rules.
    constexpr std::size_t most_cells = 2'000'000;
    const int longest = area.value_or(size.area());
    // How many cells in a row are free from that column on, which is -1 if that column's own isn't.
    const auto reach = [&](int row, Direction way) {
        const Cell start{row, cell.column};
        if (!size.contains(start) || (start != cell && !is_free(start))) return -1;
        int free_cells = 0;
        while (free_cells + 1 < longest && size.contains(start.step(way, free_cells + 1)) &&
               is_free(start.step(way, free_cells + 1)))
            ++free_cells;
        return free_cells;
    };
    std::vector<std::vector<Cell>> all;
    std::size_t cells_listed = 0;
    const auto add_all_between = [&](int top, int height, int left, int right) {
        for (int width = area ? *area / height : 1; width <= left + right + 1 && width * height <= longest;
             ++width) {
            if (area && width * height != *area) return;
            for (int before = std::max(0, width - 1 - right); before <= std::min(left, width - 1); ++before) {
                all.push_back(block({top, cell.column - before}, {width, height}, "", 0).cells);
                cells_listed += all.back().size();
                if (cells_listed > most_cells)
                    throw Error(concat(name_of(cell), " has too many rectangles to list"));
            }
        }
    };
    int left_above = size.width;
    int right_above = size.width;
    for (int top = cell.row; left_above >= 0 && cell.row - top < longest; --top) {
        int left = left_above = std::min(left_above, reach(top, Direction::left));
        int right = right_above = std::min(right_above, reach(top, Direction::right));
        for (int bottom = cell.row; left >= 0 && bottom - top < longest; ++bottom) {
            add_all_between(top, bottom - top + 1, left, right);
            left = std::min(left, reach(bottom + 1, Direction::left));
            right = std::min(right, reach(bottom + 1, Direction::right));
        }
    }
    return all;
}

} // namespace gridplay::logic
