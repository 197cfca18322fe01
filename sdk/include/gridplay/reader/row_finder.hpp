#pragma once

#include <gridplay/reader/grid_form.hpp>
#include <gridplay/reader/line_kinds.hpp>
#include <gridplay/reader/table_markup.hpp>

// Tells a board's rows from the titles, comments, borders and headings round them. A line that could be a row
// is always kept, since dropping it would quietly give another board.
namespace gridplay::detail {

class RowFinder {
public:
    RowFinder(Marks& marks, const GridForm& form)
        : marks_(&marks), max_(form.max),
          most_cells_(static_cast<std::size_t>((max_.width + 2) * (max_.height + 2)) * 2 + 4096),
          most_rows_(static_cast<std::size_t>(std::min(max_.area(), 1 << 16) + max_.height) + spare_lines),
          reader_(marks, form.compact, most_cells_),
          may_have_many_blanks_(marks.blank_is_cell() && !form.distinct) {}

    SortedLines find(std::string_view text) {
        const std::optional<MarkedUpRows> list = rows_from_markup(text);
        if (list) {
            require_no_rows_beside(*list);
            text = list->rows;
        }
        for (int line = 1; !text.empty(); ++line) add_line(take_until(text, '\n'), line);
        drop_headings();
        split_lone_row();
        drop_what_is_no_row();
        sorted_.rows = std::move(rows_);
        std::sort(sorted_.borders.begin(), sorted_.borders.end());
        return std::move(sorted_);
    }

private:
    /// For titles and margins, beyond what the largest board needs.
    static constexpr std::size_t spare_lines = 4096;

    /// The list may be only a goal or a solution, beside a board that is written plainly.
    void require_no_rows_beside(const MarkedUpRows& list) {
        int rows = 0;
        for (std::string_view text : {list.before, list.after}) {
            while (!text.empty() && sorted_.beside_list.size() < spare_lines) {
                const std::string_view line = take_until(text, '\n').substr(0, most_cells_);
                sorted_.beside_list.push_back(reader_.read(line.substr(line.find(':') + 1), 0));
                rows += rows_on(line);
                if (rows > 1)
                    throw Error(concat("beside the list there seems to be another board, with ",
                                       quote(trim(line)), "; give one"));
            }
        }
    }

    /// 0, 1, or 2 for a line that is a board by itself. A label with a few cells is only a field, as JSON's
    /// "size": [4, 4] is.
    int rows_on(std::string_view line) const {
        const bool is_labelled = line.find(':') != std::string_view::npos;
        std::string_view rest = line.substr(line.find(':') + 1);
        const Row first = reader_.read(take_until(rest, '/'), 0);
        if (!first.reads() || first.filled() < 2 || is_ruler(line)) return 0;
        const std::size_t fewest_in_a_flat_list = is_labelled ? 6 : 4;
        if (starts_with_a_row(rest) || first.filled() >= fewest_in_a_flat_list) return 2;
        return is_labelled ? 0 : 1;
    }

    void add_line(std::string_view text, int line) {
        // A spreadsheet quotes a cell that holds a whole row or board.
        if (std::count(text.begin(), text.end(), '"') == 2 && unquoted(text) != trim(text))
            text = unquoted(text);
        const std::string plain = without_brackets(without_end_comment(text));
        if (plain.starts_with('|') && first_barred_line_ == 0) {
            first_barred_line_ = line;
            may_be_markdown_ = reader_.read(plain, line).cut == Cut::fields;
        }
        // In a table of single cells, "---" is none.
        if (may_be_markdown_ && line == first_barred_line_ + 1 && is_ruler(plain) &&
            plain.find("--") != std::string::npos)
            return sorted_.borders.push_back(line);
        if (plain.find_first_not_of(" \t,;|\"") == std::string_view::npos) return add_empty(plain, line);

        const std::size_t colon = is_ruler(plain) ? std::string_view::npos : plain.find(':');
        const std::string_view after_label = std::string_view{plain}.substr(colon + 1);
        const bool labelled =
            colon != std::string_view::npos && !is_comment(plain) && starts_with_a_row(after_label);
        const std::string_view label = trim(std::string_view{plain}.substr(0, colon));
        if (labelled) require_plain_label(label, after_label, line);
        std::string_view rest = labelled ? after_label : plain;
        // A slash in a title, as in a date, doesn't start a row.
        const bool slashed =
            rest.find('/') != std::string_view::npos && !is_comment(rest) &&
            (starts_with_a_row(rest) || (!has_word(rest) && rest.find("N/A") == std::string_view::npos));
        while (!rest.empty()) {
            const std::string_view part = slashed ? take_until(rest, '/') : std::exchange(rest, {});
            if (trim(part).empty()) continue;
            Row& row = add(reader_.read(part, line));
            if (labelled) row.label = label.substr(0, 64);
            row.shares_line = slashed;
        }
    }

