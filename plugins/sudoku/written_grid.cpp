#include "written_grid.hpp"

#include <gridplay/logic/puzzle/text.hpp>

namespace sudoku {

using namespace gridplay;
using logic::blank, logic::WrittenCell;

namespace {

/// Collections often give a line's solution after it, as in PUZZLE:SOLUTION.
std::string_view without_solution(std::string_view line) {
    const std::size_t length = std::min(trim(line).find_first_of(":,;| \t"), trim(line).size());
    const std::string_view puzzle = trim(line).substr(0, length);
    const std::string_view solution = trim(trim(line).substr(std::min(length + 1, trim(line).size())));
    const auto side = static_cast<int>(std::lround(std::sqrt(length)));
    if (solution.size() != length || !is_side(side) || side * side != static_cast<int>(length)) return line;
    for (std::size_t place = 0; place < length; ++place) {
        if (!read_digit(puzzle.substr(place, 1))) return line;
    }
    for (std::size_t place = 0; place < length; ++place) {
        const std::optional<int> given = read_digit(puzzle.substr(place, 1));
        const std::optional<int> solved = read_digit(solution.substr(place, 1));
        if (solved.value_or(blank) == blank || (given != blank && given != solved))
            throw Error(concat("the line has two grids, and at ",
                               name_of(Size{side, side}.cell_at(static_cast<int>(place))),
                               " the second is no solution of the first; give one"));
    }
    return puzzle;
}

std::string without_solutions(std::string_view text) {
    std::string puzzles;
    while (!text.empty()) puzzles.append(without_solution(take_until(text, '\n'))) += '\n';
    return puzzles;
}

/// As "r1c3" does. The words are in lower case, with a space at each end.
bool names_a_cell(std::string_view words) {
    for (std::size_t at = words.find(" r"); at != std::string_view::npos; at = words.find(" r", at + 1)) {
        const std::size_t after_row = words.find_first_not_of("0123456789", at + 2);
        if (after_row > at + 2 && words[after_row] == 'c' && is_digit(words[after_row + 1])) return true;
    }
    return false;
}

/// A title or a note is skipped, so one that gives a rule would leave another puzzle to be solved.
void refuse_rules_in_words(std::string_view text) {
    constexpr std::size_t longest_note = 4096;
    static constexpr auto rule_words = std::to_array<std::string_view>(
        {"sudoku x", "x sudoku", "diagonal", "diagonals", "killer", "cage", "cages", "jigsaw", "irregular",
         "windoku", "hyper", "thermo", "knight", "antiknight", "sandwich", "kropki", "arrow", "consecutive"});
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_until(text, '\n');
        if (line.size() > longest_note || std::none_of(line.begin(), line.end(), is_letter)) continue;
        std::string words = " ";
        for (const char c : line) words += is_letter(c) || is_digit(c) ? to_lower(c) : ' ';
        words += ' ';
        for (const std::string_view word : rule_words) {
            if (words.find(concat(' ', word, ' ')) != std::string::npos)
                throw Error(concat("line ", number, ": ", quote(word),
                                   " names a variant, which a plain grid can't hold. If this is a classic "
                                   "Sudoku, take the word away. For X, also give --option variant=x"));
        }
        if (names_a_cell(words))
            throw Error(concat("line ", number, ": ", quote(trim(line)),
                               " says more about a cell, which isn't read"));
    }
}

std::vector<Cell> cells_written_as(const Grid<WrittenCell>& grid, char mark) {
    std::vector<Cell> cells;
    for (const Cell cell : grid.cells()) {
        if (grid[cell].value == blank && grid[cell].mark == mark) cells.push_back(cell);
    }
    return cells;
}

/// Beside another mark for blanks, 0 is a digit, as in a grid of 0 to F. It takes the place of the highest,
/// which such a grid lacks, so that every other digit keeps its meaning.
void settle_zeros(Grid<WrittenCell>& grid) {
    const std::vector<Cell> zeros = cells_written_as(grid, '0');
    const int blanks = grid.count({blank});
    if (zeros.empty() || std::ssize(zeros) == blanks) return;
    const int highest = grid.width();
    const bool has_highest = grid.find({highest}).has_value();
    std::set<int> rows;
    std::set<int> columns;
    for (const Cell zero : zeros) {
        const bool repeats = !rows.insert(zero.row).second || !columns.insert(zero.column).second;
        if (repeats && !has_highest)
            throw Error(concat(name_of(zero),
                               ": 0 comes twice in a line, so it is no digit, but the blanks have "
                               "another mark; write '.' for every blank"));
        grid[zero] = has_highest ? WrittenCell{} : WrittenCell{highest, '0'};
    }
}

/// Solo draws the empty cells of an X Sudoku's diagonals with a mark of their own.
void refuse_marked_diagonals(const Grid<WrittenCell>& grid) {
    if (!logic::second_kind_of_blank(grid)) return;
    std::set<char> on_diagonals;
    std::set<char> elsewhere;
    for (const Cell cell : grid.cells()) {
        const bool is_on_diagonal = cell.row == cell.column || cell.row + cell.column + 1 == grid.width();
        if (grid[cell].value == blank) (is_on_diagonal ? on_diagonals : elsewhere).insert(grid[cell].mark);
    }
    if (on_diagonals.size() == 1 && !elsewhere.contains(*on_diagonals.begin()))
        throw Error(
            concat("'", *on_diagonals.begin(),
                   "' marks the diagonals, so this is an X Sudoku, whose rule for them gridplay lacks"));
}

/// The commonest form by far, and the one that a batch has millions of: digits and dots on one line.
std::optional<WrittenGrid> read_plain_line(std::string_view line) {
    const auto side = static_cast<int>(std::lround(std::sqrt(line.size())));
    if (!is_side(side) || Size{side, side}.area() != std::ssize(line) ||
        line.find_first_not_of(".123456789") != std::string_view::npos)
        return std::nullopt;
    WrittenGrid grid{{side, side}, {}, {}};
    grid.digits.reserve(line.size());
    for (const char mark : line) grid.digits.push_back(mark == '.' ? blank : mark - '0');
    return grid;
}

WrittenGrid read_any_form(BoardText text, int highest_digit) {
    const GridForm form{.cell = "a digit or a blank",
                        .compact = true,
                        .min = {4, 4},
                        .max = {highest_digit, highest_digit},
                        .sides = sides};
    const auto read_cell = [highest_digit](std::string_view mark) -> std::optional<WrittenCell> {
        const std::optional<int> digit = read_digit(mark, highest_digit);
        if (!digit) return std::nullopt;
        return WrittenCell{*digit, mark.empty() ? '\0' : mark.front()};
    };
    const Drawing drawing =
        read_drawing(text, highest_digit).value_or(Drawing{without_solutions(text.text), {}});
    Grid<WrittenCell> grid = read_grid({drawing.plain_text, text.size}, form, read_cell);
    refuse_rules_in_words(text.text);
    settle_zeros(grid);
    refuse_marked_diagonals(grid);
    return {grid.size(), drawing.box, logic::values_of(grid)};
}

} // namespace

std::optional<int> read_digit(std::string_view mark, int highest) {
    constexpr std::string_view blank_marks = ".0_-*?xX";
    if (mark.empty() || (mark.size() == 1 && blank_marks.find(mark.front()) != std::string_view::npos))
        return blank;
    // "000000007" is a row.
    if (mark.size() > 2) return std::nullopt;
    const int digit = mark.size() == 1 ? logic::value_of_symbol(static_cast<unsigned char>(mark.front()))
                                       : to_number(mark).value_or(0);
    return digit >= 1 && digit <= highest ? std::optional{digit} : std::nullopt;
}

WrittenGrid read_written_grid(BoardText text) {
    if (std::optional<WrittenGrid> grid = text.size.empty() ? read_plain_line(trim(text.text)) : std::nullopt)
        return std::move(*grid);
    // With more letters for digits, a title such as "Mine" would pass for a row. So they come in only if
    // needed.
    constexpr int usual_highest_digit = 16;
    try {
        return read_any_form(text, usual_highest_digit);
    } catch (const Error&) {
        return read_any_form(text, sides.back());
    }
}

} // namespace sudoku
