#pragma once

#include "techniques/tally.hpp"

namespace gridplay::logic {

/// What a person knows so far, and what follows from it by easy steps. It can take facts back, latest first.
class Knowledge {
public:
    static constexpr int no_rule = -1;
    static constexpr int by_harder_step = -2;

    /// How a fact came to be known.
    struct Step {
        Fact fact;
        int rule = no_rule;
        bool is_obvious = false;

        bool has_rule() const { return rule >= 0; }
    };

    /// Where a rule lists a variable.
    struct Use {
        int rule;
        Fact fact; ///< As that rule lists it.
        bool is_condition;
    };

    /// The rules must outlive it.
    explicit Knowledge(const Rules& rules);

    const Rules& rules() const { return *rules_; }
    const Truth& truth() const { return truth_; }
    bool is_true(Fact fact) const { return truth_.is_true(fact); }
    bool is_open(Fact fact) const { return truth_.is_open(fact); }
    const Array<Step>& steps() const { return steps_; }
    /// How many facts on the board are still open.
    int unknown_count() const { return unknown_count_; }

    std::span<const Use> uses_of(Fact fact) const { return (*uses_)[fact.variable()]; }
    const Tally& tally(int rule) const { return states_[rule].tally; }
    /// Whether the rule is an easy count that holds now, and so can be set against others.
    bool is_live_count(int rule) const {
        return states_[rule].is_in_sight && is_true(states_[rule].condition);
    }

    /// The fact must be open.
    void learn(const Step& step);
    /// Returns false if one of them is false.
    bool learn_all(const Facts& facts, int rule = no_rule);
    /// Goes back to when `count` facts were known, and nothing more followed from them.
    void forget_after(int count);
    /// Has every rule looked at again.
    void reconsider_all();

    using Filter = std::function<bool(const Step&)>;
    /// Learns all that easy steps give, or only through those that pass. Returns false at a contradiction.
    bool follow_all(const Filter& passes = {});
    /// The same for only that many rounds. Each works from what was known before it, so the outcome doesn't
    /// depend on the order of the rules. Connections and loops are only checked, at the end.
    bool follow(int most_rounds);
    /// The same, without even that check.
    bool follow_nearby(int most_rounds);

    /// After a contradiction, the rule that can't hold. Its fact is `never`, unless two rules disagree on it.
    const Step& contradiction() const { return contradiction_; }

private:
    enum class Pace : std::uint8_t { each_round, at_end, slow };

    struct RuleState {
        Tally tally;
        Fact condition;
        bool is_counted = false;  ///< Otherwise it is asked whenever one of its facts is settled.
        bool is_in_sight = false; ///< It is counted, and none of its facts is private.
        bool is_waiting = false;
        Pace pace = Pace::each_round;
    };

    void wake(int rule);
    bool gather(Pace pace, bool only_checks = false);
    bool gather_from_count(int rule);
    bool gather_by_asking(int rule, bool only_checks);
    bool learn_gathered(const Filter& passes);

    const Rules* rules_;
    std::shared_ptr<const Lists<Use>> uses_;
    Truth truth_;
    Array<Step> steps_;
    int unknown_count_;
    Array<RuleState> states_;
    std::array<std::vector<int>, 3> waiting_; ///< By pace.
    std::vector<Step> gathered_;
    Step contradiction_;
};

} // namespace gridplay::logic
