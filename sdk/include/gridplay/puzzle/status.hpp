#pragma once

#include <gridplay/abi.h>

#include <cstdint>
#include <string>
#include <vector>

namespace gridplay {

/// A lost game is over. A stuck one can't be won from here, but still takes moves.
enum class Phase : std::uint8_t { playing = GP_PLAYING, won = GP_WON, lost = GP_LOST, stuck = GP_STUCK };

struct Counter {
    std::string label;
    std::int64_t value = 0;
};

/// What the window shows beside the board. The host keeps the main count itself.
struct Status {
    Phase phase = Phase::playing;
    std::vector<Counter> counters{};
    std::string message{};
};

enum class Cue : std::uint8_t {
    move = GP_CUE_MOVE,
    silent = GP_CUE_SILENT,
    soft = GP_CUE_SOFT,
    heavy = GP_CUE_HEAVY,
    good = GP_CUE_GOOD,
    bad = GP_CUE_BAD
};

/// How one undo step looks and sounds.
struct Effect {
    float seconds = 0.14F;
    Cue cue = Cue::move;
};

struct Level {
    std::string title{};
    std::string board{}; ///< Canonical; empty if there is an error.
    int line = 0;        ///< Where it starts in its pack.
    std::string error{};
};

} // namespace gridplay