    void add_empty(std::string_view text, int line) {
        if (text.empty()) return;
        sorted_.has_more_empty =
            sorted_.has_more_empty || sorted_.empty.size() == spare_lines || text.size() > most_cells_;
        if (!sorted_.has_more_empty) sorted_.empty.push_back(reader_.read(text, line));
    }

    /// A label only names what follows, so it can't be a rule or a board itself.
    void require_plain_label(std::string_view label, std::string_view after_label, int line) const {
        if (label.find('=') != std::string_view::npos)
            throw Error(concat("line ", line, ": ", quote(label), " is not a rule of this puzzle"));
        const bool has_rows = label.find('/') != std::string_view::npos;
        const Row before = reader_.read(take_until(label, '/'), line);
        const Row after = reader_.read(take_until(after_label, '/'), line);
        const bool is_mostly_cells = before.filled() > 4 * before.wrong;
        if (is_mostly_cells && (has_rows || before.filled() >= std::max<std::size_t>(3, after.filled())))
            throw Error(concat("line ", line, " has cells on both sides of its ':'; give one board"));
    }

    bool starts_with_a_row(std::string_view text) const {
        const Row first = reader_.read(take_until(text, '/'), 0);
        return first.reads() && first.filled() > 0;
    }

    bool is_comment(std::string_view text) const {
        text = trim(text);
        if (text.starts_with('#') && marks_->id_of("#") != Marks::wrong)
            return text.starts_with("# ") && has_word(text);
        return text.starts_with("//") || text.starts_with("```") || text.starts_with('#') ||
               (text.starts_with('%') && marks_->id_of("%") == Marks::wrong);
    }

    std::string_view without_end_comment(std::string_view text) const {
        const std::size_t start = std::min(text.rfind(" # "), text.find(" //"));
        const bool has_comment =
            start != std::string_view::npos && has_word(text.substr(start)) && !reader_.read(text, 0).reads();
        return has_comment ? text.substr(0, start) : text;
    }

    Row& add(Row row) {
        cells_ += row.cells.size();
        if (rows_.size() == most_rows_ || cells_ > most_cells_)
            throw Error(
                concat("line ", row.line, ": the board is too large; its size may be at most ", max_));
        return rows_.emplace_back(std::move(row));
    }

    /// Spreadsheets and data frames name their columns along the top, and may number their rows down the
    /// side.
    void drop_headings() {
        const auto heading =
            std::find_if(rows_.begin(), rows_.end(), [](const Row& row) { return counts_up(row.text); });
        const auto is_a_row = [&](const Row& row) {
            const bool is_size_line =
                &row == &*std::prev(heading) && row.cut != Cut::fields && size_stated_by(row);
            return row.reads() && !is_size_line;
        };
        if (rows_.end() - heading < 3 || heading->margin() + heading->filled() != heading->length() ||
            std::any_of(rows_.begin(), heading, is_a_row))
            return;
        std::string labels;
        std::vector<Row> unlabelled{rows_.begin(), heading};
        bool corner_is_empty = heading->text.find_first_not_of(cell_separators) > 0;
        for (auto row = heading + 1; row != rows_.end() && corner_is_empty; ++row) {
            std::string_view rest = row->text;
            const std::string_view label = take_word(rest);
            if (is_ruler(row->text) || is_comment(row->text) || (has_word(label) && !row->reads())) {
                unlabelled.push_back(*row);
                continue;
            }
            corner_is_empty = row->margin() < heading->margin() ||
                              (row->margin() == 0 && row->length() == heading->length() + 1);
            labels += concat(label, ' ');
            if (row->cut == Cut::fields && !is_framed(row->text))
                take_until(rest, *field_separator(row->text));
            unlabelled.push_back(reader_.read(rest, row->line));
        }
        if (corner_is_empty && counts_up(labels)) {
            sorted_.heading = heading->line;
            rows_ = std::move(unlabelled);
        } else if (!heading->reads() && std::none_of(heading->text.begin(), heading->text.end(), is_digit)) {
            if (corner_is_empty && !labels.empty())
                throw Error(concat("line ", heading->line,
                                   " names the columns, but the rows' names below its empty "
                                   "corner don't count up from 0, 1 or A"));
            sorted_.heading = heading->line;
            rows_.erase(heading);
        }
    }

