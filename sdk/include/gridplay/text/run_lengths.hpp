#pragma once

#include <gridplay/text/error.hpp>
#include <gridplay/text/text.hpp>

// The ways that game IDs list a grid's cells in reading order. An empty cell is -1.
namespace gridplay::run_lengths {

inline constexpr int empty = -1;
inline constexpr int hidden = -2; ///< '?'

namespace detail {

inline void require_count(std::size_t found, int wanted) {
    if (found == static_cast<std::size_t>(wanted)) return;
    throw Error(concat("the ID ", found < static_cast<std::size_t>(wanted) ? "stops short of" : "runs past",
                       " the end of its ", wanted, " cells"));
}

} // namespace detail

/// A small letter is that many empty cells, and '_' divides two numbers. With `marks`, each other character
/// is one cell, and must be one of those: a digit is its value, and a capital its own code.
inline std::vector<int> read(std::string_view text, int count, std::string_view marks = "") {
    std::vector<int> cells;
    while (!text.empty() && std::ssize(cells) <= count) {
        const char first = text.front();
        const std::size_t length = marks.empty() && is_digit(first)
                                       ? std::min(text.find_first_not_of("0123456789"), text.size())
                                       : 1;
        const std::optional<int> number = to_number(text.substr(0, length));
        if (first >= 'a' && first <= 'z') {
            cells.insert(cells.end(), static_cast<std::size_t>(first - 'a') + 1, empty);
        } else if (first == '?' && (marks.empty() || marks.find(first) != std::string_view::npos)) {
            cells.push_back(hidden);
        } else if (marks.empty() ? number.has_value() : marks.find(first) != std::string_view::npos) {
            cells.push_back(number.value_or(first));
        } else if (first != '_' || !marks.empty()) {
            throw Error(concat("the ID has ",
                               quote(length > 1 ? text.substr(0, length) : first_character(text)),
                               " for cell ", cells.size() + 1, ", which is no clue"));
        }
        text.remove_prefix(length);
    }
    detail::require_count(cells.size(), count);
    return cells;
}

inline std::string write(const std::vector<int>& cells, bool as_marks) {
    std::string text;
    bool in_gap = false;
    for (const int cell : cells) {
        if (cell == empty && in_gap && text.back() != 'z') {
            ++text.back();
        } else if (cell == empty) {
            text += 'a';
        } else if (cell == hidden) {
            text += '?';
        } else if (as_marks) {
            text += static_cast<char>(cell < 10 ? '0' + cell : cell);
        } else {
            text += concat(in_gap || text.empty() ? "" : "_", cell);
        }
        in_gap = cell == empty;
    }
    return text;
}

inline constexpr int longest_skip = 'z' - 'a';

/// A letter skips cells ('a' is none) and then gives one: 0 if it is small, and 1 if it is a capital. 'z'
/// gives none, and the last letter ends one cell past the grid.
inline std::vector<int> read_bits(std::string_view text, int count) {
    std::vector<int> cells;
    for (const char letter : text) {
        if (!is_letter(letter))
            throw Error(concat("the ID has ", quote(concat(letter)), " where it should have a letter"));
        const int skip = to_lower(letter) - 'a';
        cells.insert(cells.end(), static_cast<std::size_t>(skip), empty);
        if (skip != longest_skip) cells.push_back(letter == to_lower(letter) ? 0 : 1);
        if (std::ssize(cells) > count + 1) break;
    }
    if (std::ssize(cells) > count) cells.pop_back();
    detail::require_count(cells.size(), count);
    return cells;
}

inline std::string write_bits(const std::vector<int>& cells) {
    std::string text;
    int skip = 0;
    for (const int cell : cells) {
        if (cell != empty) {
            text += static_cast<char>((cell == 1 ? 'A' : 'a') + std::exchange(skip, 0));
        } else if (++skip == longest_skip) {
            text += 'z';
            skip = 0;
        }
    }
    return text + static_cast<char>('a' + skip);
}

} // namespace gridplay::run_lengths
