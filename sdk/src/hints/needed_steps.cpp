#include "hints/needed_steps.hpp"

#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

/// Goes back through the steps, and finds what each needs by seeing what it can do without.
class ChainCutter {
public:
    ChainCutter(const Knowledge& knowledge, int first, int end, const HarderTest& follows)
        : knowledge_(knowledge), follows_(follows), steps_(knowledge.steps()), first_(first),
          truth_(knowledge.truth()), is_needed_(end - first) {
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

    /// A harder step may rest on anything. Each time, the shortest run of earlier steps that gives it, with
    /// those that are needed already, ends in one that it needs.
    void mark_needs_of_harder(Fact fact, int before) {
        Knowledge trial = knowledge_;
        const auto follows_from_first = [&](int end) {
            trial.forget_after(first_);
            for (int index = first_; index < before; ++index) {
                const bool is_used = index < end || is_needed_[index - first_] != 0;
                if (is_used && steps_[index].fact != !fact) trial.learn_all({steps_[index].fact});
            }
            trial.follow_all([](const Knowledge::Step& step) { return step.is_obvious; });
            return trial.is_true(fact) || follows_(trial, fact);
        };
        for (int enough = before; enough > first_ && !follows_from_first(first_); --enough) {
            int too_few = first_;
            while (enough - too_few > 1) {
                const int middle = (too_few + enough) / 2;
                (follows_from_first(middle) ? enough : too_few) = middle;
            }
            is_needed_[enough - 1 - first_] = 1;
        }
    }

    void mark_needs(const Knowledge::Step& step, int before) {
        if (!step.has_rule()) return mark_needs_of_harder(step.fact, before);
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
    const HarderTest& follows_;
    const Array<Knowledge::Step>& steps_;
    int first_;
    Truth truth_;
    Array<std::uint8_t> is_needed_;
};

} // namespace

std::vector<Knowledge::Step> steps_needed(const Knowledge& knowledge, int first, int end,
                                          const Knowledge::Step& goal, const HarderTest& follows) {
    return ChainCutter{knowledge, first, end, follows}.cut(goal);
}

} // namespace gridplay::logic
