#pragma once

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// What the hints need in order to finish a board.
struct Rating {
    struct Use {
        std::string technique;
        std::string difficulty;
        double score; ///< Of its hardest step.
        int count;
    };

    std::string difficulty{};
    /// That of the hardest step, and less than a tenth more for how many steps come near it.
    double score = 0;
    std::vector<Use> uses{}; ///< Easiest first.
    std::string dead_end{};  ///< The last hint's words, if they couldn't finish it.
};

/// Only a puzzle that lists its techniques can be rated.
bool can_rate(const Puzzle& puzzle);

/// Follows the hints to the end. Throws `Stopped`.
Rating rate(const Puzzle& puzzle, State board, const OptionValues& options, Job& job);

} // namespace gridplay::core
