#pragma once

#include "hints/showing.hpp"
#include "techniques/wording.hpp"

namespace gridplay::logic {

/// One step, and why it holds.
struct Explained {
    Facts facts;
    Reason reason;
    std::vector<Reason> lead_ins{};  ///< What it rests on that can't be noted on the board.
    std::vector<MarkedArea> marks{}; ///< Besides those of its reason.
};

/// Puts easy steps into words, as things stand in the knowledge.
class Reasons {
public:
    Reasons(const Knowledge& knowledge, const Wording& wording, const Showing& showing)
        : knowledge_(knowledge), rules_(knowledge.rules()), wording_(wording), showing_(showing) {}

    /// With all else that follows for the same reason. Nothing if the rule doesn't force the fact.
    std::optional<Explained> explain(int index, Fact forced) const;

private:
    Findings asked(const Rule& rule) const;
    const Knowledge::Step& step_that_settled(Fact fact) const;
    void add_steps_of_like_rules(int index, Explained& step) const;
    void mark_digits_in_the_way(const Rule& rule, Reason& reason) const;
    void say_why_no_other_value(const Rule& rule, Fact forced, Reason& reason) const;
    bool say_what_sums_allow(Fact forced, Reason& reason) const;
    std::string what_rules_out(Fact value) const;
    void name_the_silent_causes(const Rule& rule, Reason& reason) const;
    std::optional<Reason> reason_for_hidden_facts(const Rule& rule) const;

    const Knowledge& knowledge_;
    const Rules& rules_;
    const Wording& wording_;
    const Showing& showing_;
};

/// The steps of the findings that can be shown, each with its entries first.
std::vector<Explained> steps_to_show(const Findings& findings, const Showing& showing);

} // namespace gridplay::logic
