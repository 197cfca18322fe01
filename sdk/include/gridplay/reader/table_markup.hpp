#pragma once

#include <gridplay/text/error.hpp>
#include <gridplay/text/text.hpp>

// Turns HTML tables and the nested lists of programming languages into one row a line.
namespace gridplay::detail {

constexpr bool is_opening(char c) {
    return c == '[' || c == '{' || c == '(';
}
constexpr bool is_closing(char c) {
    return c == ']' || c == '}' || c == ')';
}

inline bool is_tag(std::string_view tag, std::string_view name) {
    return equal_ignoring_case(tag.substr(0, tag.find_first_of(" \t\n>")), name);
}

/// A black cell, a picture or a form's field can be a clue, though the cell has no text.
inline bool draws_a_cell(std::string_view tag) {
    return is_tag(tag, "img") || tag.find("bgcolor") != std::string_view::npos ||
           tag.find("background") != std::string_view::npos || tag.find("value=") != std::string_view::npos;
}

inline std::string text_in_html(std::string_view content) {
    std::string text;
    while (!content.empty()) {
        const std::size_t blank = content.starts_with("&nbsp;") || content.starts_with("&#160;") ? 6 : 0;
        if (blank == 0) text += is_space(content.front()) ? ' ' : content.front();
        content.remove_prefix(std::max<std::size_t>(blank, 1));
    }
    return text;
}

inline std::optional<std::string> rows_from_html(std::string_view text) {
    std::string rows;
    int tables = 0;
    int row = 0;
    int column = 0;
    bool in_cell = false;
    bool has_text = false;
    bool is_drawn = false;
    while (text.find('<') != std::string_view::npos) {
        const std::string_view content = trim(take_until(text, '<'));
        const std::size_t length_before = rows.size();
        if (in_cell) rows += text_in_html(content);
        has_text = has_text || rows.size() > length_before;

        const std::string_view tag = take_until(text, '>');
        if (is_tag(tag, "table") && ++tables > 1) throw Error("there are several tables here; give one");
        const bool opens_cell = is_tag(tag, "td") || is_tag(tag, "th");
        const bool ends_cell = opens_cell || is_tag(tag, "/td") || is_tag(tag, "/th") || is_tag(tag, "tr") ||
                               is_tag(tag, "/table");
        if (ends_cell && in_cell && is_drawn && !has_text)
            throw Error(concat("row ", row, ", column ", column,
                               " of the table is shown by its colour or a picture; write a mark in it"));
        if (ends_cell) {
            in_cell = opens_cell;
            has_text = false;
            is_drawn = false;
        }
        is_drawn = is_drawn || draws_a_cell(tag);
        if (is_tag(tag, "tr")) {
            if (row++ > 0) rows += '\n';
            column = 0;
        }
        if (opens_cell && column++ > 0) rows += '\t';
    }
    return column > 0 || rows.find('\t') != std::string::npos ? std::optional{rows} : std::nullopt;
}

/// Where a list of lists opens: "[[", "{ {" or "[(".
inline std::size_t find_nested_list(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_opening(text[at])) continue;
        const std::size_t next = text.find_first_not_of(" \t\n", at + 1);
        if (next != std::string_view::npos && is_opening(text[next])) return at;
    }
    return std::string_view::npos;
}

/// Between its rows, a list of lists may have words such as "array" and "dtype=int64", and comments.
inline void require_no_loose_cell(std::string_view between_rows, std::ptrdiff_t rows_above) {
    between_rows = between_rows.substr(0, between_rows.find_first_of("#/%"));
    for (std::size_t at = 0; at < between_rows.size(); ++at) {
        const bool starts_a_word = at == 0 || between_rows[at - 1] == ',' || is_space(between_rows[at - 1]);
        if (starts_a_word && is_digit(between_rows[at]))
            throw Error(concat("after row ", rows_above, ", ", quote(trim(between_rows.substr(at))),
                               " is in no row of the list"));
    }
}

