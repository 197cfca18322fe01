#pragma once

#include <gridplay/reader/grid_form.hpp>
#include <gridplay/reader/row_reader.hpp>

#include <climits>

// Rows can make a rectangle and still not be one whole board. These checks account for what is round and
// between them: counts, sizes, labels, gaps and bars.
namespace gridplay::detail {

/// The side of the square that so many cells would fill, or 0. Four cells are too few to be worth a doubt.
inline int side_of_square(int cells) {
    const auto side = static_cast<int>(std::lround(std::sqrt(cells)));
    return side >= 3 && side * side == cells ? side : 0;
}

inline std::optional<int> lone_number_in(const Row& line) {
    std::string_view rest = line.text;
    const std::optional<int> number = to_number(take_word(rest));
    return take_word(rest).empty() && !line.label ? number : std::nullopt;
}

/// `below` is the size of all the rows under the line.
inline void require_no_count(const Row& line, Size below) {
    const int count = lone_number_in(line).value_or(0);
    if (count < 2 || below.height % count != 0 || below == Size{count, count}) return;
    // A board in one row is a flat list.
    if (count == below.height && side_of_square(below.width) == 0) return;
    throw Error(concat("line ", line.line, ": ", count,
                       " could be a count, and the rows below that many boards; "
                       "give one board, without its count"));
}

/// A note's longest stretch of cells, as words or as the characters of one word.
inline std::vector<Marks::Id> cells_in_note(std::string_view note, Marks& marks) {
    std::vector<Marks::Id> longest;
    std::vector<Marks::Id> words;
    const auto end_stretch = [&longest](std::vector<Marks::Id>& stretch) {
        if (stretch.size() > longest.size()) longest.swap(stretch);
        stretch.clear();
    };
    for (std::string_view word = take_word(note); !word.empty(); word = take_word(note)) {
        word = unquoted(word);
        const Marks::Id id = marks.id_of(word);
        if (id > Marks::wrong) {
            words.push_back(id);
        } else {
            end_stretch(words);
        }
        std::vector<Marks::Id> characters;
        for (; !word.empty(); word.remove_prefix(first_character(word).size())) {
            if (word.front() != '/') characters.push_back(marks.id_of(first_character(word)));
        }
        if (std::count(characters.begin(), characters.end(), Marks::wrong) == 0) end_stretch(characters);
    }
    end_stretch(words);
    return longest;
}

/// A note with a mark for every cell is a goal or a second board. With no blanks, it is the solution of a
/// board that has some.
inline void require_no_board_in_notes(const SortedLines& lines, int cells, const GridForm& form,
                                      Marks& marks) {
    constexpr int fewest_cells = 6;
    if (cells < fewest_cells) return;
    for (const std::vector<Row>* notes : {&lines.notes, &lines.beside_list}) {
        for (const Row& note : *notes) {
            const std::vector<Marks::Id> found = cells_in_note(note.text, marks);
            const auto is_blank = [&](Marks::Id id) { return marks.means_blank(id); };
            const bool is_solution =
                !form.distinct && marks.blank_is_cell() && std::none_of(found.begin(), found.end(), is_blank);
            const bool is_decoration =
                std::adjacent_find(found.begin(), found.end(), std::not_equal_to{}) == found.end() &&
                !note.label;
            if (std::ssize(found) != cells || is_solution || is_decoration) continue;
            throw Error(
                concat(quote(trim(note.text)), " seems to be a second board or a goal; give one board"));
        }
    }
}

inline void account_for_notes(const SortedLines& lines, Size found, const GridForm& form) {
    const bool is_list = found.width == 1 || found.height == 1;
    for (const Row& note : lines.notes) {
        if (note.line > lines.rows.front().line) continue;
        require_no_count(note, found);
        const std::optional<Size> stated = size_stated_by(note);
        if (!stated || !stated->fits_in(form.max) || (is_list && stated->area() == found.area())) continue;
        // Any other lone number is a level's, or the number of rows.
        const bool may_be_a_size = !lone_number_in(note) || stated->width == found.width;
        if (may_be_a_size && stated != found && stated != Size{found.height, found.width})
            throw Error(
                concat("line ", note.line, " gives the size ", *stated, ", but the board is ", found));
    }
}

/// "Row 1" is followed by "Row 2", and "A" by "B".
inline bool is_next_label(std::string_view label, std::string_view next) {
    const std::size_t stem = label.find_last_not_of("0123456789") + 1;
    if (const std::optional<int> number = to_number(label.substr(stem)))
        return next.starts_with(label.substr(0, stem)) && to_number(trim(next.substr(stem))) == *number + 1LL;
    return !label.empty() &&
           next == concat(label.substr(0, label.size() - 1), static_cast<char>(label.back() + 1));
}

inline void account_for_labels(const std::vector<Row>& rows) {
    const bool is_square = rows.size() == rows.front().cells.size();
    for (std::size_t index = 1; index < rows.size(); ++index) {
        const Row& above = rows[index - 1];
        const Row& row = rows[index];
        if (row.line == above.line || (!above.label && !row.label)) continue;
        // "Board:" may stand before the first row alone, with the others lined up below it.
        if (index == 1 && !row.label && (is_square || row.text.starts_with("  "))) continue;
        if (above.label && row.label && is_next_label(*above.label, *row.label)) continue;
        const Row& labelled = row.label ? row : above;
        throw Error(concat("line ", labelled.line, ": what follows ", quote(*labelled.label),
                           " may be no row of this board; take away the line, or only its label"));
    }
}

/// After how many cells each divider in a row comes. A bar is one, and if `gaps_count`, so is a gap that is
/// wider than the others.
inline std::vector<std::size_t> dividers_in(const Row& row, bool gaps_count) {
    const std::size_t usual_gap = row.cut == Cut::characters ? 0 : 1;
    std::vector<std::size_t> dividers;
    std::size_t cells = 0;
    for (std::string_view rest = row.text; !rest.empty();) {
        const std::string_view gap = rest.substr(0, rest.find_first_not_of(cell_separators));
        const std::string_view word = take_word(rest);
        const bool divides =
            gap.find('|') != std::string_view::npos || (gaps_count && gap.size() > usual_gap);
        if (divides && cells > 0 && !word.empty()) dividers.push_back(cells);
        cells += row.cut == Cut::characters ? character_count(unquoted(word)) : 1;
    }
    // What is between every two cells divides nothing.
    if (row.cut == Cut::fields || dividers.size() + 1 == row.cells.size()) dividers.clear();
    return dividers;
}

inline void require_no_rooms(const std::vector<Row>& rows) {
    for (const Row& row : rows) {
        if (dividers_in(row, false) != dividers_in(rows.front(), false))
            throw Error(concat("line ", row.line, " has its bars in other places than line ",
                               rows.front().line,
                               "; irregular borders, as of rooms or a jigsaw, are no part of this puzzle"));
    }
}

[[noreturn]] inline void refuse_several(std::size_t boards, const std::string& second, Size whole) {
    throw Error(concat("there seem to be ", boards, " boards here, the second ", second,
                       "; give one, or give --size ", whole, " if they are one"));
}

/// A line that has several rows is a whole board.
inline void require_one_line_of_rows(const std::vector<Row>& rows, Size found) {
    std::set<int> lines;
    for (const Row& row : rows) lines.insert(row.line);
    if (lines.size() > 1 && lines.size() < rows.size())
        throw Error(concat("there seem to be several boards here, the second at line ",
                           *std::next(lines.begin()), "; give one, or use --batch, or give --size ", found,
                           " if they are one"));
}

/// A block ends where more lines than usual stand between two rows. Blocks are separate boards unless only
/// one border divides them and their heights differ, as under Markdown's heading.
inline void require_one_block(const SortedLines& lines, Size found) {
    const std::vector<Row>& rows = lines.rows;
    int usual_step = INT_MAX;
    for (std::size_t index = 1; index < rows.size(); ++index)
        usual_step = std::min(usual_step, std::max(rows[index].line - rows[index - 1].line, 1));
    std::vector<std::size_t> heights{1};
    bool has_only_borders = true;
    for (std::size_t index = 1; index < rows.size(); ++index) {
        const int above = rows[index - 1].line;
        if (rows[index].line - above > usual_step) {
            heights.push_back(0);
            const bool is_one_border =
                rows[index].line == above + 2 && lines.borders_between(above, above + 2) == 1;
            has_only_borders = has_only_borders && is_one_border;
        }
        ++heights.back();
    }
    const bool are_equal = std::count(heights.begin(), heights.end(), heights.front()) == std::ssize(heights);
    // A single row is no board, so one gap beside it is a slip, unless the rest is a square.
    const bool is_slip = heights.size() == 2 && std::min(heights[0], heights[1]) == 1 &&
                         std::max(heights[0], heights[1]) != static_cast<std::size_t>(found.width);
    if (heights.size() > 1 && (are_equal || (!is_slip && !has_only_borders)))
        refuse_several(heights.size(), concat("at line ", rows[heights.front()].line), found);
}

inline void require_nothing_side_by_side(const std::vector<Row>& rows, Size found) {
    const std::vector<std::size_t> dividers = dividers_in(rows.front(), true);
    const auto is_divided_so = [&](const Row& row) { return dividers_in(row, true) == dividers; };
    if (rows.size() > 1 && !dividers.empty() && std::all_of(rows.begin(), rows.end(), is_divided_so))
        refuse_several(dividers.size() + 1, concat("from column ", dividers.front() + 1), found);
}

/// For a board whose size the user hasn't given. Parts that make a square together are one board.
inline void require_one_board(const SortedLines& lines, const GridForm& form) {
    const std::vector<Row>& rows = lines.rows;
    const Size found{static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size())};
    require_one_line_of_rows(rows, found);
    account_for_labels(rows);
    if (form.sides.empty()) account_for_notes(lines, found, form);
    if (found.width == found.height) return;
    require_one_block(lines, found);
    if (form.compact) require_nothing_side_by_side(rows, found);
}

} // namespace gridplay::detail
