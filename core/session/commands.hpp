#pragma once

#include "core/game/daily.hpp"
#include "core/game/game.hpp"
#include "core/game/levels.hpp"
#include "core/teaching/exercises.hpp"

#include <future>
#include <variant>

// What a player can ask of a session.
namespace gridplay::core {

namespace command {

// These put another game on the board. The one that was there goes on the shelf.

/// The next level while on levels, or else a deal like the last.
struct NextGame {};
struct Deal {
    Size size;
    OptionValues options;
};
struct Restart {};
/// A game from outside, such as a file.
struct Begin {
    Game game;
};
/// Resumes the level's latest game, if it has one. Throws an `Error` if the level can't be played.
struct OpenLevel {
    Pack pack;
    int number;
};
/// To the next or the previous level that can be played.
struct StepLevel {
    int way;
};
/// Resumes that day's game, if it has one.
struct Daily {
    Day day;
};
struct Resume {
    std::string id;
};
/// Resumes the game that was left last.
struct GoBack {};

struct Undo {};
struct Redo {};
struct ToggleCheckpoint {};
struct ReturnToCheckpoint {};
/// A board, a list of moves or a saved game.
struct Paste {
    std::shared_future<std::string> bytes; ///< They may be yet to come.
};
/// The board's text has left the window.
struct NoteExport {};
/// The game on the board has been taken off the shelf.
struct Discard {};

/// Asked for again, it tells more, and at last plays the move.
struct Hint {};
struct CloseHint {};
struct Learn {
    Exercise::Kind kind;
    std::string technique{};
};
struct Solve {};
struct Replay {
    std::string result_id;
};
/// With no id, it is the game on the board, which must be won.
struct Review {
    std::string result_id{};
};
struct SeekMistake {
    int way;
};
/// Between the game under review and the shortest solution.
struct Compare {};
struct TryFromHere {};
/// Plays the solution as far as it has been watched.
struct TakeOver {};
struct Edit {};
struct PlayEdited {};
struct SolveEdited {};
/// Brings back the board that the editor was last left with.
struct RestoreDraft {};
/// Back to the game from any other mode.
struct Leave {};
struct StopWork {};

} // namespace command

using Command =
    std::variant<command::NextGame, command::Deal, command::Restart, command::Begin, command::OpenLevel,
                 command::StepLevel, command::Daily, command::ToggleCheckpoint, command::ReturnToCheckpoint,
                 command::Resume, command::GoBack, command::Undo, command::Redo, command::Paste,
                 command::NoteExport, command::Discard, command::Hint, command::CloseHint, command::Learn,
                 command::Solve, command::Replay, command::Review, command::SeekMistake, command::Compare,
                 command::TryFromHere, command::TakeOver, command::Edit, command::PlayEdited,
                 command::SolveEdited, command::RestoreDraft, command::Leave, command::StopWork>;

} // namespace gridplay::core
