#pragma once

#include "solving/model.hpp"
#include "techniques/knowledge.hpp"

namespace gridplay::logic {

/// What the techniques of one difficulty make of a dealer's boards.
class Grader {
public:
    Grader(const Genre& genre, Difficulty difficulty, const Job& job)
        : genre_(genre), difficulty_(difficulty), job_(job) {}

    Difficulty difficulty() const { return difficulty_; }

    /// If not, `fault` says what is wrong with it.
    bool is_solution(const Board& solved, std::string& fault) const;
    /// Those that the puzzle has chosen, or else all.
    Board with_every_given(const Board& solved) const;

    /// Returns false if it finds something that isn't so in the solution.
    bool deduce(Knowledge& knowledge, const Board& board, Difficulty hardest, const Truth& solution,
                const std::function<bool()>& is_enough = {}) const;
    bool can_solve(const Board& board, const Board& solved) const;
    /// Whether easier steps win it, which needs no crosses. An easy deal must at least not be won as it
    /// stands.
    bool is_too_easy(const Board& board, const Board& solved) const;

    struct Doubts {
        std::vector<Cell> cells; ///< One for each fact that stays open.
        int percent;
    };
    /// With every clue. Suppositions are slow where much is open, so `in_haste` they are tried only once the
    /// other steps have settled most of the board.
    Doubts doubts_about(const Board& solved, bool in_haste) const;

private:
    const Genre& genre_;
    Difficulty difficulty_;
    const Job& job_;
};

} // namespace gridplay::logic
