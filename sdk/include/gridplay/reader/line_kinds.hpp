#pragma once

#include <gridplay/reader/row_reader.hpp>

// What a line looks like, whatever the puzzle: prose, a ruler or a heading.
namespace gridplay::detail {

inline bool is_wordy(char c) {
    return is_letter(c) || static_cast<unsigned char>(c) >= 0x80;
}

/// Three letters in a row.
inline bool has_word(std::string_view text) {
    return std::search_n(text.begin(), text.end(), 3, true, [](char c, bool) { return is_wordy(c); }) !=
           text.end();
}

inline bool is_ruler(std::string_view text) {
    return text.find_first_not_of("+-=_:| \t") == std::string_view::npos &&
           text.find_first_of("-=_") != std::string_view::npos;
}

/// Whether the words run 0 1 2, 1 2 3, or A B C.
inline bool counts_up(std::string_view words) {
    std::vector<int> places;
    for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
        word = unquoted(word);
        if (word.empty()) continue;
        const bool is_one_letter = word.size() == 1 && is_letter(word.front());
        const int place = is_one_letter ? to_lower(word.front()) - 'a' : to_number(word).value_or(-1);
        if (places.empty() ? place != 0 && place != 1 : place != places.back() + 1) return false;
        places.push_back(place);
    }
    return places.size() > 1;
}

} // namespace gridplay::detail
