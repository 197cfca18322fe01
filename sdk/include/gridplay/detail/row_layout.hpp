#pragma once

#include <gridplay/detail/row_finder.hpp>

// Squares rows up into a table: headings, blank margins and cells shown only by their absence.
namespace gridplay::detail {

inline std::vector<std::string_view> words_of(const Row& row, std::size_t most) {
    std::vector<std::string_view> words;
    for_each_word(row.text, [&](std::string_view word) {
        if (words.size() <= most) words.push_back(word);
    });
    return words;
}

/// A first line of "4" or "4 4" above a 4x4 grid, as in a programming contest's input.
inline void drop_size_line(std::vector<Row>& rows) {
    if (rows.size() < 3 || rows[0].filled_length() == rows[1].filled_length()) return;
    const std::vector<std::string_view> words = words_of(rows.front(), 2);
    if (words.empty() || words.size() > 2) return;
    const std::multiset<std::optional<std::size_t>> said{to_number<std::size_t>(words.front()),
                                                         to_number<std::size_t>(words.back())};
    const std::multiset<std::optional<std::size_t>> found{rows.size() - 1, usual_length(rows)};
    if (said == found) rows.erase(rows.begin());
}

/// Whether the labels run 0 1 2, 1 2 3, or A B C.
inline bool counts_up(const std::vector<std::string_view>& labels) {
    const auto place = [](std::string_view label) -> std::optional<int> {
        label = unquoted(label);
        if (label.size() == 1 && is_letter(label.front())) return to_lower(label.front()) - 'a';
        return to_number(label);
    };
    const std::optional<int> first = labels.size() < 2 ? std::nullopt : place(labels.front());
    if (!first || *first < 0 || *first > 1) return false;
    int expected = *first;
    return std::all_of(labels.begin(), labels.end(),
                       [&](std::string_view label) { return place(label) == expected++; });
}

/// "A B C" above the columns, where one of those letters happens to be a cell.
inline void drop_letter_heading(std::vector<Row>& rows) {
    if (rows.size() > 2 && rows.front().wrong_cells > 0 && counts_up(words_of(rows.front(), 26)) &&
        std::none_of(rows.front().text.begin(), rows.front().text.end(), is_digit)) {
        rows.erase(rows.begin());
    }
}

/// Spreadsheets and data frames number their columns along the top and their rows down the side. The heading
/// is one word shorter than the rows, which no board's first row would be with every row starting on its
/// number.
inline std::optional<std::string> without_headings(std::string_view text) {
    constexpr std::size_t longest = 1 << 20;
    if (text.size() > longest) return std::nullopt;
    std::vector<Row> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (!is_border(line) && line.find_first_not_of(cell_separators) != std::string_view::npos)
            lines.push_back({std::string{line}});
    }
    const auto heading = std::find_if(lines.begin(), lines.end(),
                                      [](const Row& line) { return counts_up(words_of(line, longest)); });
    if (lines.end() - heading < 3) return std::nullopt;

    const std::size_t columns = words_of(*heading, longest).size();
    std::vector<std::string_view> labels;
    std::string rows;
    for (auto line = heading + 1; line != lines.end(); ++line) {
        const std::vector<std::string_view> words = words_of(*line, longest);
        const bool has_blanks = field_separator(line->text).has_value();
        if (words.size() != columns + 1 && !(has_blanks && words.size() == columns)) return std::nullopt;
        labels.push_back(words.front());
        rows.append(line->text, static_cast<std::size_t>(words.front().data() - line->text.data()) +
                                    words.front().size()) += '\n';
    }
    // In "_ 1 2 / 0 3 4 / 1 5 6" the 1 would be there twice, so a real board can't look like this.
    const bool corner_is_empty = heading->text.find_first_not_of(cell_separators) > 0;
    return corner_is_empty && counts_up(labels) ? std::optional{rows} : std::nullopt;
}

/// In columns lined up with spaces, a cell may be just more spaces.
inline void fill_aligned_blanks(std::vector<Row>& rows, std::size_t width) {
    const auto edges_of = [width](const Row& row, bool right) {
        std::vector<std::size_t> edges;
        for (const std::string_view word : words_of(row, width)) {
            edges.push_back(static_cast<std::size_t>(word.data() - row.text.data()) +
                            (right ? word.size() - 1 : 0));
        }
        return edges;
    };
    const auto full =
        std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.cells.size() == width; });
    if (full == rows.end() || rows.front().line == rows.back().line) return;
    for (const bool right : {true, false}) {
        const std::vector<std::size_t> columns = edges_of(*full, right);
        if (columns.size() != width) return;
        const auto lines_up = [&](const Row& row) {
            const std::vector<std::size_t> edges = edges_of(row, right);
            return edges.size() == row.cells.size() && row.text.size() > columns.back() &&
                   std::includes(columns.begin(), columns.end(), edges.begin(), edges.end());
        };
        if (!std::all_of(rows.begin(), rows.end(), lines_up)) continue;
        for (Row& row : rows) {
            const std::vector<std::size_t> edges = edges_of(row, right);
            for (std::size_t column = 0; column < width; ++column) {
                if (std::binary_search(edges.begin(), edges.end(), columns[column])) continue;
                row.cells.insert(row.cells.begin() + static_cast<std::ptrdiff_t>(column), Marks::blank);
            }
        }
        return;
    }
}

/// Drops the columns that are blank all the way down, which borders and spreadsheet margins leave.
inline void drop_blank_columns(std::vector<Row>& rows) {
    std::size_t width = 0;
    for (const Row& row : rows) width = std::max(width, row.filled_length());
    std::vector<bool> keep(width);
    for (std::size_t column = 0; column < width; ++column) {
        keep[column] = std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
            return column < row.cells.size() && row.cells[column] != Marks::blank;
        });
    }
    // A blank inside a lone row is a cell, as nothing says that it's a margin.
    if (rows.size() == 1) std::fill(std::find(keep.begin(), keep.end(), true), keep.end(), true);
    for (Row& row : rows) {
        std::size_t kept = 0;
        for (std::size_t column = 0; column < std::min(width, row.cells.size()); ++column) {
            if (keep[column]) row.cells[kept++] = row.cells[column];
        }
        row.cells.resize(kept);
    }
}

} // namespace gridplay::detail
