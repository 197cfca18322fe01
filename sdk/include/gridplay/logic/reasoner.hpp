#pragma once

#include <gridplay/logic/rules.hpp>

#include <climits>

namespace gridplay::logic {

/// A counting rule's facts so far.
struct Tally {
    std::int16_t trues = 0;
    std::int16_t open = 0;
    std::int16_t least = 0;
    std::int16_t most = 0;
    std::uint32_t banned = 0;
    bool is_waiting = false; ///< To be looked at in the next round.

    struct Range {
        int least;
        int most;

        bool is_empty() const { return least > most; }
    };

    /// How many of `rest` facts may be true, if `more` others are.
    Range allowed(int more, int rest) const {
        const int count = trues + more;
        const auto is_banned = [&](int added) {
            return count + added < 32 && ((banned >> (count + added)) & 1U) != 0;
        };
        Range range{std::max(0, least - count), std::min(rest, most - count)};
        if (banned == 0) return range;
        while (!range.is_empty() && is_banned(range.least)) ++range.least;
        while (!range.is_empty() && is_banned(range.most)) --range.most;
        return range;
    }
    Range allowed() const { return allowed(0, open); }

    /// A quick test, which may say yes when the rule forces nothing.
    bool may_force() const {
        if (open == 0) return trues > most || trues < least || banned != 0;
        return trues >= most || trues + open <= least || (banned != 0 && (open == 1 || most > 2));
    }
};

/// What is known, and what follows from it by one rule at a time. It can take facts back, latest first.
class Reasoner {
public:
    static constexpr std::uint32_t no_rule = UINT32_MAX;

    /// The rules must outlive it.
    explicit Reasoner(const Rules& rules)
        : rules_(&rules), truth_(2 * rules.variable_count()), causes_(rules.variable_count()),
          tallies_(rules.list().size()) {
        known_.reserve(rules.variable_count());
        for (std::uint32_t index = 0; index < tallies_.size(); ++index) {
            const Rule& rule = rules.list()[index];
            tallies_[index].open = static_cast<std::int16_t>(rule.facts.size());
            tallies_[index].most = INT16_MAX;
            if (rule.deduce) own_rules_.push_back(index);
            if (!rule.deduce && !rule.is_dormant) wake(index);
        }
        open_at_last_run_.assign(own_rules_.size(), never_run);
    }

    const Rules& rules() const { return *rules_; }
    const Tally& tally(std::uint32_t rule) const { return tallies_[rule]; }
    std::uint32_t rule_count() const { return static_cast<std::uint32_t>(tallies_.size()); }
    bool is_true(Fact fact) const { return truth_[fact.code] != 0; }
    bool is_open(Fact fact) const { return !is_true(fact) && !is_true(!fact); }
    bool knows_all() const { return known_.size() == causes_.size(); }
    /// In the order that they were learnt.
    const Facts& known() const { return known_; }
    std::uint32_t cause_of(Fact fact) const { return causes_[fact.variable()]; }
    /// After `propagate` has failed.
    std::uint32_t broken_rule() const { return broken_; }
    std::uint32_t rules_woken() const { return woken_; }

    void wake(std::uint32_t index) {
        const Rule& rule = rules_->list()[index];
        Tally& tally = tallies_[index];
        tally.least = static_cast<std::int16_t>(rule.least);
        tally.most = static_cast<std::int16_t>(rule.most);
        tally.banned = rule.banned;
        ++woken_;
        if (tally.may_force()) wait(index);
    }

    /// The fact must be open.
    void learn(Fact fact, std::uint32_t cause = no_rule) {
        truth_[fact.code] = 1;
        causes_[fact.variable()] = cause;
        known_.push_back(fact);
        for (const Rules::Use use : rules_->uses_of(fact)) {
            Tally& tally = tallies_[use.rule];
            --tally.open;
            if (use.fact == fact) ++tally.trues;
            if (tally.may_force()) wait(use.rule);
        }
    }

    void learn_all(const Facts& facts) {
        for (const Fact fact : facts) {
            if (is_open(fact)) learn(fact);
        }
    }

