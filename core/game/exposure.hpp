#pragma once

#include "core/game/game.hpp"

// A board can be copied in many ways: by a restart, a save, the clipboard or a second window. Whatever the
// way, the copy starts on a board that the original has passed through. So help is noted against the starting
// board, and counts against every game that was under way at the time and has been on that board.
namespace gridplay::core {

/// When a game from one starting board last gave something away. Times are in Unix microseconds.
struct Exposure {
    std::int64_t helped_at = 0;
    std::int64_t practised_at = 0; ///< It was played or studied, in a game that isn't ranked.

    bool operator==(const Exposure&) const = default;
};

/// One puzzle's, by board.
using Exposures = std::map<std::string, Exposure, std::less<>>;

/// Takes away the game's rank if a copy of it has been exposed.
void count_against(Game& game, const Exposures& exposures);

} // namespace gridplay::core
