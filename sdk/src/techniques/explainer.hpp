#pragma once

#include "techniques/showing.hpp"
#include "techniques/wording.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace gridplay::logic {

/// Finds the easiest step there is, and says why it holds.
class Explainer {
public:
    /// What is on the board must be part of the solution.
    Explainer(const Rules& rules, const Board& board, const Wording& wording, const Truth& solution,
              const Job& job);

    /// Nothing if no technique and no supposition gives one.
    std::optional<Hint<Move>> next_step();

private:
    struct Candidate {
        Facts facts;
        Reason reason;
        std::optional<Reason> lead_in{}; ///< For a hidden fact that the step rests on.
    };

    void learn_silent_steps();
    std::optional<Candidate> easy_step();
    std::optional<Knowledge::Step> first_step_towards_an_entry() const;
    Candidate candidate_by(int index, Fact forced) const;
    void name_the_silent_causes(const Rule& rule, Reason& reason) const;
    std::optional<Reason> reason_for_hidden_facts(const Rule& rule) const;
    std::optional<Candidate> harder_step(Difficulty difficulty);
    bool leads_to_an_entry(const Facts& facts);
    Facts like_the_first(const Facts& facts) const;
    Hint<Move> hint_for(const Candidate& candidate) const;

    std::optional<Hint<Move>> supposition(Difficulty difficulty);
    Hint<Move> hint_for_chain(int supposed_at, Difficulty difficulty) const;

    const Rules& rules_;
    const Wording& wording_;
    const Truth& solution_;
    const Job& job_;
    Showing showing_;
    Knowledge knowledge_;
    /// The hardest step that has been taken without a hint of its own, as it can't be shown.
    std::optional<Reason> hardest_unshown_;
};

} // namespace gridplay::logic
