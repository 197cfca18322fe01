#include "techniques/knowledge.hpp"

#include "techniques/one_rule.hpp"

namespace gridplay::logic {

Knowledge::Knowledge(const Rules& rules)
    : rules_(&rules), truth_(rules.variable_count()), unknown_count_(rules.end_of_seen() - 1),
      states_(rules.count()) {
    auto uses = std::make_shared<Lists<Use>>();
    for (int index = 0; index < rules.count(); ++index) {
        const Rule& rule = rules[index];
        RuleState& state = states_[index];
        state.tally = {0, count_of(rule.facts), rule.least, rule.most, rule.banned};
        state.condition = rule.condition;
        if (difficulty_of(rule) != Difficulty::easy) continue;
        state.is_counted = !rule.shape;
        state.is_in_sight = state.is_counted && !rules.is_private(rule);
        if (shape_of<Connected>(rule) != nullptr || shape_of<SingleLoop>(rule) != nullptr ||
            shape_of<NoLoops>(rule) != nullptr)
            state.pace = Pace::at_end;
        if (rule.is_slow) state.pace = Pace::slow;
        for (const Fact fact : rule.facts) uses->add(fact.variable(), {index, fact, false});
        if (rule.condition.variable() != always.variable())
            uses->add(rule.condition.variable(), {index, rule.condition, true});
    }
    uses->seal(rules.variable_count());
    uses_ = std::move(uses);
    steps_.reserve(static_cast<std::size_t>(rules.variable_count()));
    truth_.set(always);
    reconsider_all();
}

void Knowledge::wake(int rule) {
    RuleState& state = states_[rule];
    if (!std::exchange(state.is_waiting, true))
        waiting_[static_cast<std::size_t>(state.pace)].push_back(rule);
}

void Knowledge::reconsider_all() {
    for (int rule = 0; rule < states_.count(); ++rule) {
        if (!states_[rule].is_counted || states_[rule].tally.may_force()) wake(rule);
    }
}

void Knowledge::learn(const Step& step) {
    truth_.set(step.fact);
    steps_.push_back(step);
    if (rules_->is_seen(step.fact)) --unknown_count_;
    for (const Use& use : uses_of(step.fact)) {
        RuleState& state = states_[use.rule];
        if (!use.is_condition) {
            --state.tally.open;
            if (use.fact == step.fact) ++state.tally.trues;
        }
        if (!state.is_counted || state.tally.may_force()) wake(use.rule);
    }
}

bool Knowledge::learn_all(const Facts& facts, int rule) {
    bool agrees = true;
    for (const Fact fact : facts) {
        if (is_open(fact)) learn({fact, rule});
        agrees = agrees && is_true(fact);
    }
    return agrees;
}

void Knowledge::forget_after(int count) {
    for (std::vector<int>& rules : waiting_) {
        for (const int rule : rules) states_[rule].is_waiting = false;
        rules.clear();
    }
    for (; steps_.count() > count; steps_.pop_back()) {
        const Fact fact = steps_.back().fact;
        truth_.unset(fact);
        if (rules_->is_seen(fact)) ++unknown_count_;
        for (const Use& use : uses_of(fact)) {
            if (use.is_condition) continue;
            ++states_[use.rule].tally.open;
            if (use.fact == fact) --states_[use.rule].tally.trues;
        }
    }
}

bool Knowledge::gather_from_count(int rule) {
    const RuleState& state = states_[rule];
    if (truth_.is_false(state.condition)) return true;
    const Tally::Range range = state.tally.allowed();
    const bool applies = is_true(state.condition);
    if (range.is_empty() && applies) return false;
    const bool forces = state.tally.open > 0 && (range.most == 0 || range.least == state.tally.open);
    if (!range.is_empty() && !(applies && forces)) return true;

    const Rule& stated = (*rules_)[rule];
    const bool is_obvious = stated.is_obvious && state.tally.is_full();
    if (range.is_empty()) {
        gathered_.push_back({!state.condition, rule, is_obvious});
        return true;
    }
    for (const Fact fact : stated.facts) {
        if (is_open(fact)) gathered_.push_back({range.most == 0 ? !fact : fact, rule, is_obvious});
    }
    return true;
}

bool Knowledge::gather_by_asking(int rule, bool only_checks) {
    const Rule& stated = (*rules_)[rule];
    Findings findings{truth_.by_code(), Difficulty::easy};
    findings.wants_only_failures = only_checks;
    findings.wants_techniques = false;
    ask(stated, findings);
    for (const Findings::Forced& forced : findings.forced)
        gathered_.push_back({forced.fact, rule, is_obvious(stated, findings, forced)});
    return !findings.has_failed();
}

bool Knowledge::gather(Pace pace, bool only_checks) {
    gathered_.clear();
    for (std::vector<int>& waiting = waiting_[static_cast<std::size_t>(pace)]; !waiting.empty();
         waiting.pop_back()) {
        const int rule = waiting.back();
        if (!(states_[rule].is_counted ? gather_from_count(rule) : gather_by_asking(rule, only_checks))) {
            contradiction_ = {never, rule};
            return false;
        }
        states_[rule].is_waiting = false;
    }
    return true;
}

bool Knowledge::learn_gathered(const Filter& passes) {
    for (const Step& step : gathered_) {
        if (truth_.is_false(step.fact)) {
            contradiction_ = step;
            return false;
        }
        if (is_open(step.fact) && (!passes || passes(step))) learn(step);
    }
    return true;
}

bool Knowledge::follow_all(const Filter& passes) {
    while (true) {
        const auto* first =
            std::find_if(waiting_.begin(), waiting_.end(), [](const auto& rules) { return !rules.empty(); });
        if (first == waiting_.end()) return true;
        if (!gather(static_cast<Pace>(first - waiting_.begin())) || !learn_gathered(passes)) return false;
    }
}

bool Knowledge::follow(int most_rounds) {
    return follow_nearby(most_rounds) && gather(Pace::at_end, /*only_checks=*/true);
}

bool Knowledge::follow_nearby(int most_rounds) {
    for (int round = 0;; ++round) {
        if (!gather(Pace::each_round)) return false;
        if (round == most_rounds || gathered_.empty()) return true;
        if (!learn_gathered({})) return false;
    }
}

} // namespace gridplay::logic
