#pragma once

#include "board.hpp"

#include <gridplay/text/error.hpp>

namespace nonogram {

/// Runs are divided by dots, commas or spaces, and a lone 0 is an empty line.
inline Clue read_clue(std::string_view text, Line line) {
    Clue clue;
    int needed = -1;
    while (!(text = trim(text)).empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(".,; \t"));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        const int run = word.empty() ? 0 : to_number(word).value_or(-1);
        if (run < 0)
            throw Error(
                concat("the clue for ", line.name(), " has ", quote(word), ", which is not a length"));
        if (run == 0) continue;
        clue.push_back(run);
        needed += std::min(run, line.length + 1) + 1;
        if (needed > line.length)
            throw Error(concat("the clue for ", line.name(), " doesn't fit in its ", line.length, " cells"));
    }
    return clue;
}

} // namespace nonogram
