#pragma once

#include <gridplay/detail/row_finder.hpp>

namespace gridplay {

/// What `read_grid` should expect.
struct GridForm {
    std::string_view cell = "a cell"; ///< Ends the message "'?' is not ...".
    bool compact = false;             ///< Cells are single characters, so a row may leave out separators.
    Size min{1, 1};
    Size max{256, 256};
    /// No two cells are alike, and the caller checks that. The last row may then leave off a blank cell.
    bool distinct = false;
};

} // namespace gridplay

// Squares rows up into a table, or says why they make none.
namespace gridplay::detail {

/// Rows of nothing but cells, as `write_grid` gives them or one a line. Empty if the text is anything else.
inline std::vector<Row> exact_rows(std::string_view text, const GridForm& form, Marks& marks) {
    const bool by_character = form.compact && text.find(' ') == std::string_view::npos;
    std::vector<Row> rows;
    for (int line = 1; !text.empty(); ++line) {
        for (std::string_view rest = take_until(text, '\n'); !rest.empty();) {
            if (std::ssize(rows) == form.max.height) return {};
            Row& row = rows.emplace_back(Row{.text = "", .line = line});
            for (std::string_view cells = take_until(rest, '/'); !cells.empty();) {
                const std::string_view cell = by_character ? first_character(cells) : take_until(cells, ' ');
                if (by_character) cells.remove_prefix(cell.size());
                row.cells.push_back(marks.id_of(cell));
                if (row.cells.back() <= Marks::wrong || std::ssize(row.cells) > form.max.width) return {};
            }
            if (row.cells.empty() || row.cells.size() != rows.front().cells.size()) return {};
        }
    }
    return rows;
}

/// A first line of "4" or "4 4" above a 4x4 grid, as in a programming contest's input, or of "4x4".
inline void drop_size_line(std::vector<Row>& rows, bool blank_is_cell) {
    if (rows.size() < 3 || rows[0].line == rows[1].line) return;
    std::string said;
    for (std::string_view rest = rows[0].text, word; !(word = take_word(rest)).empty() && said.size() < 16;)
        said += concat(said.empty() ? "" : "x", word);
    const Size found{static_cast<int>(std::max(rows[1].length(), rows[2].length())),
                     static_cast<int>(rows.size() - 1)};
    if (to_size(said) != found && to_size(said) != Size{found.height, found.width}) return;

    // "2 3" above two rows of three may be a row and a gap. As a size, its numbers come again below.
    const Marks::Id first = rows[0].cells[rows[0].margin()];
    const bool comes_again = std::any_of(rows.begin() + 1, rows.end(), [first](const Row& row) {
        return std::find(row.cells.begin(), row.cells.end(), first) != row.cells.end();
    });
    const auto missing = found.width - static_cast<int>(rows[0].filled());
    const bool could_be_a_row =
        rows[0].reads() && (missing == 0 || (missing == 1 && blank_is_cell && !comes_again));
    if (!could_be_a_row) rows.erase(rows.begin());
}

/// Where each word of a row starts, or else ends.
inline std::vector<std::size_t> word_edges(const Row& row, bool ends) {
    std::vector<std::size_t> edges;
    for (std::string_view rest = row.text, word; !(word = take_word(rest)).empty();)
        edges.push_back(row.text.size() - rest.size() - (ends ? 1 : word.size()));
    return edges;
}

/// In columns lined up with spaces, a cell may be just more spaces.
inline void fill_aligned_blanks(std::vector<Row>& rows, const Row& longest) {
    for (const bool ends : {true, false}) {
        const std::vector<std::size_t> columns = word_edges(longest, ends);
        const auto lines_up = [&](const Row& row) {
            const std::vector<std::size_t> edges = word_edges(row, ends);
            return edges.size() == row.cells.size() && row.text.size() > columns.back() && !row.shares_line &&
                   std::includes(columns.begin(), columns.end(), edges.begin(), edges.end());
        };
        if (!std::all_of(rows.begin(), rows.end(), lines_up)) continue;
        for (Row& row : rows) {
            const std::vector<std::size_t> edges = word_edges(row, ends);
            for (std::size_t column = 0; column < columns.size(); ++column) {
                if (!std::binary_search(edges.begin(), edges.end(), columns[column]))
                    row.cells.insert(row.cells.begin() + static_cast<std::ptrdiff_t>(column), Marks::blank);
            }
        }
        return;
    }
}

/// Drops the columns on either side that are blank all the way down, which borders and spreadsheets leave.
inline void drop_margins(std::vector<Row>& rows) {
    std::size_t left = SIZE_MAX;
    std::size_t right = 0;
    for (const Row& row : rows) {
        left = std::min(left, row.margin());
        right = std::max(right, row.length());
    }
    for (Row& row : rows) {
        row.cells.resize(std::min(row.cells.size(), right));
        row.cells.erase(row.cells.begin(),
                        row.cells.begin() + static_cast<std::ptrdiff_t>(std::min(left, right)));
    }
}

inline void require_rectangle(const std::vector<Row>& rows, const GridForm& form, bool blank_is_cell) {
    const auto refuse = [&](const Row& row, const std::string& cause) {
        const auto number = &row - rows.data() + 1;
        const bool line_helps = row.line != number && rows.front().line != rows.back().line;
        throw Error(concat("row ", number, line_helps ? concat(" (line ", row.line, ")") : "", cause));
    };
    std::map<std::size_t, int> votes;
    std::size_t width = rows.front().cells.size();
    for (const Row& row : rows) {
        if (!row.reads()) refuse(row, concat(": ", quote(row.first_wrong), " is not ", form.cell));
        const int count = ++votes[row.cells.size()];
        if (count > votes[width]) width = row.cells.size();
    }
    for (const Row& row : rows) {
        const std::size_t count = row.cells.size();
        if (count != width)
            refuse(row, concat(" has ", count, count == 1 ? " cell" : " cells", " where ", width,
                               " are expected"));
        const auto blank = std::find(row.cells.begin(), row.cells.end(), Marks::blank);
        if (!blank_is_cell && blank != row.cells.end())
            refuse(row, concat(": cell ", blank - row.cells.begin() + 1, " is empty"));
    }
}

/// Blocks of equal height with a gap between are separate boards, unless together they make a square.
inline void require_one_board(const std::vector<Row>& rows) {
    if (rows.size() == rows.front().cells.size()) return;
    std::vector<std::size_t> heights{1};
    for (std::size_t index = 1; index < rows.size(); ++index) {
        if (rows[index].line > rows[index - 1].line + 1) heights.push_back(0);
        ++heights.back();
    }
    const bool equal = std::count(heights.begin(), heights.end(), heights.front()) == std::ssize(heights);
    if (heights.size() == 1 || heights.front() == 1 || !equal) return;
    throw Error(concat("there seem to be ", heights.size(), " boards here, the second at line ",
                       rows[heights.front()].line, "; give one, or give --size ", rows.front().cells.size(),
                       'x', rows.size(), " if they are one"));
}

/// A template only so that `gridplay_share_reader` can compile it, and all that it calls, just once.
template <typename = void>
std::vector<Row> read_rows(std::string_view text, const GridForm& form, Marks& marks) {
    std::vector<Row> rows = exact_rows(text, form, marks);
    if (!rows.empty()) return rows;
    rows = RowFinder{marks, form.compact, form.max}.find(text);
    if (rows.empty()) throw Error("the board is empty");
    const bool blank_is_cell = marks.blank_is_cell();
    drop_size_line(rows, blank_is_cell);
    const auto shorter = [](const Row& a, const Row& b) { return a.cells.size() < b.cells.size(); };
    const Row longest = *std::max_element(rows.begin(), rows.end(), shorter);
    if (blank_is_cell && longest.cut == Cut::words) fill_aligned_blanks(rows, longest);
    if (blank_is_cell && form.distinct && rows.back().cells.size() + 1 == longest.cells.size())
        rows.back().cells.push_back(Marks::blank);
    drop_margins(rows);
    require_rectangle(rows, form, blank_is_cell);
    return rows;
}

#ifdef GRIDPLAY_READER_IS_COMPILED
extern template std::vector<Row> read_rows<>(std::string_view, const GridForm&, Marks&);
#endif

} // namespace gridplay::detail
