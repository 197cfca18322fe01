#pragma once

#include "notation.hpp"

namespace sokoban {

inline constexpr std::size_t most_levels = 100'000;

/// A level as its pack writes it.
struct PackEntry {
    std::vector<SourceLine> rows;
    std::string_view title{};

    void add_row(SourceLine row) {
        // No level is this tall, and the rest would only take memory.
        if (rows.size() <= std::size_t{largest.height}) rows.push_back(row);
    }
};

/// Throws an `Error` if there are too many, or they are too large together.
std::vector<Level> levels_from(const std::vector<PackEntry>& entries);

std::vector<Level> read_sok_file(std::string_view text);
std::vector<Level> read_slc_file(std::string_view text);

} // namespace sokoban
