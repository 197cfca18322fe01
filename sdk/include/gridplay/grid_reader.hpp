#pragma once

#include <gridplay/board_text.hpp>
#include <gridplay/detail/row_layout.hpp>
#include <gridplay/grid.hpp>

namespace gridplay {

/// What `read_grid` should expect.
struct GridForm {
    std::string_view cell = "a cell"; ///< Ends the message "'?' is not ...".
    bool compact = false;             ///< Cells are single characters, so a row may leave out separators.
    Size min{1, 1};
    Size max{256, 256};
};

namespace detail {

inline std::string place_of(const std::vector<Row>& rows, std::size_t index) {
    const auto number = static_cast<int>(index + 1);
    const bool line_helps = rows[index].line != number && rows.front().line != rows.back().line;
    return line_helps ? concat("row ", number, " (line ", rows[index].line, ")") : concat("row ", number);
}

inline void require_rectangle(const std::vector<Row>& rows, const GridForm& form, bool blank_is_cell) {
    std::map<std::size_t, int> votes;
    std::size_t width = rows.front().cells.size();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        if (row.wrong_cells > 0)
            throw Error(concat(place_of(rows, index), ": ", quote(row.first_wrong), " is not ", form.cell));
        const int count = ++votes[row.cells.size()];
        if (count > votes[width]) width = row.cells.size();
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::vector<Marks::Id>& cells = rows[index].cells;
        const bool only_margin_is_over = rows[index].filled_length() <= width && cells.size() > width;
        if (cells.size() != width && !only_margin_is_over) {
            throw Error(concat(place_of(rows, index), " has ", cells.size(),
                               cells.size() == 1 ? " cell" : " cells", " where ", width, " are expected"));
        }
        const auto blank = std::find(cells.begin(), cells.end(), Marks::blank);
        if (!blank_is_cell && blank != cells.end()) {
            throw Error(concat(place_of(rows, index), ": cell ", blank - cells.begin() + 1, " is empty"));
        }
    }
}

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

inline std::vector<Row> read_rows(std::string_view text, const GridForm& form, Marks& marks) {
    const std::optional<std::string> headless = without_headings(text);
    std::vector<Row> rows = RowFinder{marks, form.compact, form.max}.find(headless ? *headless : text);
    if (rows.empty()) throw Error("the board is empty");
    drop_size_line(rows);
    drop_letter_heading(rows);
    if (marks.blank_is_cell()) {
        const auto shorter = [](const Row& a, const Row& b) { return a.cells.size() < b.cells.size(); };
        const auto [shortest, longest] = std::minmax_element(rows.begin(), rows.end(), shorter);
        if (shorter(*shortest, *longest)) fill_aligned_blanks(rows, longest->cells.size());
    }
    drop_blank_columns(rows);
    require_rectangle(rows, form, marks.blank_is_cell());
    return rows;
}

} // namespace detail

/// Reads a grid however it was typed, exported or printed, and throws an `Error` that names the row rather
/// than guess. `read_cell` turns one cell's text into an `std::optional` value; it gets "" for a blank cell.
template <typename ReadCell>
auto read_grid(BoardText board, const GridForm& form, ReadCell read_cell) {
    using Value = typename std::invoke_result_t<ReadCell, std::string_view>::value_type;
    detail::Marks marks{[&](std::string_view mark) { return read_cell(mark).has_value(); }};
    const std::vector<detail::Row> rows = detail::read_rows(board.text, form, marks);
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
