#pragma once

#include <gridplay/error.hpp>
#include <gridplay/text.hpp>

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

inline std::optional<std::string> rows_from_html(std::string_view text) {
    std::string rows;
    bool in_cell = false;
    int tables = 0;
    while (text.find('<') != std::string_view::npos) {
        std::string_view content = trim(take_until(text, '<'));
        while (in_cell && !content.empty()) {
            const std::size_t blank = content.starts_with("&nbsp;") || content.starts_with("&#160;") ? 6 : 0;
            if (blank == 0) rows += is_space(content.front()) ? ' ' : content.front();
            content.remove_prefix(std::max<std::size_t>(blank, 1));
        }
        const std::string_view tag = take_until(text, '>');
        if (is_tag(tag, "table") && ++tables > 1) throw Error("there are several tables here; give one");
        if (is_tag(tag, "tr")) rows += '\n';
        if (is_tag(tag, "td") || is_tag(tag, "th")) {
            rows += '\t';
            in_cell = true;
        } else if (is_tag(tag, "/td") || is_tag(tag, "/th") || is_tag(tag, "tr") || is_tag(tag, "/table")) {
            in_cell = false;
        }
    }
    if (rows.find('\t') == std::string::npos) return std::nullopt;
    return rows.substr(rows.front() == '\n' ? 1 : 0);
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

inline std::optional<std::string> rows_from_nested_list(std::string_view text) {
    const std::size_t start = find_nested_list(text);
    if (start == std::string_view::npos) return std::nullopt;
    text.remove_prefix(start);
    // "array([[" opens three times, so the rows are the lists that hold no other.
    std::string rows;
    std::size_t row_start = std::string_view::npos;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_opening(text[at])) {
            if (++depth > 4) throw Error("the lists are nested too deeply for a board");
            row_start = at + 1;
        } else if (is_closing(text[at])) {
            if (row_start != std::string_view::npos) {
                const std::string_view row = trim(text.substr(row_start, at - row_start));
                // One list in a call, as in "array([1, 2\n3, 4])", keeps its own line breaks.
                const bool only_row = rows.empty() && text.find_first_of("[{(", at) == std::string_view::npos;
                for (const char c : row) rows += c == '\n' && !only_row ? ' ' : c;
                rows += '\n';
            }
            row_start = std::string_view::npos;
            if (--depth > 0) continue;
            if (find_nested_list(text.substr(at)) != std::string_view::npos) {
                throw Error("there are several boards here; give one, or use --batch");
            }
            return rows;
        }
    }
    throw Error(concat("a bracket is still open after row ", std::count(rows.begin(), rows.end(), '\n')));
}

inline std::optional<std::string> rows_from_markup(std::string_view text) {
    const std::optional<std::string> table = rows_from_html(text);
    return table ? table : rows_from_nested_list(text);
}

/// "row = [1, 2, 3];" becomes "1, 2, 3", "[ 1][ 2][  ]" becomes " 1| 2|  ", and "(1 2), (3 0)" becomes "1 2/3
/// 0".
inline std::string without_brackets(std::string_view line) {
    const std::size_t open = line.find_first_of("[{(", line.find('=') + 1);
    if (open == std::string_view::npos) return std::string{line.substr(0, line.find_last_not_of("]})") + 1)};
    const std::string_view before = trim(line.substr(0, open));
    if (!before.empty() && !before.ends_with('=') && !before.ends_with(':') && open != before.size())
        return std::string{line};
    std::string plain;
    for (line.remove_prefix(open + 1); !line.empty();) {
        const std::string_view group = line.substr(0, line.find_first_of("]})"));
        plain += group;
        line.remove_prefix(std::min(line.find_first_not_of(" \t,;]})", group.size()), line.size()));
        if (line.empty()) break;
        // R labels its columns "[,1]" and its rows "[1,]".
        if (!is_opening(line.front()) || group.starts_with(',')) {
            plain += ' ';
        } else {
            plain += trim(group).find_first_of(" ,") == std::string_view::npos ? '|' : '/';
        }
        if (is_opening(line.front())) line.remove_prefix(1);
    }
    return plain;
}

} // namespace gridplay::detail
