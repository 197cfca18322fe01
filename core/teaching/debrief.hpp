#pragma once

#include "core/game/timeline.hpp"

namespace gridplay::core {

/// The review of a game that has no par: what went wrong in it, and what took time.
struct Debrief {
    struct WrongEntry {
        MarkedEntry entry;
        std::size_t made;                    ///< A moment of the timeline.
        std::optional<std::size_t> mended{}; ///< Nothing if it stood to the end.
        double seconds = 0;
    };
    struct Pause {
        std::size_t moment;
        double seconds;
        HintText easiest_step;
    };
    /// The time spent while the easiest step was of one technique.
    struct Share {
        std::string technique; ///< Empty for all the steps that came quickly.
        double seconds;

        std::string name() const { return technique.empty() ? "quick steps" : technique; }
    };

    std::vector<WrongEntry> wrong_entries;
    std::vector<Pause> pauses;
    std::vector<Share> shares; ///< Largest first.
};

/// Throws `Stopped`, or an `Error` if the game doesn't replay.
Debrief debrief(const Puzzle& puzzle, const Timeline& game, const OptionValues& options, Job& job);

} // namespace gridplay::core