struct MarkedUpRows {
    std::string rows;
    std::string_view before{}; ///< The whole lines round them.
    std::string_view after{};
};

inline std::optional<MarkedUpRows> rows_from_nested_list(std::string_view text) {
    const std::size_t start = find_nested_list(text);
    if (start == std::string_view::npos) return std::nullopt;
    const std::string_view before = text.substr(0, text.substr(0, start).rfind('\n') + 1);
    text.remove_prefix(start);
    const Error several{"there are several boards here; give one, or use --batch"};
    // "array([[" opens three times, so the rows are the lists that hold no other.
    std::string rows;
    std::ptrdiff_t row_count = 0;
    std::size_t last_bracket = 0;
    int depth = 0;
    int brackets_closed = 0; // Since the last one opened, not counting those of calls.
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_opening(text[at]) && !is_closing(text[at])) continue;
        std::string_view passed = at == 0 ? "" : text.substr(last_bracket + 1, at - last_bracket - 1);
        const bool ends_a_row = is_opening(text[last_bracket]) && is_closing(text[at]);
        last_bracket = at;
        if (!ends_a_row) require_no_loose_cell(passed, row_count);
        if (is_opening(text[at])) {
            if (++depth > 4) throw Error("the lists are nested too deeply for a board");
            if (std::exchange(brackets_closed, 0) > 1) throw Error{several};
            continue;
        }
        if (text[at] != ')' || text.starts_with("((")) ++brackets_closed;
        if (ends_a_row) {
            passed = trim(passed);
            if (passed.ends_with(',')) passed.remove_suffix(1);
            // One list in a call, as in "array([1, 2\n3, 4])", keeps its own line breaks.
            const bool only_row = rows.empty() && text.find_first_of("[{(", at) == std::string_view::npos;
            for (const char c : passed) rows += c == '\n' && !only_row ? ' ' : c;
            rows += '\n';
            ++row_count;
        }
        if (--depth > 0) continue;
        if (find_nested_list(text.substr(at)) != std::string_view::npos) throw Error{several};
        return MarkedUpRows{rows, before, text.substr(std::min(text.find('\n', at), text.size()))};
    }
    throw Error(concat("a bracket is still open after row ", row_count));
}

inline std::optional<MarkedUpRows> rows_from_markup(std::string_view text) {
    if (const std::optional<std::string> table = rows_from_html(text)) return MarkedUpRows{*table};
    return rows_from_nested_list(text);
}

/// "row = [1, 2, 3];" becomes "1, 2, 3", "[ 1][ 2][  ]" becomes "| 1| 2|  |", and "(1 2), (3 0)" becomes
/// "1 2/3 0".
inline std::string without_brackets(std::string_view line) {
    const std::size_t open = line.find_first_of("[{(", line.find('=') + 1);
    if (open == std::string_view::npos) return std::string{line.substr(0, line.find_last_not_of("]})") + 1)};
    const std::string_view before = trim(line.substr(0, open));
    if (!before.empty() && !before.ends_with('=') && !before.ends_with(':') && open != before.size())
        return std::string{line};
    std::string plain;
    bool has_a_cell_in_each = false;
    for (line.remove_prefix(open + 1); !line.empty();) {
        const std::string_view group = line.substr(0, line.find_first_of("]})"));
        plain += group;
        line.remove_prefix(std::min(line.find_first_not_of(" \t,;]})", group.size()), line.size()));
        if (line.empty()) break;
        // R labels its columns "[,1]" and its rows "[1,]".
        if (!is_opening(line.front()) || group.starts_with(',')) {
            plain += ' ';
        } else {
            has_a_cell_in_each = trim(group).find_first_of(" ,") == std::string_view::npos;
            plain += has_a_cell_in_each ? '|' : '/';
        }
        if (is_opening(line.front())) line.remove_prefix(1);
    }
    return has_a_cell_in_each ? concat('|', plain, '|') : plain;
}

} // namespace gridplay::detail
