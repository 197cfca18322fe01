#pragma once

#include "hints/reasons.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace gridplay::logic {

/// Finds the easiest step there is, and says why it holds.
class Explainer {
public:
    struct Solution {
        const Truth& truth; ///< It may be all open, which only costs time.
        std::function<bool()> is_the_only_one;
    };

    /// The knowledge has nothing in it yet. What is on the board must be part of the solution.
    Explainer(Knowledge knowledge, const Board& board, const Wording& wording, Solution solution,
              const Job& job);

    /// Nothing if no technique and no supposition gives one.
    std::optional<Hint<Move>> next_step();
    /// The easiest step that finds one of those facts, which are all true of the solution. Among those of one
    /// difficulty, the `preferred` technique comes first.
    std::optional<Hint<Move>> step_to(const Facts& wanted, Difficulty hardest,
                                      std::string_view preferred = "");
    /// Those of the facts that are neither known nor too plain for a hint.
    Facts news_among(Facts facts);

private:
    void learn_the_obvious();
    std::optional<Explained> obvious_step_to(const Facts& wanted) const;
    std::vector<Explained> all_steps(Difficulty difficulty);
    std::optional<Explained> find_step();
    std::optional<Explained> easy_step();
    void hold_to_the_solution(const Findings& findings, const Technique* of_the_rule) const;
    std::optional<Knowledge::Step> first_step_towards_an_entry() const;
    Findings harder_findings(Difficulty difficulty) const;
    std::optional<Explained> harder_step(Difficulty difficulty);
    std::optional<Explained> easiest_of(std::vector<Explained> steps);

    Knowledge knowledge_;
    const Rules& rules_;
    const Wording& wording_;
    Solution solution_;
    const Job& job_;
    Showing showing_;
    /// The hardest step that has been taken without a hint of its own, as it can't be shown.
    std::optional<Reason> hardest_unshown_;
};

} // namespace gridplay::logic
