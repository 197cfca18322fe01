#pragma once

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// A hint, and how much of it the player has been told.
struct ShownHint {
    enum class Stage : std::uint8_t { where, technique, step };

    HintText text;
    Stage stage;

    /// One that doesn't say where to look comes whole.
    explicit ShownHint(HintText hint, Stage first = Stage::where)
        : text(std::move(hint)), stage(has_stages() ? first : Stage::step) {}

    bool has_stages() const { return !text.where.empty(); }
    bool is_whole() const { return stage == Stage::step; }
    void tell_more() { stage = stage == Stage::where ? Stage::technique : Stage::step; }
    const std::string& words() const { return is_whole() ? text.sentence : text.where; }

    /// The view must not outlive this.
    void apply_to(BoardView& view) const {
        if (is_whole()) view.hint_moves = text.moves;
        view.hint_marks = is_whole() ? text.marks : text.where_marks;
    }
};

} // namespace gridplay::core
