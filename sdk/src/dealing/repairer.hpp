#pragma once

#include "dealing/grader.hpp"
#include "dealing/setbacks.hpp"

namespace gridplay::logic {

/// Has the puzzle change a solved board a little at a time, and keeps the changes that help.
class Repairer {
public:
    Repairer(const Genre& genre, const Grader& grader, const Job& job, Rng& rng, Setbacks& setbacks)
        : genre_(genre), grader_(grader), job_(job), rng_(rng), setbacks_(setbacks) {}

    /// Even with every clue, deduction may stall. Returns whether it no longer does. A board that `is_final`
    /// has no clue to take away, so a repair mustn't make it too easy.
    bool make_solvable(Board& solved, bool is_final);
    /// For a solvable board that is final. It stays solvable, and may stay too easy.
    void make_hard_enough(Board& solved, int most_repairs);

private:
    bool is_too_easy(const Board& solved) const;
    /// Nothing unless it gives another solution.
    std::optional<Board> repaired_at(const Board& solved, Cell cell);
    std::size_t random_slack(int fruitless);

    const Genre& genre_;
    const Grader& grader_;
    const Job& job_;
    Rng& rng_;
    Setbacks& setbacks_;
    bool has_given_up_ = false;
};

} // namespace gridplay::logic
