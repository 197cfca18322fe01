#pragma once

#include "app/ui/play/advisor.hpp"

namespace gridplay::ui {

/// A board that is being set up, with the solver's running verdict on it.
class Editor {
public:
    Editor(Host& host, core::PuzzlePtr puzzle, const core::State& board, core::OptionValues options);

    const core::State& board() const { return history_.back(); }
    const core::UiState& ui() const { return ui_; }
    /// Nothing while the solver is at work, or if there is none.
    const std::optional<core::Answer>& verdict() const { return verdict_; }

    void handle(const Event& event);
    void replace(core::State board);
    bool can_undo() const { return history_.size() > 1; }
    void undo();

    /// Returns whether anything changed.
    bool update();

private:
    void check();

    Host* host_;
    core::PuzzlePtr puzzle_;
    core::OptionValues options_;
    core::UiState ui_;
    std::vector<core::State> history_;
    core::Pending<core::Answer> checking_;
    std::optional<core::Answer> verdict_;
};

} // namespace gridplay::ui