    /// On one line, rows may be divided by ';' or '|', as in "1 2; 3 0", or by anything if their cells touch.
    void split_lone_row() {
        const auto reads = [](const Row& row) { return row.reads(); };
        if (std::count_if(rows_.begin(), rows_.end(), reads) != 1) return;
        const auto lone = std::find_if(rows_.begin(), rows_.end(), reads);
        if (lone->cut == Cut::fields) return;
        const Row whole = std::move(*lone);
        const std::vector<Row> below(lone + 1, rows_.end());
        rows_.erase(lone, rows_.end());
        cells_ = 0;
        const char divider = whole.text.find(';') != std::string::npos ? ';' : '|';
        for (std::string_view rest = whole.text; !rest.empty();) {
            const std::string_view part =
                whole.cut == Cut::characters ? take_word(rest) : take_until(rest, divider);
            if (!trim(part).empty()) add(reader_.read(part, whole.line)).label = whole.label;
        }
        rows_.insert(rows_.end(), below.begin(), below.end());
    }

    std::size_t cells_on_lines(bool with_labels) const {
        std::size_t cells = 0;
        for (const Row& row : rows_) {
            if (row.reads() && row.label.has_value() == with_labels) cells += row.cells.size();
        }
        return cells;
    }

    void drop_what_is_no_row() {
        // Other lines are compared with the longest that is surely a row.
        const bool rows_have_labels = cells_on_lines(true) > cells_on_lines(false);
        const auto sureness = [rows_have_labels](const Row& row) {
            return std::tuple{row.reads(), !is_ruler(row.text), row.label.has_value() == rows_have_labels,
                              row.filled() - row.wrong};
        };
        const auto surest = std::max_element(rows_.begin(), rows_.end(), [&](const Row& a, const Row& b) {
            return sureness(a) < sureness(b);
        });
        if (surest == rows_.end()) return;
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): erasing moves the rows
        const Row model = *surest;
        std::vector<Row> kept;
        for (Row& row : rows_) {
            const bool is_other = row.line != model.line;
            if (is_other && is_ruler(row.text) && !row.shares_line && is_border(row, model)) {
                sorted_.borders.push_back(row.line);
            } else if (is_other && is_comment(row.text) && !is_as_long_as_a_row(row, model)) {
                sorted_.notes.push_back(std::move(row));
            } else {
                kept.push_back(std::move(row));
            }
        }
        const auto is_kept = [&](const Row& row) {
            return row.line == model.line || could_be_a_row(row, model);
        };
        const auto first = std::find_if(kept.begin(), kept.end(), is_kept);
        const auto last = std::find_if(kept.rbegin(), kept.rend(), is_kept).base();
        sorted_.notes.insert(sorted_.notes.end(), kept.begin(), first);
        sorted_.notes.insert(sorted_.notes.end(), last, kept.end());
        rows_.assign(std::make_move_iterator(first), std::make_move_iterator(last));
    }

