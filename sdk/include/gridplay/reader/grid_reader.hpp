#pragma once

#include <gridplay/reader/row_table.hpp>
#include <gridplay/text/board_text.hpp>
#include <gridplay/values/grid.hpp>

namespace gridplay {

/// Reads what `write_grid` writes exactly, and a grid as people type, export or print one. It throws an
/// `Error` that names the row rather than guess. `read_cell` turns one cell's text into an `std::optional`
/// value; it gets "" for a blank cell.
template <typename ReadCell>
auto read_grid(BoardText board, const GridForm& form, ReadCell read_cell) {
    using Value = typename std::invoke_result_t<ReadCell, std::string_view>::value_type;
    const auto is_cell = [&](std::string_view mark) { return read_cell(mark).has_value(); };
    const auto means_blank = [&]([[maybe_unused]] std::string_view mark) {
        if constexpr (std::equality_comparable<Value>) {
            return read_cell(mark) == read_cell(std::string_view{});
        } else {
            return false;
        }
    };
    detail::Marks marks{is_cell, means_blank};
    const detail::Table table = detail::read_table(board, form, marks);

    std::vector<std::optional<Value>> values;
    for (const std::string& mark : marks.texts()) values.push_back(read_cell(mark));
    Grid<Value> grid{table.size};
    int index = 0;
    for (const detail::Row& row : table.rows) {
        for (const detail::Marks::Id id : row.cells) grid[index++] = *values[id];
    }
    return grid;
}

/// Reads a grid of single characters, each one of `allowed`.
inline Grid<char> read_grid(BoardText board, std::string_view allowed, GridForm form = {}) {
    const std::string cell = concat("one of ", allowed);
    form.cell = cell;
    form.compact = true;
    return read_grid(board, form, [&](std::string_view mark) {
        const bool known = mark.size() == 1 && allowed.find(mark.front()) != std::string_view::npos;
        return known ? std::optional{mark.front()} : std::nullopt;
    });
}

inline std::string write_grid(const Grid<char>& grid) {
    return write_grid(grid, [](char mark) { return mark; });
}

} // namespace gridplay
