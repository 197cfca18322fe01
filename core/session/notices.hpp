#pragma once

#include "core/game/game.hpp"

#include <variant>

// What a session tells its front end. Any text in these comes from a plugin or from an error.
namespace gridplay::core {

/// The work that can fail after its command has returned.
enum class Work : std::uint8_t {
    deal,
    resume,
    catch_up,
    replay,
    paste,
    move,
    advise,
    lesson,
    play_edited,
    load_picture
};

namespace notice {

/// Another game is on the board.
struct Began {
    enum class How : std::uint8_t { afresh, resumed, from_another_window };

    How how;
    bool shelved_another;
};
struct ChangedMode {};
struct Moved {
    Cue cue;
    bool backwards;
    Phase phase;
};
struct Edited {};
struct Checkpoint {
    enum class What : std::uint8_t { set, removed, returned };

    What what;
};
struct Refused {
    std::string reason;
};
/// For the first time, so that it has entered the records.
struct Won {
    enum class Feat : std::uint8_t { none, best_time, fewest_possible, fewest_yet };

    std::optional<Unranked> unranked;
    Feat feat = Feat::none;
};
/// `Session::hint` has it.
struct Hinted {};
/// The game was ranked until now.
struct LostRank {};
struct Unsolvable {
    std::string reason;
};
struct WorkStopped {};
struct Failed {
    Work work;
    std::string cause;
};
struct PastedNonsense {
    std::string as_board;
    std::string as_moves;
};
/// It needs a session of its own.
struct GameOfOtherPuzzle {
    Game game;
};

} // namespace notice

using Notice =
    std::variant<notice::Began, notice::ChangedMode, notice::Moved, notice::Edited, notice::Checkpoint,
                 notice::Refused, notice::Won, notice::Hinted, notice::LostRank, notice::Unsolvable,
                 notice::WorkStopped, notice::Failed, notice::PastedNonsense, notice::GameOfOtherPuzzle>;

} // namespace gridplay::core
