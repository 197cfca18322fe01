#pragma once

#include <gridplay/reader/empty_cells.hpp>
#include <gridplay/reader/one_board.hpp>
#include <gridplay/reader/row_finder.hpp>
#include <gridplay/text/board_text.hpp>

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

/// A size above the grid, which reads as cells too.
inline void drop_size_line(std::vector<Row>& rows, bool blank_is_cell, bool empty_fields_are_cells) {
    if (rows.size() < 3 || rows[0].line == rows[1].line) return;
    const std::size_t width =
        empty_fields_are_cells ? rows[1].cells.size() : std::max(rows[1].length(), rows[2].length());
    const Size found{static_cast<int>(width), static_cast<int>(rows.size() - 1)};
    const std::optional<Size> stated = size_stated_by(rows[0]);
    if (stated != found && stated != Size{found.height, found.width}) return;
    if (empty_fields_are_cells && rows[0].reads() && rows[0].cells.size() == width) return;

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

/// The sizes that the board is known to have one of, if it is.
inline std::vector<Size> possible_sizes(const SortedLines& lines, Size given, const GridForm& form) {
    if (!given.empty()) return {given};
    std::vector<Size> sizes;
    for (const int side : form.sides) sizes.push_back({side, side});
    for (const Row& note : lines.notes) {
        const std::optional<Size> stated = size_stated_by(note);
        if (sizes.empty() && stated && !lone_number_in(note))
            sizes = {*stated, {stated->height, stated->width}};
    }
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
}

/// Leaves the rows as a rectangle of cells, or throws.
inline void square_up(SortedLines& lines, Size given, const GridForm& form, const Marks& marks) {
    std::vector<Row>& rows = lines.rows;
    const auto has_a_mark = [](const Row& row) { return row.filled() > 0; };
    if (std::none_of(rows.begin(), rows.end(), has_a_mark)) throw Error("the board is empty");
    const bool blank_is_cell = marks.blank_is_cell();
    const bool empty_fields_are_cells = are_empty_fields_cells(rows, form, marks);
    const DoubtfulEdges doubts = empty_fields_are_cells ? add_empty_rows(lines) : DoubtfulEdges{};
    drop_size_line(rows, blank_is_cell, empty_fields_are_cells);
    if (std::none_of(rows.begin(), rows.end(), has_a_mark)) throw Error("the board is empty");

    const auto shorter = [](const Row& a, const Row& b) { return a.cells.size() < b.cells.size(); };
    const Row longest = *std::max_element(rows.begin(), rows.end(), shorter);
    if (!form.distinct && rows.size() > 2 && rows[0].cells.size() < longest.cells.size())
        require_no_count(rows[0], {size_of(rows).width, size_of(rows).height - 1});
    const bool has_free_size = !form.distinct && form.sides.empty() && given.empty();
    if (blank_is_cell && has_free_size && !has_fields(rows) && !has_mark_for_blank(rows, marks))
        require_no_hidden_blanks(lines, longest);
    if (blank_is_cell && longest.cut == Cut::words) fill_aligned_blanks(rows, longest);
    if (blank_is_cell && form.distinct && rows.back().cells.size() + 1 == longest.cells.size())
        rows.back().cells.push_back(Marks::blank);

    if (!empty_fields_are_cells) cut_off(rows, margins_of(rows));
    require_rectangle(rows, form, blank_is_cell);
    if (empty_fields_are_cells)
        find_board_among_empty_cells(rows, possible_sizes(lines, given, form), doubts);
    require_no_rooms(rows);
}

/// A single row or column is a flat list if a size was given, or if no board is that thin. `is_meant_as_thin`
/// says that it was written as `write_grid` would.
inline Size shape_of(Size found, Size given, const GridForm& form, bool is_meant_as_thin) {
    const bool flat = found.width == 1 || found.height == 1;
    if (!given.empty()) {
        if (found == given || (flat && found.area() == std::int64_t{given.width} * given.height))
            return given;
        throw Error(flat ? concat("the list has ", found.area(), " cells, which is not the size ", given)
                         : concat("the board is ", found, ", not the size ", given));
    }
    if (!flat) return found;
    const auto side = static_cast<int>(std::lround(std::sqrt(found.area())));
    const bool could_be_square = side * side == found.area();
    if (form.min.fits_in(found)) {
        if (is_meant_as_thin || side_of_square(found.area()) == 0) return found;
        if (!found.fits_in(form.max) || found.area() > form.longest_likely_row) return {side, side};
        throw Error(concat("a flat list of ", found.area(), " cells could be a ", Size{side, side},
                           " board or a ", found, " one; end each row with '/', or give its size"));
    }
    if (could_be_square) return {side, side};
    throw Error(concat("a flat list of ", found.area(),
                       " cells makes no square; put '/' between rows, or give its size"));
}

struct Table {
    Size size;
    std::vector<Row> rows; ///< A flat list's have another shape than the size.
};

/// A template only so that the SDK's library can hold it, and all that it calls, compiled just once.
template <typename = void>
Table read_table(BoardText board, const GridForm& form, Marks& marks) {
    SortedLines lines{exact_rows(board.text, form, marks)};
    const bool is_exact = !lines.rows.empty();
    if (!is_exact) {
        lines = RowFinder{marks, form}.find(board.text);
        square_up(lines, board.size, form, marks);
    }
    if (board.size.empty() && !form.distinct) require_one_board(lines, form);

    const std::vector<Row>& rows = lines.rows;
    const bool has_slash =
        is_exact ? board.text.find('/') != std::string_view::npos : rows.front().shares_line;
    const bool is_meant_as_thin = has_slash || (is_exact && rows.size() == 1 && form.may_be_canonical);
    const Size size = shape_of(size_of(rows), board.size, form, is_meant_as_thin);
    require_size(size, form.min, form.max);
    require_no_board_in_notes(lines, size.area(), form, marks);
    return {size, std::move(lines.rows)};
}

#ifdef GRIDPLAY_READER_IS_COMPILED
extern template Table read_table<>(BoardText, const GridForm&, Marks&);
#endif

} // namespace gridplay::detail
