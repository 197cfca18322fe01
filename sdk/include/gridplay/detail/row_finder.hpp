#pragma once

#include <gridplay/cell.hpp>
#include <gridplay/detail/row_reader.hpp>
#include <gridplay/detail/table_markup.hpp>

#include <set>

// Tells a board's rows from the titles, comments and borders round them. A damaged row must never pass for a
// title, since dropping it would quietly give another board.
namespace gridplay::detail {

inline bool is_wordy(char c) {
    return is_letter(c) || static_cast<unsigned char>(c) >= 0x80;
}

inline bool has_word(std::string_view text) {
    return std::search_n(text.begin(), text.end(), 3, true, [](char c, bool) { return is_wordy(c); }) !=
           text.end();
}

inline bool is_border(std::string_view text) {
    return text.find_first_not_of("+-=_:| \t") == std::string_view::npos &&
           text.find_first_of("-=_") != std::string_view::npos;
}

/// The commonest length among the rows that read cleanly.
inline std::size_t usual_length(const std::vector<Row>& rows) {
    std::map<std::size_t, int> votes;
    std::size_t usual = 0;
    for (const Row& row : rows) {
        if (row.wrong_cells > 0) continue;
        const int count = ++votes[row.filled_length()];
        if (count > votes[usual]) usual = row.filled_length();
    }
    return usual;
}

class RowFinder {
public:
    RowFinder(Marks& marks, bool compact, Size max)
        : marks_(&marks),
          most_cells_(static_cast<std::size_t>((max.width + 2) * (max.height + 2)) * 2 + 4096),
          most_rows_(static_cast<std::size_t>(std::min(max.area(), 1 << 16) + max.height) + 4096),
          reader_(marks, compact, most_cells_), max_(max) {}

    std::vector<Row> find(std::string_view text) {
        std::optional<std::string> plain = rows_from_html(text);
        if (!plain) plain = rows_from_nested_list(text);
        if (plain) text = *plain;
        for (int line = 1; !text.empty(); ++line) add_line(take_until(text, '\n'), line);

        split_lone_row();
        drop_borders();
        drop_prose();
        return std::move(rows_);
    }

private:
    void add_line(std::string_view text, int line) {
        text = without_comment(text);
        // A spreadsheet quotes a cell that holds a whole row or board.
        if (std::count(text.begin(), text.end(), '"') == 2 && unquoted(text) != trim(text))
            text = unquoted(text);
        if (text.find_first_not_of(" \t,;|\"") == std::string_view::npos) return;
        if (text.find_first_of("[]{}()") == std::string_view::npos) return add_rows(text, line);
        add_rows(without_brackets(text), line);
    }

    std::string_view without_comment(std::string_view text) const {
        const std::string_view start = trim(text);
        if (start.starts_with("//") || start.starts_with("```") || start.starts_with('%') ||
            start.starts_with("[,1]"))
            return {};
        if (start.starts_with('#') && marks_->id_of("#") == Marks::wrong) return {};
        const std::size_t comment =
            start.starts_with("# ") ? 0 : std::min(text.find(" # "), text.find(" //"));
        if (comment == std::string_view::npos || !has_word(text.substr(comment))) return text;
        // '#' may be a cell, and then only the words after the last one are a comment.
        const std::string_view kept = text.substr(0, comment);
        if (text[comment + 1] == '/' || marks_->id_of("#") == Marks::wrong) return kept;
        if (reader_.read(text, 0).wrong_cells == 0) return text;
        return comment > 0 ? text.substr(0, text.rfind(" # ")) : kept;
    }

    void add_rows(std::string_view text, int line) {
        const std::size_t colon = text.find(':');
        const bool labelled =
            colon != std::string_view::npos && !is_border(text) && !trim(text.substr(colon + 1)).empty();
        std::string_view rest = labelled ? text.substr(colon + 1) : text;
        if (labelled && reader_.read(rest.substr(0, rest.find('/')), line).wrong_cells > 0) rest = text;

        // A slash in a title, as in a date, doesn't start a row.
        const bool slashed = rest.find('/') != std::string_view::npos;
        const bool split_at_slashes =
            slashed &&
            (!has_word(rest) || reader_.read(rest.substr(0, rest.find('/')), line).wrong_cells == 0);
        const bool lost_label = rest.size() != text.size();
        while (!rest.empty()) {
            const std::string_view part = split_at_slashes ? take_until(rest, '/') : std::exchange(rest, {});
            if (trim(part).empty()) continue;
            add(reader_.read(part, line));
            rows_.back().labelled = lost_label;
        }
    }

