#pragma once

#include <gridplay/text/error.hpp>
#include <gridplay/text/text.hpp>
#include <gridplay/values/cell.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <set>

// Cuts one line into cells, whatever separates them.
namespace gridplay::detail {

/// Numbers each different way that a cell is written, so that a huge board costs two bytes a cell.
class Marks {
public:
    using Id = std::uint16_t;
    static constexpr Id blank = 0;
    static constexpr Id wrong = 1;

    using Test = std::function<bool(std::string_view)>;

    /// `means_blank` says whether a mark, such as '.', is the same cell as an empty field.
    Marks(Test is_cell, Test means_blank)
        : is_cell_(std::move(is_cell)), means_blank_(std::move(means_blank)) {}

    Id id_of(std::string_view mark) {
        if (mark.empty()) return blank;
        if (mark.size() > 1) return look_up(mark);
        Id& known = single_bytes_[static_cast<unsigned char>(mark.front())];
        if (known == blank) known = look_up(mark);
        return known;
    }

    const std::vector<std::string>& texts() const { return texts_; }
    bool blank_is_cell() const { return is_cell_(""); }
    bool means_blank(Id id) const { return id > wrong && means_blank_(texts_[id]); }

private:
    Id look_up(std::string_view mark) {
        if (const auto found = ids_.find(mark); found != ids_.end()) return found->second;
        if (mark.size() > 64 || !is_cell_(mark)) return wrong;
        if (texts_.size() > UINT16_MAX)
            throw Error("the board is too large: it has over 65,000 different cells");
        texts_.emplace_back(mark);
        return ids_[texts_.back()] = static_cast<Id>(texts_.size() - 1);
    }

    Test is_cell_;
    Test means_blank_;
    std::vector<std::string> texts_{"", ""};
    std::map<std::string, Id, std::less<>> ids_;
    std::array<Id, 256> single_bytes_{};
};

/// What a line's cells are: "0110", "0 1 1 0" or "0,1,,0". Only fields can be blank.
enum class Cut : std::uint8_t { characters, words, fields };

struct Row {
    std::string text;
    int line = 0;
    Cut cut = Cut::words;
    std::vector<Marks::Id> cells{};
    std::size_t wrong = 0;
    std::string first_wrong{};
    std::set<std::string> wrong_kinds{}; ///< The first three different ones.
    std::optional<std::string> label{};  ///< What came before a colon, such as "Row 1".
    bool shares_line = false;

    bool reads() const { return wrong == 0; }
    std::size_t filled() const {
        return cells.size() - static_cast<std::size_t>(std::count(cells.begin(), cells.end(), Marks::blank));
    }
    /// The blank cells at the start.
    std::size_t margin() const {
        return static_cast<std::size_t>(std::find_if(cells.begin(), cells.end(), std::identity{}) -
                                        cells.begin());
    }
    /// Without the blank cells at the end.
    std::size_t length() const {
        return static_cast<std::size_t>(cells.rend() -
                                        std::find_if(cells.rbegin(), cells.rend(), std::identity{}));
    }
};

/// Every line of a board's text, by what it has been taken for.
struct SortedLines {
    std::vector<Row> rows;
    std::vector<Row> notes{};       ///< Titles, comments and footers.
    std::vector<Row> beside_list{}; ///< The lines round a nested list.
    std::vector<Row> empty{};       ///< Nothing but spaces and separators, as a spreadsheet's empty row is.
    bool has_more_empty = false;    ///< Too many to keep.
    std::vector<int> borders{};     ///< By their numbers.
    int heading = 0;                ///< The line that names the columns, if one does.

    int borders_between(int above, int below) const {
        return static_cast<int>(std::lower_bound(borders.begin(), borders.end(), below) -
                                std::upper_bound(borders.begin(), borders.end(), above));
    }
};

inline constexpr std::string_view cell_separators = " \t,;|";

inline std::string_view unquoted(std::string_view field) {
    field = trim(field);
    const bool quoted =
        field.size() >= 2 && (field.front() == '"' || field.front() == '\'') && field.back() == field.front();
    return quoted ? trim(field.substr(1, field.size() - 2)) : field;
}

/// Removes and returns the next word, which is empty at the end.
inline std::string_view take_word(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(cell_separators), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(cell_separators));
    line.remove_prefix(word.size());
    return word;
}

