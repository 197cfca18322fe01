#pragma once

#include <gridplay/reader/grid_form.hpp>
#include <gridplay/reader/row_reader.hpp>

// An empty field at a table's edge is a cell if that is how the board writes its blanks, and otherwise a
// margin that a border or a spreadsheet has left.
namespace gridplay::detail {

/// How many rows or columns at each edge have nothing in them.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

inline Size size_of(const std::vector<Row>& rows) {
    std::size_t width = 0;
    for (const Row& row : rows) width = std::max(width, row.cells.size());
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

/// At least one row has a mark.
inline Margins margins_of(const std::vector<Row>& rows) {
    const int width = size_of(rows).width;
    const auto has_a_mark = [](const Row& row) { return row.filled() > 0; };
    Margins margins{
        width, static_cast<int>(std::find_if(rows.begin(), rows.end(), has_a_mark) - rows.begin()), width,
        static_cast<int>(std::find_if(rows.rbegin(), rows.rend(), has_a_mark) - rows.rbegin())};
    for (const Row& row : rows) {
        if (!has_a_mark(row)) continue;
        margins.left = std::min(margins.left, static_cast<int>(row.margin()));
        margins.right = std::min(margins.right, width - static_cast<int>(row.length()));
    }
    return margins;
}

inline void cut_off(std::vector<Row>& rows, Margins margins) {
    const auto end = static_cast<std::size_t>(size_of(rows).width - margins.right);
    rows.erase(rows.end() - margins.bottom, rows.end());
    rows.erase(rows.begin(), rows.begin() + margins.top);
    for (Row& row : rows) {
        row.cells.resize(std::min(row.cells.size(), end));
        row.cells.erase(row.cells.begin(),
                        row.cells.begin() + std::min<std::ptrdiff_t>(margins.left, std::ssize(row.cells)));
    }
}

/// The different marks of the rows that read, less the empty field.
inline std::vector<Marks::Id> marks_in(const std::vector<Row>& rows, const Marks& marks) {
    std::vector<bool> is_used(marks.texts().size());
    for (const Row& row : rows) {
        for (const Marks::Id id : row.cells) is_used[id] = true;
    }
    std::vector<Marks::Id> used;
    for (std::size_t id = Marks::wrong + 1; id < is_used.size(); ++id) {
        if (is_used[id]) used.push_back(static_cast<Marks::Id>(id));
    }
    return used;
}

inline bool has_mark_for_blank(const std::vector<Row>& rows, const Marks& marks) {
    const std::vector<Marks::Id> used = marks_in(rows, marks);
    return std::any_of(used.begin(), used.end(), [&](Marks::Id id) { return marks.means_blank(id); });
}

inline bool has_fields(const std::vector<Row>& rows) {
    return std::any_of(rows.begin(), rows.end(), [](const Row& row) { return row.cut == Cut::fields; });
}

inline bool are_empty_fields_cells(const std::vector<Row>& rows, const GridForm& form, const Marks& marks) {
    if (form.distinct || !has_fields(rows)) return false;
    // With a mark for only one state, the empty fields may be meant for the other. That is then refused.
    if (!marks.blank_is_cell()) return marks_in(rows, marks).size() == 1;
    if (!has_mark_for_blank(rows, marks)) return true;
    const Margins margins = margins_of(rows);
    const auto inner_width = static_cast<std::size_t>(size_of(rows).width - margins.left - margins.right);
    return std::any_of(rows.begin(), rows.end(),
                       [&](const Row& row) { return row.cut == Cut::fields && row.filled() < inner_width; });
}

/// An empty row beside a title may be only spacing, and so may the heading that Markdown demands.
struct DoubtfulEdges {
    int top_line = 0;
    int bottom_line = 0;
};

/// In a drawing with a border under every row, a cell may be several lines tall.
inline bool is_padding(const Row& empty, const SortedLines& lines) {
    const std::vector<Row>& rows = lines.rows;
    const auto share_a_band = [&](const Row& a, const Row& b) {
        return lines.borders_between(std::min(a.line, b.line), std::max(a.line, b.line)) <= 0;
    };
    if (lines.borders.size() < 3 || std::adjacent_find(rows.begin(), rows.end(), share_a_band) != rows.end())
        return false;
    return std::any_of(rows.begin(), rows.end(), [&](const Row& row) { return share_a_band(row, empty); });
}

/// Makes rows of the lines of empty fields that are in the table.
inline DoubtfulEdges add_empty_rows(SortedLines& lines) {
    if (lines.has_more_empty) throw Error("the table has too many empty cells for a board");
    std::vector<Row>& rows = lines.rows;
    const int first = rows.front().line;
    const int last = rows.back().line;
    bool has_title = false;
    bool has_footer = false;
    for (const Row& note : lines.notes) {
        // No spacing goes with these, which programs write.
        if (note.text.starts_with("```") || note.text.starts_with("sep=")) continue;
        has_title = has_title || (note.line < first && note.line > lines.heading);
        has_footer = has_footer || note.line > last;
    }
    const auto table_row =
        std::find_if(rows.begin(), rows.end(), [](const Row& row) { return row.cut == Cut::fields; });
    const std::optional<char> separator = field_separator(table_row->text);
    for (const Row& empty : lines.empty) {
        if (empty.line < lines.heading || field_separator(empty.text) != separator ||
            is_padding(empty, lines))
            continue;
        rows.insert(
            std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.line > empty.line; }),
            empty);
    }
    const bool may_be_heading = lines.borders == std::vector{rows.front().line + 1};
    const bool doubts_top = rows.front().line < first && (has_title || may_be_heading);
    const bool doubts_bottom = rows.back().line > last && has_footer;
    return {doubts_top ? rows.front().line : 0, doubts_bottom ? rows.back().line : 0};
}

