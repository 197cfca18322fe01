#pragma once

#include "core/session/environment.hpp"
#include "core/session/notices.hpp"
#include "core/solving/solve.hpp"
#include "core/supervisor/supervisor.hpp"

namespace gridplay::core {

/// The game on the board, kept in step with the store: its moves, its clock, its help and its result.
class KeptGame {
public:
    /// It becomes its puzzle's current game. `described` is its `stored_form`.
    KeptGame(Environment& environment, Game game, StoredGame described);
    KeptGame(const KeptGame&) = delete;
    KeptGame& operator=(const KeptGame&) = delete;
    ~KeptGame();

    const Game& game() const { return game_; }
    bool is(const StoredGame& stored) const { return stored.revision == stored_revision_; }

    Transition play(const Step& step, Game::Mover mover, bool joins_last_step = false);
    Transition undo();
    Transition redo();
    void toggle_checkpoint();
    void return_to_checkpoint();
    void set_clock_running(bool running);

    /// The player has been shown help for this game.
    void note_help();
    /// Counts any help that a copy of it has had, and any time that has been spent on one.
    void take_in_other_copies();

    /// Stores the result together with the game.
    notice::Won record_win(const std::optional<Answer>& par);
    /// Empty unless it has been won since it came on the board.
    const std::string& result_id() const { return result_id_; }

    /// At once, if there are any.
    void save_changes();
    /// Saves what is due, and takes in what other windows have stored.
    void update();
    /// The same game as another window has played it on, if this one has no move of its own to lose. It is
    /// given once, and is otherwise null.
    const StoredGame* take_newer_copy();

private:
    /// Names the one attempt at a daily that can be ranked.
    std::string daily_claim_key() const;
    void claim_daily();
    void expose(Exposure exposure);
    void save();
    /// With the changes that must reach the disk together with it.
    void save_with(std::vector<Change> changes);

    Environment& environment_;
    Game game_;
    std::string stored_revision_;
    std::string result_id_;
    bool changed_ = false;
    double saved_at_ = -no_limit;
    double saved_seconds_ = 0;
    std::uint64_t readings_seen_;
    bool may_be_outdated_ = false;
    bool practice_noted_ = false;
};

/// Makes the game that a plugin's fault interrupted its puzzle's current one. It calls no plugin.
void store_interrupted_game(Store& store, const Interruption& interruption);

/// Replays the games that were stored without their plugins, as from format 1, to fill in what only those can
/// say of them.
void describe_migrated_games(Environment& environment);

} // namespace gridplay::core
