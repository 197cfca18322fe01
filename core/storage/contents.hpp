#pragma once

#include "core/game/exposure.hpp"
#include "core/storage/results.hpp"

#include <variant>

// What is stored, and the changes that can be made to it. The same changes are made in memory and on disk.
namespace gridplay::core {

/// An unfinished game, or the one that a puzzle last had on screen. It can be listed without its plugin.
struct StoredGame {
    std::string id{}; ///< The game's own, with a number after it if two copies have gone separate ways.
    std::string game_id{};
    std::string revision{};
    std::string puzzle{};
    std::string kind{};
    std::string label{};
    std::string start{};
    std::string board{}; ///< The position now. Empty until a game from format 1 has been replayed.
    std::int64_t length = 0;
    double seconds = 0;
    bool ranked = false;
    bool unfinished = false;
    std::int64_t played_at = 0; ///< Unix time.
    /// Null if it has been left on disk.
    std::shared_ptr<const SavedGame> moves{};

    /// What may be shown while its clock is stopped. Studying a ranked game's position would be free time.
    const std::string& board_to_show() const { return ranked || board.empty() ? start : board; }
};

StoredGame stored_form(const Game& game, double now);

namespace change {

/// A window replaces only the revision that it knows. If another has moved on from there, both games are
/// kept.
struct KeepGame {
    StoredGame game;
    std::string replaces{};
};

/// The game is on screen, with no new move.
struct NoteClock {
    std::string revision;
    double seconds;
    std::int64_t played_at;
};

struct DeleteGame {
    std::string revision;
};

struct AddResult {
    Result result;
    std::shared_ptr<const SavedGame> moves; ///< Null if they were lost to damage.
};

struct DeleteResult {
    std::string id;
};

struct SetPar {
    std::string result_id;
    Par par;
};

struct Expose {
    std::string puzzle;
    std::string board;
    Exposure exposure;
};

struct Set {
    std::string key;
    std::string value;
};

} // namespace change

using Change = std::variant<change::KeepGame, change::NoteClock, change::DeleteGame, change::AddResult,
                            change::DeleteResult, change::SetPar, change::Expose, change::Set>;

bool changes_results(const Change& change);

/// Adds a change to a list, in place of those that it makes needless.
void append_change(std::vector<Change>& changes, Change change);

/// The game's id, or that id with the first number after it that isn't taken.
std::string free_id(const std::string& game_id, const std::function<bool(const std::string&)>& is_taken);

struct Contents {
    std::vector<StoredGame> games; ///< The most recently played last.
    std::vector<Result> results;   ///< Oldest first.
    std::map<std::string, Exposures, std::less<>> exposures;
    std::map<std::string, std::string, std::less<>> settings;

    /// The most recently played game that matches, or null.
    const StoredGame* latest_game(const std::function<bool(const StoredGame&)>& matches) const;
    const StoredGame* game_with_id(std::string_view id) const;
    const StoredGame* game_at_revision(std::string_view revision) const;
    /// The one that the puzzle last had on screen.
    const StoredGame* current_game(std::string_view puzzle) const;
    /// The unfinished games, newest first.
    std::vector<StoredGame> shelf() const;
    const Result* result_with_id(std::string_view id) const;
    bool has_result(std::string_view id) const { return result_with_id(id) != nullptr; }

    void apply(const Change& change);
};

} // namespace gridplay::core
