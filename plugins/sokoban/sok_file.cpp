// The SOK format, of which XSB is a part. Boards stand among notes, and each may have a title line above it,
// and "Key: value" lines and saved games below it.

#include "pack_entry.hpp"

namespace sokoban {

namespace {

constexpr std::string_view row_characters = "#@+$*.-_ |()0123456789bBpP";

/// A row starts and ends with a wall or a box on a goal. One with a slip in it is still a row, so that the
/// slip is reported and doesn't split the level in two.
bool is_row(std::string_view line) {
    const std::size_t first = line.find_first_not_of("-_ (0123456789");
    const std::size_t last = line.find_last_not_of("-_ |)");
    if (first == std::string_view::npos || last == std::string_view::npos ||
        line.find_first_of("#*") == std::string_view::npos)
        return false;
    const auto is_edge = [](char square) { return square == '#' || square == '*' || square == 'B'; };
    const auto strays = std::count_if(line.begin(), line.end(), [](char c) {
        return row_characters.find(c) == std::string_view::npos && !continues_character(c);
    });
    if (strays == 0 && is_edge(line[first]) && is_edge(line[last])) return true;

    // "#1." and "# 2" are titles.
    const bool is_numbered =
        std::any_of(line.begin(), line.end(), is_digit) && line.find('|') == std::string_view::npos;
    if (line.find('#') == std::string_view::npos || (is_numbered && line[last] != '#')) return false;
    if (strays == 0) return true;
    return line[first] == '#' && (line[last] == '#' ? strays <= 2 : strays == 1 && !line.starts_with("# "));
}

bool is_empty_row(std::string_view line) {
    return !line.empty() && line.find_first_not_of("-_ 0123456789") == std::string_view::npos &&
           !is_digit(line.back());
}

bool is_moves(std::string_view line) {
    return line.find_first_not_of("lurdLURD0123456789()[]{}* ") == std::string_view::npos &&
           line.find_first_of("lurdLURD") != std::string_view::npos;
}

/// What follows "Title:" and the like, if the line starts with it.
std::optional<std::string_view> value_of(std::string_view line, std::string_view key) {
    if (!equal_ignoring_case(line.substr(0, key.size()), key)) return std::nullopt;
    return trim(line.substr(key.size()));
}

bool is_key_line(std::string_view line) {
    static constexpr auto keys = std::to_array<std::string_view>(
        {"author:", "collection:", "comment", "copyright:", "date:", "date ",
         "email:", "e-mail:", "homepage:", "http", "set:", "solution", "title:", "website:", "::"});
    return std::any_of(keys.begin(), keys.end(),
                       [line](std::string_view key) { return value_of(line, key); });
}

/// The lines from "Comment:" to "Comment-End:", which may hold anything. None if the block is never closed.
int lines_in_comment(std::string_view after_opening) {
    for (int lines = 1; !after_opening.empty(); ++lines) {
        const std::string_view line = trim(take_until(after_opening, '\n'));
        if (value_of(line, "comment-end") || value_of(line, "comment_end")) return lines;
        if (value_of(line, "comment:")) break;
    }
    return 0;
}

/// What the lines between two boards say about titles.
struct Notes {
    /// The value of a "Title:" line, which may be for either board.
    struct Key {
        std::string_view title;
        int paragraph;
    };

    std::vector<Key> keys{}; ///< The first and the last.
    std::string_view title_line{};
    int paragraph = 0; ///< Counts blank lines, so it is 0 where the notes touch the board above.
    int title_paragraph = -1;

    void add(std::string_view line) {
        if (line.empty()) {
            ++paragraph;
        } else if (const std::optional<std::string_view> title = value_of(line, "title:")) {
            if (keys.size() == 2) keys.pop_back();
            keys.push_back({*title, paragraph});
        } else if (title_paragraph != paragraph) {
            title_paragraph = paragraph;
            title_line = is_key_line(line) ? "" : line;
        } else if (!title_line.starts_with(';') && !is_key_line(line)) {
            // A title has no other text beside it, unless it is a comment.
            title_line = "";
        }
    }

    /// A title line may look like moves, as "Lull" does, only if it stands clear of the board above and
    /// touches its own.
    std::string_view title_of_next() const {
        const bool is_saved_game =
            is_moves(title_line) && (title_paragraph == 0 || title_paragraph != paragraph);
        if (is_saved_game || title_line.find_first_not_of(";#'-=*_ ") == std::string_view::npos) return "";
        return trim(
            title_line.substr(title_line.find_first_not_of(title_line.starts_with("# ") ? "#" : ";")));
    }
};

class SokReader {
public:
    std::vector<PackEntry> read(std::string_view text) {
        int comment_ends = 0;
        for (int number = 1; !text.empty() && entries_.size() <= most_levels; ++number) {
            const std::string_view whole = take_until(text, '\n');
            const std::string_view line = trim(whole);
            if (number <= comment_ends) continue;
            if (is_row(line) || (!open_.rows.empty() && is_empty_row(line))) {
                open_.add_row({whole, number});
                continue;
            }
            end_level();
            notes_.back().add(line);
            if (value_of(line, "comment:")) comment_ends = number + lines_in_comment(text);
        }
        end_level();
        give_titles();
        return std::move(entries_);
    }

private:
    void end_level() {
        PackEntry entry = std::exchange(open_, {});
        while (!entry.rows.empty() && is_empty_row(trim(entry.rows.back().text))) entry.rows.pop_back();
        // A line of hashes or stars on its own is a ruler.
        if (entry.rows.empty() || (entry.rows.size() == 1 &&
                                   entry.rows.front().text.find_first_of("@+$|") == std::string_view::npos))
            return;
        entries_.push_back(std::move(entry));
        notes_.emplace_back();
    }

    /// A "Title:" is for the board that its paragraph touches. If that is both or neither, it is for the
    /// board above, unless the pack has one before each board and none after the last.
    void give_titles() {
        const bool keys_come_first =
            notes_.back().keys.empty() && std::none_of(notes_.begin(), notes_.end() - 1,
                                                       [](const Notes& notes) { return notes.keys.empty(); });
        for (std::size_t index = 0; index < entries_.size(); ++index)
            entries_[index].title = notes_[index].title_of_next();
        for (std::size_t next = 0; next < notes_.size(); ++next) {
            const Notes& notes = notes_[next];
            for (const Notes::Key& key : notes.keys) {
                const bool touches_above = key.paragraph == 0 && next > 0;
                const bool touches_below = key.paragraph == notes.paragraph && next < entries_.size();
                const bool is_for_next = touches_above != touches_below ? touches_below : keys_come_first;
                if (is_for_next) entries_[next].title = key.title;
                if (!is_for_next && next > 0 && &key == notes.keys.data())
                    entries_[next - 1].title = key.title;
            }
        }
    }

    std::vector<PackEntry> entries_;
    std::vector<Notes> notes_{1}; ///< Before each entry, and after the last.
    PackEntry open_;
};

} // namespace

std::vector<Level> read_sok_file(std::string_view text) {
    return levels_from(SokReader{}.read(text));
}

} // namespace sokoban
