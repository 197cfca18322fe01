#pragma once

#include "core/session/advisor.hpp"

namespace gridplay::core {

/// A board that is being set up, with the solver's running verdict on it.
class Editing {
public:
    Editing(Environment& environment, PuzzlePtr puzzle, const State& board, OptionValues options);

    const State& board() const { return history_.back(); }
    const UiState& ui() const { return ui_; }
    /// Nothing while the solver is at work, or if there is none.
    const std::optional<Answer>& verdict() const { return verdict_; }

    /// What the editor was last left with, however it was left. Null if that is the board that it opened on.
    const State& last_draft() const { return last_draft_; }

    /// Returns whether the board changed.
    bool handle(const Event& event);
    void replace(State board);
    bool can_undo() const { return history_.size() > 1; }
    void undo();

    /// Returns whether anything changed.
    bool update();

private:
    void check();
    std::string draft_key() const { return puzzle_->info().id + "/draft"; }
    void read_last_draft();
    void keep_draft();

    Environment* environment_;
    PuzzlePtr puzzle_;
    OptionValues options_;
    UiState ui_;
    std::vector<State> history_;
    State last_draft_;
    Pending<Answer> checking_;
    std::optional<Answer> verdict_;
};

} // namespace gridplay::core
