#pragma once

#include "core/game/saved_game.hpp"
#include "core/solving/plan.hpp"

namespace gridplay::core {

std::uint64_t random_seed();
std::int64_t unix_microseconds();

/// Why a game doesn't count towards the records.
enum class Unranked : std::uint8_t { helped, own_board, own_seed, seen_before };

/// One step between two positions, for animation. An undo is the same step run backwards.
struct Transition {
    State before;
    State after;
    std::string moves;
    Effect effect;
    bool backwards = false;
};

/// Moves that have been tried on a position, and are ready to be played there.
struct Step {
    State before;
    Played played;
    std::string moves; ///< In canonical text.
};

/// This is the part of a move that can take time, and any thread may do it. Throws `Error` if one is illegal.
Step work_out_step(const Puzzle& puzzle, const State& board, std::string_view moves);

/// A board with its history and its clock. Times are seconds on any steady clock.
class Game {
public:
    Game(const PuzzlePtr& puzzle, const State& start, Origin origin);
    /// Throws an `Error` if the game doesn't replay under the puzzle's rules.
    Game(PuzzlePtr puzzle, SavedGame saved);

    const PuzzlePtr& puzzle() const { return puzzle_; }
    const std::string& id() const { return record_.id; }
    const Origin& origin() const { return record_.origin; }
    const std::string& start_text() const { return record_.start; }
    const State& start() const { return history_.start(); }
    const State& state() const { return state_; }
    const Standing& standing() const { return standing_; }
    bool is_won() const { return standing_.status.phase == Phase::won; }
    /// A won or lost board takes no more moves.
    bool is_over() const { return is_won() || standing_.status.phase == Phase::lost; }

    /// The main count of the steps that aren't undone, and their moves.
    std::int64_t length() const { return history_.cost(0, record_.position); }
    std::string_view moves() const { return history_.moves(0, record_.position); }
    bool has_history() const { return history_.size() > 0; }

    /// It has a move in it, and its steps don't end in a win.
    bool is_unfinished() const { return has_history() && !ends_in_win_; }
    /// The text of the starting board, and of the board after each step.
    void for_each_board(const std::function<void(const std::string&)>& visit) const;

    enum class Mover : std::uint8_t { player, helper };
    /// Plays moves as one undo step. If one is illegal it throws `Error` and nothing changes.
    Transition play(std::string_view moves, double now, Mover mover = Mover::player);
    Transition play(const Step& step, double now, Mover mover = Mover::player);
    /// Makes one undo step of the last two, unless a checkpoint lies between them.
    void join_last_steps();
    bool can_undo() const { return record_.position > 0; }
    bool can_redo() const { return record_.position < history_.size(); }
    Transition undo(double now);
    Transition redo(double now);

    /// Marks the position, or takes its mark away.
    void toggle_checkpoint();
    bool is_at_checkpoint() const;
    /// How many steps back the nearest earlier mark is, or 0 if there is none.
    std::size_t steps_to_checkpoint() const;
    /// As many undos at once, so the steps can still be redone.
    void return_to_checkpoint(double now);

    /// The clock starts with the first move, and stops for good at the first win.
    double seconds(double now) const {
        return record_.seconds + (running_since_ ? now - *running_since_ : 0);
    }
    bool clock_runs() const { return running_since_.has_value(); }
    /// The clock is stopped part way through the game.
    bool is_paused() const { return !clock_runs() && has_history() && !is_finished() && !is_over(); }
    void pause(double now);
    void resume(double now);
    /// Another copy of the game has been played for this long.
    void advance_clock_to(double other_seconds, double now);
    std::int64_t begun_at() const { return record_.begun_at; }

    void note_seen_before() { record_.origin.retried = record_.origin.retried || !record_.finished; }
    void note_help() { record_.helped = record_.helped || !record_.finished; }
    bool was_helped() const { return record_.helped; }
    /// It has been won at some time, whatever was undone since.
    bool is_finished() const { return record_.finished; }
    /// Another copy of it is already in the records.
    void note_finished() { record_.finished = true; }
    /// Nothing if it counts towards the records.
    std::optional<Unranked> why_unranked() const;
    /// A win would still enter the records as ranked.
    bool has_rank_to_lose() const { return !why_unranked() && !is_finished(); }

    /// The same board afresh, as a new game.
    Game restarted() const;
    SavedGame saved(double now) const;

private:
    void arrive_at(State state, double now);
    void keep_detour(double now);

    PuzzlePtr puzzle_;
    SavedGame record_; ///< Less its steps, which `history_` holds.
    Plan history_;
    State state_;
    Standing standing_;
    bool ends_in_win_ = false;
    std::optional<double> running_since_;
    std::optional<double> undone_at_; ///< The clock at the last undo, unless that was before it was saved.
};

} // namespace gridplay::core
