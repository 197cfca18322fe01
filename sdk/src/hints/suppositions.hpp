#pragma once

#include "hints/needed_steps.hpp"
#include "hints/reasons.hpp"

namespace gridplay::logic {

/// Supposes something, and follows it to a broken rule.
class Supposer {
public:
    /// How far it is followed. Only the first is in reach of a hard deal.
    enum class Depth : std::uint8_t { few_rounds, all_easy_steps, medium_steps, hard_steps };

    /// It leaves the knowledge as it finds it. Nothing that is true of the solution is supposed.
    Supposer(Knowledge& knowledge, const Wording& wording, const Showing& showing, const Truth& solution,
             const Job& job)
        : knowledge_(knowledge), rules_(knowledge.rules()), wording_(wording), showing_(showing),
          solution_(solution), job_(job), known_(knowledge.steps().count()) {}

    /// A short one, and one that leads to an entry if there is any.
    std::optional<Explained> refute_one(Depth depth);
    /// Nothing unless it breaks a rule within a few rounds.
    std::optional<Explained> refute(Fact supposed);

private:
    struct Refuted {
        Fact supposed;
        bool is_useful;
        int steps;
    };

    /// The steps that it needs, and last the one that fails.
    struct Chain {
        Fact supposed;
        std::vector<Knowledge::Step> steps;
        Knowledge::Step failure;
    };

    std::vector<Refuted> find_refuted();
    bool has_few_rivals(Fact supposed) const;
    /// Returns the step that fails, if any does.
    std::optional<Knowledge::Step> follow(Fact supposed);
    Findings harder_findings(bool is_for_hint) const;
    Chain chain_from(Fact supposed);
    void learn_the_obvious();
    Explained write_out(const Chain& chain);
    Explained explain_step(const Knowledge::Step& step) const;
    void write_line(int number, const Explained& line, Explained& whole) const;
    std::string write_ending(const Chain& chain, Explained& whole);
    /// Marks the rule that the chain breaks, and says how.
    std::string blame(const Chain& chain, Explained& whole) const;

    Knowledge& knowledge_;
    const Rules& rules_;
    const Wording& wording_;
    const Showing& showing_;
    const Truth& solution_;
    const Job& job_;
    int known_;
    Depth depth_ = Depth::few_rounds;
    std::int64_t work_ = 0;
};

} // namespace gridplay::logic
