// The `.non` format: "width N", "height N", and then "rows" and "columns", each with one clue a line. Lines
// that it doesn't define are ignored, and a letter after a run names its colour.

#include "clue_text.hpp"
#include "notation.hpp"

#include <functional>

namespace nonogram {

namespace {

class NonReader {
public:
    Board read(std::string_view text) {
        for (int line = 1; !text.empty(); ++line) read_line(trim(take_until(text, '\n')), line);
        if (columns_.heading_line == 0 && rows_.heading_line == 0) throw Error(what_it_is_instead());
        const Size size{count_of(columns_, "columns"), count_of(rows_, "rows")};
        require_size(size, {1, 1}, largest);
        Board board{size, layers};
        int lines_read = 0;
        for (const Section* section : {&columns_, &rows_}) {
            for (const ClueLine& clue : section->clues) {
                try {
                    const Line line = Line::numbered(lines_read++, size);
                    set_clue(board, line, read_clue(without_colour(clue.text), line));
                } catch (const Error& error) {
                    throw Error(concat("line ", clue.number, ": ", error.what()));
                }
            }
        }
        return board;
    }

private:
    struct ClueLine {
        int number;
        std::string_view text;
    };

    struct Section {
        std::optional<int> declared;
        int heading_line = 0;
        int first_line_without_runs = 0; ///< Not counting comments.
        std::vector<ClueLine> clues;
    };

    void read_line(std::string_view text, int line) {
        if (first_line_.empty()) first_line_ = text;
        if (text.starts_with("====") && rows_.heading_line != 0)
            throw Error(concat("line ", line, ": this is a .nonpack bundle of several puzzles; give one"));
        const std::string_view keyword = text.substr(0, text.find_first_of(" \t:"));
        const std::string_view value = trim(text.substr(std::min(keyword.size() + 1, text.size())));
        const auto is = [keyword](std::string_view word) { return equal_ignoring_case(keyword, word); };
        if (is("width") || is("height")) {
            declare(is("width") ? columns_ : rows_, value, line);
            open_ = nullptr;
        } else if (is("columns") || is("rows")) {
            open_ = is("columns") ? &columns_ : &rows_;
            if (!value.empty()) declare(*open_, value, line);
            // A heading with a count may stand alone, with the clues under a second one.
            if (std::any_of(open_->clues.begin(), open_->clues.end(), is_written))
                throw Error(
                    concat("line ", line, ": ", quote(keyword), " is there twice; a file holds one puzzle"));
            open_->clues.clear();
            open_->heading_line = line;
            open_->first_line_without_runs = 0;
            after_note_ = false;
        } else {
            read_clue_or_note(text, line);
        }
    }

    static void declare(Section& section, std::string_view count, int line) {
        section.declared = to_number(count);
        if (!section.declared) throw Error(concat("line ", line, ": ", quote(count), " is not a number"));
    }

    /// A clue with a slip in it must not pass for a note, so a note has a word or no digit.
    void read_clue_or_note(std::string_view text, int line) {
        constexpr std::size_t most_lines = 1000;
        if (text == "-" || text == "[]") text = "0";
        const bool is_comment = text.starts_with('#') || text.starts_with(';');
        if (!text.empty()) {
            const auto both_letters = [](char a, char b) { return is_letter(a) && is_letter(b); };
            const bool has_word = std::adjacent_find(text.begin(), text.end(), both_letters) != text.end();
            after_note_ = is_comment || (!is_digit(text.front()) &&
                                         (has_word || std::none_of(text.begin(), text.end(), is_digit)));
        }
        const bool has_no_runs = text.empty() ? !after_note_ : after_note_ && !is_comment;
        if (open_ != nullptr && has_no_runs && open_->first_line_without_runs == 0)
            open_->first_line_without_runs = line;
        // After a note, a blank line is only spacing.
        if (open_ != nullptr && !after_note_ && open_->clues.size() < most_lines)
            open_->clues.push_back({line, text});
    }

    std::string what_it_is_instead() const {
        if (first_line_.starts_with('<'))
            return "this is XML, such as webpbn's, which isn't read; export it as .non";
        if (first_line_.starts_with("#d"))
            return "this is Olšák's .g format, which isn't read; export it as .non";
        if (first_line_.find_first_not_of("0123456789 \t") == std::string_view::npos)
            return "this looks like a .nin, .mk or .cwd file, which doesn't say whether rows come first; "
                   "export it as .non";
        return "expected a Pattern ID such as 2x2:/2/1/1, or a .non file with 'rows' and 'columns'";
    }

    /// One colour, whatever its name, is black and white.
    std::string without_colour(std::string_view clue) {
        std::string plain;
        for (std::size_t at = 0; at < clue.size(); ++at) {
            plain += clue[at];
            const char next = at + 1 < clue.size() ? clue[at + 1] : ' ';
            if (!is_digit(clue[at]) || is_digit(next) || plain == "0") continue;
            const char colour = is_letter(next) ? clue[++at] : ' ';
            if (std::exchange(colour_, colour).value_or(colour) != colour)
                throw Error(concat(quote(clue), " brings in a second colour, and only one can be played"));
        }
        return plain;
    }

    static bool is_written(const ClueLine& clue) { return !clue.text.empty(); }

    /// With no count to go by, a line with no runs among the clues may be an empty one.
    static void require_no_hidden_clue(const Section& section, std::string_view name) {
        const auto last = std::find_if(section.clues.rbegin(), section.clues.rend(), is_written);
        if (last == section.clues.rend() || section.first_line_without_runs == 0 ||
            section.first_line_without_runs > last->number)
            return;
        throw Error(
            concat("line ", section.first_line_without_runs,
                   " could be an empty clue, or only spacing or a note; write 0 for an empty clue, or give "
                   "the number of ",
                   name));
    }

    /// A blank line is an empty clue only if it is needed to make up the number.
    static int count_of(Section& section, std::string_view name) {
        std::vector<ClueLine>& clues = section.clues;
        const auto written = std::count_if(clues.begin(), clues.end(), is_written);
        if (!section.declared) require_no_hidden_clue(section, name);
        const std::ptrdiff_t wanted = section.declared.value_or(written);
        if (written == wanted) std::erase_if(clues, std::not_fn(is_written));
        while (std::ssize(clues) > wanted && !clues.empty() && !is_written(clues.back())) clues.pop_back();
        if (section.heading_line == 0) throw Error(concat("there is no '", name, "' section"));
        if (std::ssize(clues) != wanted)
            throw Error(concat("line ", section.heading_line, ": there are ", clues.size(), " clues for ",
                               wanted, ' ', name));
        return static_cast<int>(wanted);
    }

    Section columns_;
    Section rows_;
    Section* open_ = nullptr;
    bool after_note_ = false;
    std::optional<char> colour_;
    std::string_view first_line_;
};

} // namespace

Board read_non_file(std::string_view text) {
    return NonReader{}.read(text);
}

} // namespace nonogram
