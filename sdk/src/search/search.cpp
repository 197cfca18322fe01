#include "search/search.hpp"

#include <climits>

namespace gridplay::logic::search {

Search::Search(const Network& network, std::span<const Fact> given)
    : network_(&network), propagation_(network), order_(network.variable_count),
      preferred_(network.variable_count), marks_(network.variable_count) {
    for (int variable = 0; variable < network.variable_count; ++variable)
        preferred_[variable] = !Fact::numbered(variable);
    for (const std::span<const Fact> facts : {std::span<const Fact>{network.units}, given}) {
        for (const Fact fact : facts) is_impossible_ = is_impossible_ || !trail().force(fact, {});
    }
}

void Search::require_any(Facts clause) {
    go_back_to(0);
    if (std::any_of(clause.begin(), clause.end(), [this](Fact fact) { return trail().is_true(fact); }))
        return;
    std::erase_if(clause, [this](Fact fact) { return trail().is_false(fact); });
    if (clause.empty()) is_impossible_ = true;
    if (clause.size() == 1) trail().force(clause.front(), {});
    if (clause.size() > 1) propagation_.learnt.add(clause, LearntClauses::permanent);
}

void Search::exclude_solution() {
    // The decisions stand for the whole solution, up to the first about a hidden fact that could go either
    // way.
    const Rules& rules = network_->rules;
    Facts differs;
    int level = 1;
    for (; level <= trail().level(); ++level) {
        const Fact decided = trail()[trail().start_of(level)];
        if (rules.has_free_facts() && !rules.is_seen(decided)) break;
        differs.push_back(!decided);
    }
    for (int index = level <= trail().level() ? trail().start_of(level) : INT_MAX; index < trail().length();
         ++index) {
        if (rules.is_seen(trail()[index])) differs.push_back(!trail()[index]);
    }
    std::reverse(differs.begin(), differs.end());
    if (level <= trail().level() || differs.size() < 2) return require_any(std::move(differs));
    // All but the last decision can stay.
    go_back_to(trail().level() - 1);
    trail().force(differs.front(), propagation_.learnt.add(differs, LearntClauses::permanent));
}

void Search::wish(Facts wishes) {
    wishes_ = std::move(wishes);
    for (const Fact fact : wishes_) prefer(fact);
}

void Search::go_back_to(int level) {
    if (level >= trail().level()) return;
    for (int index = trail().start_of(level + 1); index < trail().length(); ++index) {
        const Fact fact = trail()[index];
        prefer(fact);
        if (is_order_filled_) order_.insert(fact.variable());
    }
    propagation_.go_back_to(level);
    wishes_granted_ = 0;
}

std::optional<Fact> Search::next_decision() {
    constexpr std::uint64_t most_conflicts_for_wishes = 300;
    constexpr std::uint64_t conflicts_to_learn_from = 30;
    if (trail().length() == network_->variable_count) return std::nullopt;
    for (; wishes_granted_ < wishes_.count() && conflicts_ < most_conflicts_for_wishes; ++wishes_granted_) {
        if (trail().is_open(wishes_[wishes_granted_])) return wishes_[wishes_granted_];
    }
    // Until conflicts have shown where the trouble lies, a choice between two is the best guess.
    if (conflicts_ < conflicts_to_learn_from && wishes_.empty()) {
        if (const std::optional<Fact> fact = propagation_.one_of_last_two()) return fact;
    }
    if (!std::exchange(is_order_filled_, true)) {
        for (int variable = 0; variable < network_->variable_count; ++variable) {
            if (trail().is_open(Fact::numbered(variable))) order_.insert(variable);
        }
    }
    while (true) {
        const Fact fact = preferred_[order_.take_top()];
        if (trail().is_open(fact)) return fact;
    }
}

bool Search::is_time_to_restart() const {
    constexpr int shortest_run = 50;
    constexpr double margin = 1.1;
    const bool is_learning_little = recent_glue_ > margin * usual_glue_;
    return conflicts_since_restart_ >= shortest_run &&
           (is_learning_little || propagation_.learnt.count() > most_clauses_ + most_clauses_ / 2);
}

void Search::restart() {
    constexpr int more_clauses_each_time = 300;
    constexpr std::size_t most_bytes = std::size_t{32} << 20U;
    go_back_to(0);
    conflicts_since_restart_ = 0;
    if (propagation_.learnt.count() <= most_clauses_) return;
    if (propagation_.learnt.bytes() < most_bytes) most_clauses_ += more_clauses_each_time;
    propagation_.learnt.drop_least_useful(trail());
    most_clauses_ = std::max(most_clauses_, propagation_.learnt.count() + more_clauses_each_time);
}

/// Tries each fact that a player sees, alone, for as long as that refutes any. A puzzle that a person made
/// gives way to this a step at a time, wherever on the board the next step lies.
bool Search::probe(const std::function<bool()>& should_stop) {
    constexpr int tries_between_asks = 32;
    go_back_to(0);
    const int codes = 2 * network_->rules.end_of_seen();
    Visited is_harmless{2 * network_->variable_count};
    const int settled_before = trail().length();
    Fact tried;
    for (int fruitless = 0, tries = 0; fruitless < codes && !is_impossible_; ++fruitless) {
        tried.code = (tried.code + 1) % codes;
        if (!trail().is_open(tried) || is_harmless.has(tried.code)) continue;
        if (++tries % tries_between_asks == 0 && should_stop()) return false;
        trail().decide(tried);
        if (propagation_.run()) {
            // Nothing that it implies can be refuted either.
            for (int index = trail().start_of(1); index < trail().length(); ++index)
                is_harmless.add(trail()[index].code);
            propagation_.go_back_to(0);
            continue;
        }
        is_impossible_ = !learn_from_conflict() || !propagation_.run();
        is_harmless.clear();
        fruitless = 0;
    }
    // On a large board a probe is dear, so after one that settles little the next waits longer.
    const bool has_paid =
        50 * (trail().length() - settled_before) > network_->variable_count - settled_before;
    conflicts_at_next_probe_ =
        conflicts_ + std::max(has_paid ? conflicts_ / 2 : 7 * conflicts_, fewest_conflicts_between_probes);
    return true;
}

Outcome Search::find(const std::function<bool()>& should_stop) {
    constexpr std::uint64_t steps_between_asks = 32;
    for (std::uint64_t step = 1; !is_impossible_; ++step) {
        if (step % steps_between_asks == 0 && should_stop()) return Outcome::stopped;
        if (!propagation_.run()) {
            is_impossible_ = !learn_from_conflict();
        } else if (conflicts_ >= conflicts_at_next_probe_ && wishes_.empty()) {
            if (!probe(should_stop)) return Outcome::stopped;
        } else if (is_time_to_restart()) {
            restart();
        } else if (const std::optional<Fact> decision = next_decision()) {
            ++decisions_;
            trail().decide(*decision);
        } else {
            if (propagation_.confirm()) return Outcome::found;
            is_impossible_ = !learn_from_conflict();
        }
    }
    return Outcome::none;
}

} // namespace gridplay::logic::search