    /// A line of dashes that reads as cells is a row, unless it is far too long, or is Markdown's among rows
    /// that have no use for another mark.
    bool is_border(const Row& ruler, const Row& model) const {
        if (!ruler.reads()) return ruler.filled() != model.filled() || 2 * ruler.wrong >= ruler.filled();
        std::set<Marks::Id> marks{model.cells.begin(), model.cells.end()};
        const bool has_blanks = marks.erase(Marks::blank) > 0;
        if (ruler.filled() > std::max(model.cells.size(), model.filled() + 1) &&
            ruler.cut == Cut::characters && model.cut != Cut::characters)
            return true;
        if (marks.contains(ruler.cells[ruler.margin()])) return false;
        const bool is_markdown = ruler.line == first_barred_line_ + 1 && ruler.text.starts_with('|') &&
                                 (marks.size() > 1 || has_blanks);
        return is_markdown || ruler.filled() > model.filled() + 1;
    }

    /// Among a spreadsheet's empty cells, a row may have just one mark. A title has words in its first field,
    /// and no mark in the others.
    bool has_a_rows_fields(const Row& line, const Row& model) const {
        if (!may_have_many_blanks_ || model.cut != Cut::fields) return false;
        const char separator = *field_separator(model.text);
        const auto separators_in = [separator](const Row& row) {
            return std::count(row.text.begin(), row.text.end(), separator);
        };
        if (separators_in(line) != separators_in(model)) return false;
        std::string_view other_fields = line.text;
        const std::string_view first_field = unquoted(take_until(other_fields, separator));
        const Row others = reader_.read(other_fields, line.line, false);
        return !has_word(first_field) || others.wrong < others.filled();
    }

    Row cut_like(const Row& model, const Row& row) const {
        return reader_.read(row.text, row.line, model.cut == Cut::characters);
    }

    /// Whether the line has a row's number of cells, and isn't plainly prose: a slip tends to repeat, as in
    /// "NaN NaN 1" or "OIIO", and the words of a title differ.
    bool is_as_long_as_a_row(const Row& line, const Row& model) const {
        if (has_a_rows_fields(line, model)) return true;
        const Row row = cut_like(model, line);
        // The count of filled cells says nothing where most may be empty.
        if (may_have_many_blanks_ && model.filled() < model.cells.size()) return false;
        if (row.filled() != model.filled() && row.length() != model.length()) return false;
        const std::size_t right = row.filled() - row.wrong;
        const bool varied = row.wrong > 1 && row.wrong_kinds.size() == std::min<std::size_t>(row.wrong, 3);
        if (!varied || std::none_of(row.text.begin(), row.text.end(), is_wordy)) return true;
        if (right == 0) return false;
        return !has_word(row.text) || row.cut == Cut::fields ||
               right + (row.cut == Cut::words ? 0 : 1) > row.wrong;
    }

    bool could_be_a_row(const Row& line, const Row& model) const {
        // "Level: 10" above a grid is a title, but "Row 1: 0 1" is a row if they all are like that.
        if (line.label && !model.label) return line.length() == model.length();
        const std::size_t colon = line.text.find(':');
        if (model.label && colon != std::string::npos)
            return is_as_long_as_a_row(reader_.read(line.text.substr(colon + 1), line.line), model);
        if (line.reads() || (line.shares_line && model.shares_line) || is_as_long_as_a_row(line, model))
            return true;
        const Row row = cut_like(model, line);
        const std::size_t right = row.filled() - row.wrong;
        const bool holds_a_row =
            model.filled() > 2 && std::search_n(row.cells.begin(), row.cells.end(), model.filled(),
                                                Marks::wrong, std::greater{}) != row.cells.end();
        const bool cells_are_words = std::none_of(model.text.begin(), model.text.end(), is_digit) &&
                                     model.cut != Cut::characters && has_word(model.text);
        const bool has_one_slip = row.cut == Cut::characters && right + 1 >= model.filled() && right > 1 &&
                                  trim(row.text).find(' ') == std::string_view::npos;
        return holds_a_row || has_one_slip ||
               (has_word(row.text) ? cells_are_words && right > 0 : right >= row.wrong);
    }

    Marks* marks_;
    Size max_;
    std::size_t most_cells_;
    std::size_t most_rows_;
    RowReader reader_;
    bool may_have_many_blanks_;
    std::vector<Row> rows_;
    SortedLines sorted_{};
    std::size_t cells_ = 0;
    int first_barred_line_ = 0; ///< Where a Markdown table would have its heading.
    bool may_be_markdown_ = false;
};

} // namespace gridplay::detail
