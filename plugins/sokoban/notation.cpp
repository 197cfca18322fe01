#include "notation.hpp"

namespace sokoban {

namespace {

/// Each square of the result is one of " #.$*@+".
class RowExpander {
public:
    explicit RowExpander(std::string_view text) : text_(text) {}

    /// Spells out run lengths, such as "3#" and "2(-$)".
    std::string expand(int depth = 0) {
        constexpr std::string_view written = " -_#.$*@+bBpP|";
        constexpr std::string_view plain = "   #.$*@+$*@+|";
        std::string squares;
        while (!text_.empty() && (text_.front() != ')' || depth == 0)) {
            const std::string_view digits = text_.substr(0, text_.find_first_not_of("0123456789"));
            text_.remove_prefix(digits.size());
            if (text_.empty()) throw Error(concat("the count ", quote(digits), " has nothing to repeat"));
            const std::string_view character = first_character(text_);
            text_.remove_prefix(character.size());
            const bool opens_group = character == "(" && depth < 4;
            const std::size_t known = written.find(character);
            if (!opens_group && known == std::string_view::npos)
                throw Error(concat(character == "\t" ? "a tab" : quote(character),
                                   " is not one of # @ + $ * . and floor"));

            const std::string part = opens_group ? expand(depth + 1) : std::string{plain[known]};
            const std::size_t count =
                digits.empty() ? 1 : to_number<std::uint16_t>(digits).value_or(UINT16_MAX);
            if (squares.size() + count * part.size() > std::size_t{2} * largest.area())
                throw Error(concat("the level is too large; it may be at most ", largest));
            for (std::size_t time = 0; time < count; ++time) squares += part;
        }
        if (depth > 0 && text_.empty()) throw Error("a bracket is not closed");
        if (depth > 0) text_.remove_prefix(1);
        return squares;
    }

private:
    std::string_view text_;
};

struct Row {
    std::string squares;
    int line;
};

/// The numbers would pass for run lengths, and shear the level.
void refuse_numbered_rows(const std::vector<SourceLine>& lines) {
    const auto number_of = [](const SourceLine& line) {
        std::string_view text = trim(line.text);
        return to_number(take_until(text, ' ')).value_or(-1);
    };
    int expected = number_of(lines.front());
    if (lines.size() < 3 || (expected != 0 && expected != 1)) return;
    for (const SourceLine& line : lines) {
        if (number_of(line) != expected++) return;
    }
    throw Error(concat("line ", lines.front().number, ": the rows are numbered; take the numbers away"));
}

std::vector<Row> rows_of(const std::vector<SourceLine>& lines) {
    refuse_numbered_rows(lines);
    std::vector<Row> rows;
    for (const SourceLine& line : lines) {
        try {
            const std::string expanded =
                RowExpander{line.text.substr(0, line.text.find_last_not_of(" \t|") + 1)}.expand();
            for (const std::string_view row : split(expanded, '|'))
                rows.push_back({std::string{row.substr(0, row.find_last_not_of(' ') + 1)}, line.number});
            require_size({1, static_cast<int>(rows.size())}, {1, 1}, largest);
        } catch (const Error& error) {
            throw Error(concat("line ", line.number, ": ", error.what()));
        }
    }
    // A margin is no part of a level: the same level must be the same board in any pack.
    const auto has_squares = [](const Row& row) { return !row.squares.empty(); };
    rows.erase(rows.begin(), std::find_if(rows.begin(), rows.end(), has_squares));
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), has_squares).base(), rows.end());
    std::size_t margin = std::string::npos;
    for (const Row& row : rows) margin = std::min(margin, row.squares.find_first_not_of(' '));
    for (Row& row : rows) row.squares.erase(0, margin);
    return rows;
}

} // namespace

std::size_t squares_in(const std::vector<SourceLine>& lines) {
    std::size_t squares = 0;
    try {
        for (const SourceLine& line : lines) {
            const bool has_runs = std::any_of(line.text.begin(), line.text.end(), is_digit);
            squares += has_runs ? RowExpander{line.text}.expand().size() : line.text.size();
        }
    } catch (const Error&) {
        return 0; // `board_from` says what is wrong.
    }
    return squares;
}

Board board_from(const std::vector<SourceLine>& lines, Counts counts) {
    const std::vector<Row> rows = rows_of(lines);
    Size size{0, static_cast<int>(rows.size())};
    for (const Row& row : rows) size.width = std::max(size.width, static_cast<int>(row.squares.size()));
    int line = lines.front().number;
    try {
        require_size(size, {1, 1}, largest);
        Grid<bool> walls{size};
        Grid<bool> goals{size};
        Grid<bool> boxes{size};
        std::optional<Cell> player;
        for (const Cell cell : size.cells()) {
            const Row& row = rows[static_cast<std::size_t>(cell.row)];
            const char square = cell.column < std::ssize(row.squares)
                                    ? row.squares[static_cast<std::size_t>(cell.column)]
                                    : ' ';
            walls[cell] = square == '#';
            goals[cell] = square == '.' || square == '*' || square == '+';
            boxes[cell] = square == '$' || square == '*';
            if ((square != '@' && square != '+') || !std::exchange(player, cell)) continue;
            line = row.line;
            throw Error(concat("there is a second player at ", name_of(cell)));
        }
        if (!player) throw Error("the level has no player ('@' or '+')");
        if (counts == Counts::must_match && !boxes.find(true)) throw Error("the level has no boxes");
        if (counts == Counts::must_match && boxes.count(true) != goals.count(true))
            throw Error(concat("the level needs as many goals as boxes, but has ", goals.count(true), " for ",
                               boxes.count(true)));
        return {std::make_shared<const Floor>(std::move(walls), std::move(goals), *player), std::move(boxes),
                *player};
    } catch (const Error& error) {
        throw Error(concat("line ", line, ": ", error.what()));
    }
}

char square_in(const Board& board, Cell cell) {
    const std::string_view here = cell == board.player         ? "@+"
                                  : board.boxes[cell]          ? "$*"
                                  : board.floor->walls()[cell] ? "##"
                                                               : "-.";
    return here[board.floor->goals()[cell] ? 1 : 0];
}

std::string write_board(const Board& board) {
    std::vector<std::string> rows(static_cast<std::size_t>(board.size().height));
    for (const Cell cell : board.boxes.cells())
        rows[static_cast<std::size_t>(cell.row)] += square_in(board, cell);
    std::size_t margin = std::string::npos;
    for (const std::string& row : rows) margin = std::min(margin, row.find_first_not_of('-'));
    std::string text;
    for (const std::string& row : rows) {
        const std::size_t last = row.find_last_not_of('-');
        if (last == std::string::npos && text.empty()) continue;
        text += concat(text.empty() ? "" : "|",
                       last == std::string::npos ? "-" : row.substr(margin, last + 1 - margin));
    }
    return text.substr(0, text.find_last_not_of("|-") + 1);
}

} // namespace sokoban
