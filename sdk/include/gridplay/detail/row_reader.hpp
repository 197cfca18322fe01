#pragma once

#include <gridplay/error.hpp>
#include <gridplay/text.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>

// Cuts one line into cells, whatever separates them.
namespace gridplay::detail {

/// Numbers each different way that a cell is written, so that a huge board costs two bytes a cell.
class Marks {
public:
    using Id = std::uint16_t;
    static constexpr Id blank = 0;
    static constexpr Id wrong = 1;

    explicit Marks(std::function<bool(std::string_view)> is_cell) : is_cell_(std::move(is_cell)) {}

    Id id_of(std::string_view mark) {
        if (mark.empty()) return blank;
        if (mark.size() > 1) return look_up(mark);
        Id& known = single_bytes_[static_cast<unsigned char>(mark.front())];
        if (known == blank) known = look_up(mark);
        return known;
    }

    const std::vector<std::string>& texts() const { return texts_; }
    bool blank_is_cell() const { return is_cell_(""); }

private:
    Id look_up(std::string_view mark) {
        if (const auto found = ids_.find(mark); found != ids_.end()) return found->second;
        if (mark.size() > 64 || !is_cell_(mark)) return wrong;
        if (texts_.size() > UINT16_MAX)
            throw Error("the board is too large: it has over 65,000 different cells");
        texts_.emplace_back(mark);
        return ids_[texts_.back()] = static_cast<Id>(texts_.size() - 1);
    }

    std::function<bool(std::string_view)> is_cell_;
    std::vector<std::string> texts_{"", ""};
    std::map<std::string, Id, std::less<>> ids_;
    std::array<Id, 256> single_bytes_{};
};

struct Row {
    std::string text;
    int line = 0;
    std::vector<Marks::Id> cells{};
    std::size_t wrong_cells = 0;
    std::string first_wrong{};
    bool labelled = false; ///< It began with something like "Row 1:".

    /// Cells up to the last that isn't blank.
    std::size_t filled_length() const {
        return static_cast<std::size_t>(
            cells.rend() -
            std::find_if(cells.rbegin(), cells.rend(), [](auto id) { return id != Marks::blank; }));
    }
};

inline constexpr std::string_view cell_separators = " \t,;|";

inline std::string_view unquoted(std::string_view field) {
    field = trim(field);
    const bool quoted =
        field.size() >= 2 && (field.front() == '"' || field.front() == '\'') && field.back() == field.front();
    return quoted ? trim(field.substr(1, field.size() - 2)) : field;
}

template <typename Visit>
void for_each_word(std::string_view line, Visit visit) {
    for (std::size_t at = line.find_first_not_of(cell_separators); at != std::string_view::npos;) {
        const std::size_t end = std::min(line.find_first_of(cell_separators, at), line.size());
        visit(line.substr(at, end - at));
        at = line.find_first_not_of(cell_separators, end);
    }
}

/// The one character that separates this line's fields, where two in a row mean a blank cell.
inline std::optional<char> field_separator(std::string_view line) {
    for (const char separator : {'|', ';', ',', '\t'}) {
        if (line.find(separator) == std::string_view::npos) continue;
        for (std::string_view rest = line; !rest.empty();) {
            if (unquoted(take_until(rest, separator)).find_first_of(cell_separators) !=
                std::string_view::npos) {
                return std::nullopt;
            }
        }
        return separator;
    }
    return std::nullopt;
}

template <typename Visit>
void for_each_field(std::string_view line, Visit visit) {
    const std::optional<char> separator = field_separator(line);
    if (!separator) return for_each_word(line, [&](std::string_view word) { visit(unquoted(word)); });
    const bool ends_blank = line.back() == *separator;
    while (!line.empty()) visit(unquoted(take_until(line, *separator)));
    if (ends_blank) visit(std::string_view{});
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

    Row read(std::string_view text, int line) const {
        Row row{std::string{text}, line};
        const Fields fields = survey(text);
        const bool by_character = compact_ && fields.count > 0 && fields.runs == fields.count;
        for_each_field(text, [&](std::string_view field) {
            if (!by_character) return add(row, field);
            while (!field.empty()) {
                const std::string_view character = first_character(field);
                add(row, character);
                field.remove_prefix(character.size());
            }
        });
        return row;
    }

    /// Whether the line is several runs of cells, as "010 111 010" is.
    bool is_several_runs(std::string_view text) const {
        const Fields fields = survey(text);
        return compact_ && fields.count > 1 && fields.runs == fields.count;
    }

private:
    struct Fields {
        std::size_t count = 0;
        std::size_t runs = 0; ///< Fields of several characters that aren't one cell.
    };

    Fields survey(std::string_view text) const {
        Fields fields;
        std::size_t decimals = 0;
        for_each_field(text, [&](std::string_view field) {
            if (field.empty()) return;
            ++fields.count;
            if (first_character(field) == field || marks_->id_of(field) != Marks::wrong) return;
            ++fields.runs;
            if (whole_number_in(field)) ++decimals;
        });
        if (decimals > 1 && decimals == fields.count) fields.runs = 0;
        return fields;
    }

    void add(Row& row, std::string_view field) const {
        Marks::Id id = marks_->id_of(field);
        if (id == Marks::wrong) {
            if (const auto whole = whole_number_in(field)) id = marks_->id_of(*whole);
        }
        if (id == Marks::wrong && row.wrong_cells++ == 0) row.first_wrong = field.substr(0, 64);
        if (row.cells.size() == most_cells_)
            throw Error(concat("line ", row.line, " is too long for a board of this puzzle"));
        row.cells.push_back(id);
    }

    Marks* marks_;
    bool compact_;
    std::size_t most_cells_;
};

} // namespace gridplay::detail
