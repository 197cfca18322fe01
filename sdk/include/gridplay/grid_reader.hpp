#pragma once

#include <gridplay/board_text.hpp>
#include <gridplay/detail/row_table.hpp>
#include <gridplay/grid.hpp>

namespace gridplay {

namespace detail {

/// A single row or column is a flat list if a size was given, or if no board is that thin.
inline Size shape_of(Size found, Size given, const GridForm& form) {
    const bool flat = found.width == 1 || found.height == 1;
    if (!given.empty()) {
        if (found == given || (flat && found.area() == std::int64_t{given.width} * given.height))
            return given;
        throw Error(flat ? concat("the list has ", found.area(), " cells, which is not the size ", given)
                         : concat("the board is ", found, ", not the size ", given));
    }
    if (!flat || form.min.fits_in(found)) return found;
    const auto side = static_cast<int>(std::lround(std::sqrt(found.area())));
    if (side * side == found.area()) return {side, side};
    throw Error(concat("a flat list of ", found.area(),
                       " cells makes no square; put '/' between rows, or give its size"));
}

} // namespace detail

/// Reads what `write_grid` writes exactly, and a grid as people type, export or print one. It throws an
/// `Error` that names the row rather than guess. `read_cell` turns one cell's text into an `std::optional`
/// value; it gets "" for a blank cell.
template <typename ReadCell>
auto read_grid(BoardText board, const GridForm& form, ReadCell read_cell) {
    using Value = typename std::invoke_result_t<ReadCell, std::string_view>::value_type;
    detail::Marks marks{[&](std::string_view mark) { return read_cell(mark).has_value(); }};
    const std::vector<detail::Row> rows = detail::read_rows(board.text, form, marks);
    if (board.size.empty() && !form.distinct) detail::require_one_board(rows);
    const Size found{static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size())};
    const Size size = detail::shape_of(found, board.size, form);
    require_size(size, form.min, form.max);

    std::vector<std::optional<Value>> values;
    for (const std::string& mark : marks.texts()) values.push_back(read_cell(mark));
    Grid<Value> grid{size};
    int index = 0;
    for (const detail::Row& row : rows) {
        for (const detail::Marks::Id id : row.cells) grid[index++] = *values[id];
    }
    return grid;
}

/// Reads a grid of single characters, each one of `allowed`.
inline Grid<char> read_grid(BoardText board, std::string_view allowed) {
    const std::string cell = concat("one of ", allowed);
    return read_grid(board, {.cell = cell, .compact = true}, [&](std::string_view mark) {
        const bool known = mark.size() == 1 && allowed.find(mark.front()) != std::string_view::npos;
        return known ? std::optional{mark.front()} : std::nullopt;
    });
}

inline std::string write_grid(const Grid<char>& grid) {
    return write_grid(grid, [](char mark) { return mark; });
}

} // namespace gridplay
