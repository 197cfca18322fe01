#pragma once

#include "core/session/advisor.hpp"
#include "core/session/animation.hpp"
#include "core/session/shown_hint.hpp"
#include "core/teaching/exercises.hpp"

#include <set>

namespace gridplay::core {

/// A lesson's board. It is played apart from the player's game, and is never stored.
class Learning {
public:
    Learning(Environment& environment, const PuzzlePtr& puzzle, Exercise exercise);

    const Exercise& exercise() const { return exercise_; }
    const Game& game() const { return game_; }
    const State& board() const { return game_.state(); }
    const ShownHint* hint() const { return hint_ ? &*hint_ : nullptr; }
    const Animation& animation() const { return animation_; }

    /// The first board is won, or the lesson's step has been taken.
    bool is_done() const { return is_done_; }
    /// It was taken by a hint, which isn't practice.
    bool was_played_by_hint() const { return was_played_by_hint_; }
    /// The step that ended a lesson, which may have been by another technique.
    const HintText& step_taken() const { return step_taken_; }
    bool took_another_way() const;
    bool takes_input() const { return !is_done_ && !game_.is_over(); }

    /// Returns whether anything changed.
    bool handle(const Event& event);
    /// Tells more of the hint, and at last plays it.
    void give_hint();
    void undo();

    /// The view must not outlive this.
    void apply_to(BoardView& view) const;
    /// Returns whether anything changed.
    bool update();
    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }

private:
    bool is_guided() const { return exercise_.kind == Exercise::Kind::first_board; }
    void play(std::string_view moves, std::uint32_t step_flags);
    void show_step(Transition transition);
    void ask_for_next_step();
    void take_advice();
    void take_next_step(HintText step);
    void take_verdict();
    void finish();

    Environment* environment_;
    Exercise exercise_;
    Game game_;
    UiState ui_;
    Advisor advisor_;
    Animation animation_;
    std::optional<ShownHint> hint_;
    std::optional<HintText> next_step_;
    Pending<HintText> verdict_work_;
    HintText step_taken_;
    std::set<std::string> techniques_shown_;
    HintText worked_step_; ///< The last that the guide showed whole, as its technique was new.
    bool is_done_ = false;
    bool was_played_by_hint_ = false;
    std::vector<Notice> notices_;
};

} // namespace gridplay::core