    /// Goes back to when `count` facts were known, and nothing more followed from them.
    void forget_after(std::size_t count) {
        for (const std::uint32_t rule : waiting_) tallies_[rule].is_waiting = false;
        waiting_.clear();
        std::fill(open_at_last_run_.begin(), open_at_last_run_.end(), never_run);
        for (; known_.size() > count; known_.pop_back()) {
            const Fact fact = known_.back();
            truth_[fact.code] = 0;
            for (const Rules::Use use : rules_->uses_of(fact)) {
                ++tallies_[use.rule].open;
                if (use.fact == fact) --tallies_[use.rule].trues;
            }
        }
    }

    /// Learns all that single rules force. Returns false at a contradiction.
    bool propagate() {
        do {
            if (!follow(INT_MAX) || !gather_own(true)) return false;
        } while (learn_gathered());
        return true;
    }

    /// The same without the slow rules, and only that many steps deep. Each round works from what was known
    /// before it, so the outcome doesn't depend on the order of the rules.
    bool follow(int most_rounds) {
        for (int round = 0;; ++round) {
            if (!gather_counted() || !gather_own(false)) return false;
            if (round == most_rounds || !learn_gathered()) return true;
        }
    }

    /// What a rule of the puzzle's own makes of things.
    Findings ask(std::uint32_t rule) const {
        Findings findings{truth_};
        rules_->list()[rule].deduce(findings);
        return findings;
    }

private:
    static constexpr int never_run = -1;

    struct Forced {
        Fact fact;
        std::uint32_t rule;
    };

    void wait(std::uint32_t rule) {
        if (!std::exchange(tallies_[rule].is_waiting, true)) waiting_.push_back(rule);
    }

    bool gather_counted() {
        gathered_.clear();
        for (; !waiting_.empty(); waiting_.pop_back()) {
            const std::uint32_t rule = waiting_.back();
            Tally& tally = tallies_[rule];
            const Tally::Range range = tally.allowed();
            if (range.is_empty()) return fail(rule);
            tally.is_waiting = false;
            if (tally.open == 0 || (range.most > 0 && range.least < tally.open)) continue;
            for (const Fact fact : rules_->list()[rule].facts) {
                if (is_open(fact)) gathered_.push_back({range.most == 0 ? !fact : fact, rule});
            }
        }
        return true;
    }

    bool gather_own(bool slow) {
        for (std::size_t index = 0; index < own_rules_.size(); ++index) {
            const std::uint32_t rule = own_rules_[index];
            if (rules_->list()[rule].is_slow != slow ||
                std::exchange(open_at_last_run_[index], tallies_[rule].open) == tallies_[rule].open)
                continue;
            const Findings findings = ask(rule);
            if (findings.has_failed) return fail(rule);
            for (const Fact fact : findings.forced) gathered_.push_back({fact, rule});
        }
        return true;
    }

    /// Where two rules disagree, the second finds itself broken in the next round.
    bool learn_gathered() {
        const bool learnt = !gathered_.empty();
        for (const Forced forced : gathered_) {
            if (is_open(forced.fact)) learn(forced.fact, forced.rule);
        }
        gathered_.clear();
        return learnt;
    }

    bool fail(std::uint32_t rule) {
        broken_ = rule;
        return false;
    }

    const Rules* rules_;
    std::vector<std::uint8_t> truth_; ///< By a fact's code.
    std::vector<std::uint32_t> causes_;
    std::vector<Tally> tallies_;
    Facts known_;
    std::vector<std::uint32_t> waiting_;
    std::vector<Forced> gathered_;
    std::vector<std::uint32_t> own_rules_;
    std::vector<int> open_at_last_run_;
    std::uint32_t broken_ = no_rule;
    std::uint32_t woken_ = 0;
};

/// Writes a finished solution on the board, leaving its givens as they are.
inline void enter_solution(Board& board, const Reasoner& solved) {
    const FactTable& table = solved.rules();
    for (const Fact fact : solved.known()) {
        if (!fact.is_denial() || board.entry() != Entry::digits)
            board[table.slot_of(fact)].value = table.value_of(fact);
    }
}

} // namespace gridplay::logic
