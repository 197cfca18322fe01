#include "techniques/chains.hpp"

#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

/// Goes back through the steps, and finds what each needs by seeing what it can do without.
class ChainCutter {
public:
    ChainCutter(const Knowledge& knowledge, int first, int end)
        : knowledge_(knowledge), steps_(knowledge.steps()), first_(first), truth_(knowledge.truth()),
          is_needed_(end - first) {
        for (int index = end; index < steps_.count(); ++index) truth_.unset(steps_[index].fact);
    }

    std::vector<Knowledge::Step> cut(const Knowledge::Step& goal) {
        const int end = first_ + is_needed_.count();
        // If two rules disagree, the goal's fact is false by one of the steps.
        for (int index = first_; index < end; ++index)
            is_needed_[index - first_] = steps_[index].fact == !goal.fact ? 1 : 0;
        truth_.unset(goal.fact == never ? never : !goal.fact);
        mark_needs(goal, end);
        if (goal.fact != never && knowledge_.is_true(!goal.fact)) truth_.set(!goal.fact);

        std::vector<Knowledge::Step> chain;
        for (int index = end - 1; index >= first_; --index) {
            truth_.unset(steps_[index].fact);
            if (is_needed_[index - first_] == 0) continue;
            chain.insert(chain.begin(), steps_[index]);
            if (steps_[index].rule != Knowledge::no_rule) mark_needs(steps_[index], index);
        }
        return chain;
    }

private:
    bool still_follows(const Knowledge::Step& step) const {
        Findings findings{truth_.by_code(), Difficulty::easy};
        ask(knowledge_.rules()[step.rule], findings);
        return findings.has_failed() || findings.has_forced(step.fact);
    }

    bool is_listed_by(int rule, Fact fact) const {
        const std::span<const Knowledge::Use> uses = knowledge_.uses_of(fact);
        return std::any_of(uses.begin(), uses.end(),
                           [rule](const Knowledge::Use& use) { return use.rule == rule; });
    }

    void mark_needs(const Knowledge::Step& step, int before) {
        Facts done_without;
        for (int index = before - 1; index >= first_; --index) {
            const Fact fact = steps_[index].fact;
            if (is_needed_[index - first_] != 0 || !is_listed_by(step.rule, fact)) continue;
            truth_.unset(fact);
            if (still_follows(step)) {
                done_without.push_back(fact);
            } else {
                truth_.set(fact);
                is_needed_[index - first_] = 1;
            }
        }
        for (const Fact fact : done_without) truth_.set(fact);
    }

    const Knowledge& knowledge_;
    const Array<Knowledge::Step>& steps_;
    int first_;
    Truth truth_;
    Array<std::uint8_t> is_needed_;
};

} // namespace

std::vector<Knowledge::Step> steps_needed(const Knowledge& knowledge, int first, int end,
                                          const Knowledge::Step& goal) {
    return ChainCutter{knowledge, first, end}.cut(goal);
}

} // namespace gridplay::logic
