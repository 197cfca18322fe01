#pragma once

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// A list of moves from a position, cut into steps that can be walked through in either direction.
class Plan {
public:
    /// Each single move is a step.
    Plan(PuzzlePtr puzzle, State start, std::string_view moves);
    /// Each text is a step, as in a stored game.
    Plan(PuzzlePtr puzzle, State start, const std::vector<std::string>& steps);

    std::size_t size() const { return costs_.size() - 1; }
    const State& start() const { return checkpoints_.front(); }

    /// The moves of steps `from` up to `to`.
    std::string_view moves(std::size_t from, std::size_t to) const;
    std::int64_t cost(std::size_t from, std::size_t to) const { return costs_[to] - costs_[from]; }

    /// The position after that many steps.
    State state_at(std::size_t steps) const;

    void append(std::string_view moves, std::int64_t cost);
    void truncate(std::size_t steps);

private:
    /// Keeping every position of a long game would take too much memory, and keeping none too much time.
    static constexpr std::size_t steps_between_checkpoints = 256;

    PuzzlePtr puzzle_;
    std::string text_;
    std::vector<std::size_t> starts_{0};
    std::vector<std::int64_t> costs_{0};
    mutable std::vector<State> checkpoints_;
};

} // namespace gridplay::core