    void add(Row row) {
        cells_ += row.cells.size();
        if (rows_.size() == most_rows_ || cells_ > most_cells_) {
            throw Error(
                concat("line ", row.line, ": the board is too large; its size may be at most ", max_));
        }
        rows_.push_back(std::move(row));
    }

    /// On one line, rows may be divided by ';' or '|', or by anything if their cells touch: "1 2; 3 0", "01
    /// 10".
    void split_lone_row() {
        const auto is_clean = [](const Row& row) { return row.wrong_cells == 0; };
        const auto lone = std::find_if(rows_.begin(), rows_.end(), is_clean);
        if (std::count_if(rows_.begin(), rows_.end(), is_clean) != 1) return;
        const Row whole = *lone;
        const bool by_runs = reader_.is_several_runs(whole.text);
        const char divider = whole.text.find(';') != std::string::npos ? ';' : '|';
        if (!by_runs && (field_separator(whole.text) || whole.text.find(divider) == std::string::npos))
            return;

        const std::vector<Row> after(lone + 1, rows_.end());
        rows_.erase(lone, rows_.end());
        cells_ = 0;
        const auto add_part = [&](std::string_view part) {
            if (!trim(part).empty()) add(reader_.read(part, whole.line));
        };
        if (by_runs) for_each_word(whole.text, add_part);
        for (std::string_view rest = whole.text; !by_runs && !rest.empty();)
            add_part(take_until(rest, divider));
        rows_.insert(rows_.end(), after.begin(), after.end());
    }

    /// "-----" is a row of cells only if the other rows leave room for a dash to mean something.
    void drop_borders() {
        const auto is_border_row = [](const Row& row) { return is_border(row.text); };
        if (std::none_of(rows_.begin(), rows_.end(), is_border_row)) return;
        std::vector<bool> used(marks_->texts().size());
        for (const Row& row : rows_) {
            if (is_border(row.text) || row.wrong_cells > 0) continue;
            for (const Marks::Id id : row.cells) used[id] = id != Marks::blank;
        }
        const bool one_mark_so_far = std::count(used.begin(), used.end(), true) <= 1;
        std::erase_if(rows_, [&](const Row& row) {
            const auto is_used = [&](Marks::Id id) { return id == Marks::blank || used[id]; };
            return is_border(row.text) &&
                   (row.wrong_cells > 0 ||
                    !(one_mark_so_far || std::all_of(row.cells.begin(), row.cells.end(), is_used)));
        });
    }

    void drop_prose() {
        // "Level: 10" above a grid is a title, but "Row 1: 0 1" is a row if they all are like that.
        const bool labels_are_titles = std::any_of(
            rows_.begin(), rows_.end(), [](const Row& row) { return row.wrong_cells == 0 && !row.labelled; });
        const std::size_t usual = usual_length(rows_);
        const auto is_prose = [&](const Row& row) {
            if (row.wrong_cells == 0)
                return row.labelled && labels_are_titles && row.filled_length() != usual;
            const std::size_t length = row.filled_length();
            const std::size_t filled =
                row.cells.size() -
                static_cast<std::size_t>(std::count(row.cells.begin(), row.cells.end(), Marks::blank));
            const bool mostly_cells = 2 * row.wrong_cells < filled;
            const bool holds_a_row =
                usual > 2 && std::search_n(row.cells.begin(), row.cells.end(), usual, Marks::wrong,
                                           std::greater{}) != row.cells.end();
            if (has_word(row.text)) return !holds_a_row && (!mostly_cells || length != usual);
            if (std::any_of(row.text.begin(), row.text.end(), is_wordy))
                return !mostly_cells && (length != usual || row.wrong_cells == filled);
            return length != usual && usual > 0 && !mostly_cells;
        };
        if (std::all_of(rows_.begin(), rows_.end(), is_prose)) return;
        rows_.erase(rows_.begin(), std::find_if_not(rows_.begin(), rows_.end(), is_prose));
        rows_.erase(std::find_if_not(rows_.rbegin(), rows_.rend(), is_prose).base(), rows_.end());
    }

    Marks* marks_;
    std::size_t most_cells_;
    std::size_t most_rows_;
    RowReader reader_;
    Size max_;
    std::vector<Row> rows_;
    std::size_t cells_ = 0;
};

} // namespace gridplay::detail