/// Each way to cut off empty rows and columns that leaves one of the sizes.
inline std::vector<Margins> ways_to_cut(const std::vector<Row>& rows, const std::vector<Size>& sizes) {
    const Size whole = size_of(rows);
    const Margins most = margins_of(rows);
    std::vector<Margins> ways;
    for (const Size size : sizes) {
        for (int left = 0; left <= most.left; ++left) {
            const int right = whole.width - size.width - left;
            for (int top = 0; top <= most.top && right >= 0 && right <= most.right; ++top) {
                const int bottom = whole.height - size.height - top;
                if (bottom >= 0 && bottom <= most.bottom) ways.push_back({left, top, right, bottom});
            }
        }
    }
    return ways;
}

/// For a table whose empty fields are cells. It is the board as it stands, unless it has none of the `sizes`
/// that the board may have. With no sizes, any will do.
inline void find_board_among_empty_cells(std::vector<Row>& rows, const std::vector<Size>& sizes,
                                         DoubtfulEdges doubts) {
    const Size whole = size_of(rows);
    const bool is_list = whole.width == 1 || whole.height == 1;
    if (is_list || std::find(sizes.begin(), sizes.end(), whole) != sizes.end()) return;
    if (sizes.empty() && (doubts.top_line != 0 || doubts.bottom_line != 0))
        throw Error(
            concat("line ", doubts.top_line != 0 ? doubts.top_line : doubts.bottom_line,
                   " could be an empty row of the board or only spacing; put '.' in the board's blank "
                   "cells, or give its size"));
    std::vector<Margins> ways = ways_to_cut(rows, sizes);
    const auto cuts_an_undoubted_row = [&](Margins way) {
        return (way.top > 0 && doubts.top_line == 0) || (way.bottom > 0 && doubts.bottom_line == 0);
    };
    if (!std::all_of(ways.begin(), ways.end(), cuts_an_undoubted_row))
        std::erase_if(ways, cuts_an_undoubted_row);
    if (ways.size() > 1)
        throw Error(concat("the table is ", whole,
                           ", and it isn't clear which of its empty rows and columns are "
                           "the board's; put '.' in the board's blank cells"));
    if (!ways.empty()) cut_off(rows, ways.front());
}

/// A board with no mark for its blanks may have spaces for them, and then a whole row or column can't be
/// seen.
inline void require_no_hidden_blanks(const SortedLines& lines, const Row& longest) {
    const auto refuse = [](const Row& row) {
        throw Error(concat("line ", row.line, ": its spaces could be blank cells; write '.' for each blank"));
    };
    for (const Row& empty : lines.empty) {
        if (empty.text.size() + 1 >= longest.cells.size()) refuse(empty);
    }
    const std::string_view gap = longest.cut == Cut::characters ? " " : "  ";
    if (longest.text.find(gap) != std::string::npos && !longest.label) refuse(longest);
}

} // namespace gridplay::detail
