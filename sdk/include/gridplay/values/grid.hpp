#pragma once

#include <gridplay/values/cell.hpp>

#include <algorithm>
#include <vector>

namespace gridplay {

/// A rectangle of values. `Grid<bool>` hands out real references, unlike `std::vector<bool>`.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = T{})
        : size_(size), slots_(static_cast<std::size_t>(size.area()), Slot{fill}) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    CellRange cells() const { return size_.cells(); }
    bool contains(Cell cell) const { return size_.contains(cell); }

    T& operator[](Cell cell) { return (*this)[size_.index_of(cell)]; }
    const T& operator[](Cell cell) const { return (*this)[size_.index_of(cell)]; }

    /// By place in reading order.
    T& operator[](int index) { return slots_[static_cast<std::size_t>(index)].value; }
    const T& operator[](int index) const { return slots_[static_cast<std::size_t>(index)].value; }

    /// The value there, or `outside` past an edge.
    T get(Cell cell, const T& outside = T{}) const { return contains(cell) ? (*this)[cell] : outside; }

    int count(const T& value) const {
        return static_cast<int>(std::count(slots_.begin(), slots_.end(), Slot{value}));
    }

    /// The first cell with that value.
    std::optional<Cell> find(const T& value) const {
        const auto found = std::find(slots_.begin(), slots_.end(), Slot{value});
        if (found == slots_.end()) return std::nullopt;
        return size_.cell_at(static_cast<int>(found - slots_.begin()));
    }

    bool operator==(const Grid&) const = default;

private:
    struct Slot {
        T value;
        bool operator==(const Slot&) const = default;
    };

    Size size_;
    std::vector<Slot> slots_;
};

/// Rows joined by '/', with `write_cell` giving each value's character, number or string.
template <typename T, typename WriteCell>
std::string write_grid(const Grid<T>& grid, WriteCell write_cell, std::string_view between_cells = "") {
    if (grid.size().empty()) return "";
    // The search writes every position, so the usual kind is filled in place.
    if constexpr (std::same_as<decltype(write_cell(grid[0])), char>) {
        if (between_cells.empty()) {
            const Size size = grid.size();
            std::string text(static_cast<std::size_t>(size.area() + size.height - 1), '/');
            char* next = text.data();
            for (int row = 0; row < size.height; ++row, ++next) {
                for (int column = 0; column < size.width; ++column)
                    *next++ = write_cell(grid[row * size.width + column]);
            }
            return text;
        }
    }
    std::string text;
    for (const Cell cell : grid.cells()) {
        if (cell != Cell{0, 0}) text += cell.column == 0 ? "/" : between_cells;
        detail::append_part(text, write_cell(grid[cell]));
    }
    return text;
}

} // namespace gridplay
