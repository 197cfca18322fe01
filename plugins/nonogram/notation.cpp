#include "notation.hpp"

#include <gridplay/grid_reader.hpp>

namespace nonogram {

namespace {

/// In the order of `Mark`.
constexpr std::string_view mark_letters = ".#x";

/// Runs are divided by dots, commas or spaces, and a lone 0 is an empty line.
Clue read_clue(std::string_view text, Line line) {
    Clue clue;
    int needed = -1;
    while (!(text = trim(text)).empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(".,; \t"));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        const int run = word.empty() ? 0 : to_number(word).value_or(-1);
        if (run < 0)
            throw Error(concat("the clue for ", line.name(), " has ", quote(word), ", which is not a length",
                               is_letter(word.back()) ? "; colours can't be played" : ""));
        if (run == 0) continue;
        clue.push_back(run);
        needed += std::min(run, line.length + 1) + 1;
        if (needed > line.length)
            throw Error(concat("the clue for ", line.name(), " doesn't fit in its ", line.length, " cells"));
    }
    return clue;
}

Board read_pattern_id(GameId id) {
    require_size(id.size, {1, 1}, largest);
    const std::string_view listed = take_until(id.body, ';');
    const auto count = std::count(listed.begin(), listed.end(), '/') + 1;
    const int lines = id.size.width + id.size.height;
    if (count != lines)
        throw Error(concat("the ID has ", count, " clues, where a ", id.size, " board has ", lines));
    std::vector<Clue> clues;
    for (const std::string_view text : split(listed, '/'))
        clues.push_back(read_clue(text, Line::numbered(static_cast<int>(clues.size()), id.size)));

    Board board{std::make_shared<const std::vector<Clue>>(std::move(clues)), Grid<Mark>{id.size}};
    if (id.body.empty()) return board;
    const Grid<char> letters = read_grid({id.body, id.size}, mark_letters);
    for (const Cell cell : letters.cells())
        board.marks[cell] = static_cast<Mark>(mark_letters.find(letters[cell]));
    return board;
}

/// A `.non` file: "width N", "height N", and then "rows" and "columns", each with one clue a line.
class NonReader {
public:
    Board read(std::string_view text) {
        for (int line = 1; !text.empty(); ++line) read_line(trim(take_until(text, '\n')), line);
        if (sections_[0].clues.empty() && sections_[1].clues.empty()) {
            throw Error("expected a Pattern ID such as 2x2:/2/1/1, or a .non file with 'rows' and 'columns'");
        }
        const Size size{count_of(sections_[0], "columns"), count_of(sections_[1], "rows")};
        require_size(size, {1, 1}, largest);
        std::vector<Clue> clues;
        for (const Section& section : sections_) {
            for (const auto& [line, written] : section.clues) {
                try {
                    clues.push_back(read_clue(written, Line::numbered(static_cast<int>(clues.size()), size)));
                } catch (const Error& error) {
                    throw Error(concat("line ", line, ": ", error.what()));
                }
            }
        }
        return {std::make_shared<const std::vector<Clue>>(std::move(clues)), Grid<Mark>{size}};
    }

private:
    struct Section {
        std::optional<int> declared;
        int line = 0;
        std::vector<std::pair<int, std::string_view>> clues;
    };

    void read_line(std::string_view text, int line) {
        constexpr std::size_t most_lines = 1000;
        if (text.starts_with('#')) return;
        if (text.empty() || !is_letter(text.front())) {
            if (open_ != nullptr && open_->clues.size() < most_lines) open_->clues.emplace_back(line, text);
            return;
        }
        const std::string_view keyword = text.substr(0, text.find_first_of(" \t:"));
        const std::string_view value = trim(text.substr(std::min(keyword.size() + 1, text.size())));
        const auto is = [keyword](std::string_view word) { return equal_ignoring_case(keyword, word); };
        open_ = is("columns") ? sections_.data() : is("rows") ? &sections_[1] : nullptr;
        if (open_ != nullptr && std::exchange(open_->line, line) != 0)
            throw Error(
                concat("line ", line, ": ", quote(keyword), " is there twice; a file holds one puzzle"));
        if (!is("width") && !is("height") && (open_ == nullptr || value.empty())) return;
        Section& counted = sections_[is("width") || is("columns") ? 0 : 1];
        counted.declared = to_number(value);
        if (!counted.declared) throw Error(concat("line ", line, ": ", quote(value), " is not a number"));
    }

    /// A blank line is an empty clue only if it is needed to make up the number.
    static int count_of(Section& section, std::string_view name) {
        const auto is_blank = [](const auto& entry) { return entry.second.empty(); };
        const auto written =
            std::ssize(section.clues) - std::count_if(section.clues.begin(), section.clues.end(), is_blank);
        const std::ptrdiff_t wanted = section.declared.value_or(written);
        if (written == wanted) std::erase_if(section.clues, is_blank);
        while (std::ssize(section.clues) > wanted && !section.clues.empty() && is_blank(section.clues.back()))
            section.clues.pop_back();
        if (section.line == 0) throw Error(concat("there is no '", name, "' section"));
        if (std::ssize(section.clues) != wanted)
            throw Error(concat("line ", section.line, ": there are ", section.clues.size(), " clues for ",
                               wanted, ' ', name));
        return static_cast<int>(wanted);
    }

    std::array<Section, 2> sections_; ///< Columns, then rows.
    Section* open_ = nullptr;
};

} // namespace

Board read_board(BoardText board) {
    if (trim(board.text).empty()) throw Error("the board is empty");
    const std::optional<GameId> id = find_game_id(board.text);
    return id ? read_pattern_id(*id) : NonReader{}.read(board.text);
}

std::string write_board(const Board& board) {
    std::string text = concat(board.size(), ':');
    for (int number = 0; number < board.lines(); ++number) {
        if (number > 0) text += '/';
        for (const int& run : board.clue(number))
            text += concat(&run == board.clue(number).data() ? "" : ".", run);
    }
    if (board.marks.count(Mark::blank) == board.size().area()) return text;
    return concat(text, ';', write_grid(board.marks, [](Mark mark) {
                      return mark_letters[static_cast<std::size_t>(mark)];
                  }));
}

Move read_move(MoveReader& reader) {
    const Cell cell = reader.cell();
    if (reader.accept('x')) return {cell, Mark::crossed};
    return {cell, reader.accept('e') ? Mark::blank : Mark::filled};
}

std::string write_move(Move move) {
    return concat(move.cell, std::array{"e", "", "x"}[static_cast<std::size_t>(move.mark)]);
}

} // namespace nonogram