/// A line of "4" or "4 4", as in a programming contest's input, or of "4x4".
inline std::optional<Size> size_stated_by(const Row& line) {
    std::string said;
    for (std::string_view rest = line.text, word; !(word = take_word(rest)).empty() && said.size() < 16;)
        said += concat(said.empty() ? "" : "x", word);
    return line.label ? std::nullopt : to_size(said);
}

/// The one character that separates this line's fields, if it has no other separator.
inline std::optional<char> field_separator(std::string_view line) {
    for (const char separator : {'|', ';', ',', '\t'}) {
        if (line.find(separator) == std::string_view::npos) continue;
        while (!line.empty()) {
            if (unquoted(take_until(line, separator)).find_first_of(cell_separators) !=
                std::string_view::npos)
                return std::nullopt;
        }
        return separator;
    }
    return std::nullopt;
}

/// Whether it has a bar at each end, which are a table's frame and divide no cells.
inline bool is_framed(std::string_view line) {
    line = trim(line);
    return line.size() > 1 && line.front() == '|' && line.back() == '|';
}

/// Numeric programs print 7 as "7.", "7.0" or "7.000e+00".
inline std::optional<std::string> whole_number_in(std::string_view field) {
    if (field.size() < 2 || field.size() > 32 || !is_digit(field.front()) ||
        field.find_first_of(".+") == std::string_view::npos)
        return std::nullopt;
    const std::optional<double> value = to_number<double>(field);
    if (!value || *value > 1e9 || *value != std::floor(*value)) return std::nullopt;
    return concat(static_cast<int>(*value));
}

class RowReader {
public:
    RowReader(Marks& marks, bool compact, std::size_t most_cells)
        : marks_(&marks), compact_(compact), most_cells_(most_cells) {}

    Row read(std::string_view text, int line) const { return read(text, line, is_in_runs(text)); }

    Row read(std::string_view text, int line, bool by_character) const {
        Row row{std::string{text}, line, by_character ? Cut::characters : Cut::words};
        if (const std::optional<char> separator = field_separator(text); separator && !by_character) {
            row.cut = Cut::fields;
            if (is_framed(text)) text = trim(text).substr(1, trim(text).size() - 2);
            const bool ends_in_a_blank = text.ends_with(*separator);
            while (!text.empty()) add(row, unquoted(take_until(text, *separator)));
            if (ends_in_a_blank) add(row, "");
        }
        for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
            word = unquoted(word);
            if (!by_character) add(row, word);
            for (; by_character && !word.empty(); word.remove_prefix(first_character(word).size()))
                add(row, first_character(word));
        }
        return row;
    }

private:
    /// Whether every word is several cells that touch, as in "010" or "010 111".
    bool is_in_runs(std::string_view text) const {
        std::size_t words = 0;
        std::size_t decimals = 0;
        const bool has_fields = text.find_first_of(",;\t") != std::string_view::npos;
        for (std::string_view word = take_word(text); compact_ && !word.empty(); word = take_word(text)) {
            word = unquoted(word);
            if (word.empty()) continue;
            if (first_character(word) == word || marks_->id_of(word) != Marks::wrong) return false;
            if (whole_number_in(word)) ++decimals;
            ++words;
        }
        // "1.0" alone is three cells, and in ",1.0," it is one.
        return decimals < words || (words == 1 && !has_fields);
    }

    void add(Row& row, std::string_view cell) const {
        if (row.cells.size() == most_cells_)
            throw Error(concat("line ", row.line, " is too long for a board of this puzzle"));
        Marks::Id id = marks_->id_of(cell);
        if (id == Marks::wrong) id = marks_->id_of(whole_number_in(cell).value_or(std::string{cell}));
        row.cells.push_back(id);
        if (id != Marks::wrong) return;
        if (row.wrong++ == 0) row.first_wrong = cell.substr(0, 64);
        if (row.wrong_kinds.size() < 3) row.wrong_kinds.emplace(cell.substr(0, 64));
    }

    Marks* marks_;
    bool compact_;
    std::size_t most_cells_;
};

} // namespace gridplay::detail
