#include "notation.hpp"

namespace sokoban {

namespace {

/// A row with a slip in it is still a row, so that the slip is reported and doesn't split the level in two.
bool is_row(std::string_view line) {
    constexpr std::string_view squares = "#@+$*.-_ |()0123456789bBpP";
    line = trim(line);
    const std::size_t first = line.find_first_not_of("-_ (0123456789");
    const std::size_t last = line.find_last_not_of("-_ |)");
    if (first == std::string_view::npos || last == std::string_view::npos ||
        line.find('#') == std::string_view::npos)
        return false;
    if (line.find_first_not_of(squares) == std::string_view::npos)
        return !is_digit(line[last]) || line.find_first_of("@$.") != std::string_view::npos;
    const auto strays = std::count_if(line.begin(), line.end(), [&](char c) {
        return squares.find(c) == std::string_view::npos && !continues_character(c);
    });
    return line[first] == '#' &&
           (line[last] == '#' ? strays <= 2 : strays == 1 && line.find("# ") != 0 && !is_digit(line[last]));
}

/// What follows "Title:" and the like, if the line starts with it.
std::optional<std::string_view> value_of(std::string_view line, std::string_view key) {
    if (!equal_ignoring_case(line.substr(0, key.size()), key)) return std::nullopt;
    return trim(line.substr(key.size()));
}

class PackReader {
public:
    std::vector<Level> read(std::string_view text) {
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view line = take_until(text, '\n');
            if (!in_comment_ && is_row(line)) {
                // No level is this tall, and the rest would only take memory.
                if (rows_.size() <= std::size_t{largest.height}) rows_.push_back({line, number});
                continue;
            }
            end_level();
            read_note(trim(line));
        }
        end_level();
        return std::move(levels_);
    }

private:
    void read_note(std::string_view line) {
        if (value_of(line, "comment-end") || value_of(line, "comment_end")) in_comment_ = false;
        if (in_comment_ || line.empty()) return;
        if (const std::optional<std::string_view> title = value_of(line, "title:")) {
            // A title comes after its level, unless that has one or there is none yet.
            if (levels_.empty() || std::exchange(last_has_title_, true)) {
                next_title_ = *title;
                next_is_titled_ = !levels_.empty();
            } else {
                levels_.back().title = *title;
            }
        } else if (const std::optional<std::string_view> comment = value_of(line, "comment:")) {
            in_comment_ = comment->empty();
        } else if (line.find(':') == std::string_view::npos || line.starts_with(';')) {
            const std::string_view words =
                trim(line.substr(std::min(line.find_first_not_of(";#'"), line.size())));
            if (!next_is_titled_ && words.find_first_not_of("lurdLURD-=") != std::string_view::npos)
                next_title_ = words;
        }
    }

    void end_level() {
        constexpr std::size_t most_levels = 100'000;
        constexpr std::size_t longest_title = 200;
        const std::vector<SourceLine> rows = std::exchange(rows_, {});
        // A line of hashes on its own is a ruler.
        if (rows.empty() ||
            (rows.size() == 1 && rows.front().text.find_first_of("@+$*|") == std::string_view::npos))
            return;
        if (levels_.size() == most_levels)
            throw Error(
                concat("line ", rows.front().number, ": a pack may have at most ", most_levels, " levels"));
        Level& level = levels_.emplace_back(Level{
            std::string{std::exchange(next_title_, {}).substr(0, longest_title)}, "", rows.front().number});
        last_has_title_ = std::exchange(next_is_titled_, false);
        try {
            level.board = write_board(board_from(rows));
        } catch (const Error& error) {
            level.error = error.what();
        }
    }

    std::vector<Level> levels_;
    std::vector<SourceLine> rows_;
    std::string_view next_title_;
    bool next_is_titled_ = false;
    bool last_has_title_ = false;
    bool in_comment_ = false;
};

} // namespace

std::vector<Level> read_pack(std::string_view text) {
    return PackReader{}.read(text);
}

Board read_board(BoardText board) {
    if (trim(board.text).empty()) throw Error("the board is empty");
    if (trim(board.text).find('\n') == std::string_view::npos) return board_from({{trim(board.text), 1}});
    const std::vector<Level> found = read_pack(board.text);
    if (found.size() != 1)
        throw Error(concat("expected one level, with walls of '#', but there are ", found.size()));
    if (!found.front().error.empty()) throw Error(found.front().error);
    return board_from({{found.front().board, 1}});
}

} // namespace sokoban
