#pragma once

#include <gridplay/puzzle/job.hpp>
#include <gridplay/logic/locked_pairs.hpp>

// The three kinds of deduction. Each can only gain from more being known, so what a difficulty can solve
// doesn't depend on the order in which they are found. Seeds rest on that.
namespace gridplay::logic {

enum class Difficulty : std::uint8_t {
    easy,   ///< One rule alone.
    medium, ///< Two rules that share some facts, or a locked pair.
    hard    ///< A supposition that soon breaks a rule.
};

inline constexpr std::array difficulty_names{"easy", "medium", "hard"};

using gridplay::name_of;
constexpr const char* name_of(Difficulty difficulty) {
    return difficulty_names[static_cast<std::size_t>(difficulty)];
}

inline Difficulty read_difficulty(std::string_view name) {
    const auto* found = std::find(difficulty_names.begin(), difficulty_names.end(), name);
    if (found == difficulty_names.end()) throw Error(concat(quote(name), " is not easy, medium or hard"));
    return static_cast<Difficulty>(found - difficulty_names.begin());
}

/// How deep a supposition is followed. A digit takes two rounds: to be placed, and to rule others out.
inline int rounds_of_a_supposition(const Rules& rules) {
    return rules.board().entry() == Entry::digits ? 6 : 4;
}

/// What one rule's facts must be, given another rule.
struct Overlap {
    std::uint32_t rule;
    std::uint32_t other;
    Tally::Range shared; ///< How many of the shared open facts are true, as `rule` lists them.
    Facts forced{};
    bool forces_shared = false;
};

class OverlapFinder {
public:
    explicit OverlapFinder(const Reasoner& reasoner)
        : reasoner_(&reasoner), shares_(2 * std::size_t{reasoner.rule_count()}) {}

    /// The first that forces a fact of this rule, or with `both_ways` of a rule that overlaps it.
    std::optional<Overlap> find(std::uint32_t changed, bool both_ways) {
        const Rules& rules = reasoner_->rules();
        if (reasoner_->tally(changed).open < 2 || is_idle(changed)) return std::nullopt;
        for (const std::uint32_t key : touched_) shares_[key] = 0;
        touched_.clear();
        for (const Fact fact : rules.list()[changed].facts) {
            if (!reasoner_->is_open(fact)) continue;
            for (const Rules::Use use : rules.uses_of(fact)) {
                const std::uint32_t key = 2 * use.rule + (use.fact == fact ? 0 : 1);
                if (shares_[key]++ == 0) touched_.push_back(key);
            }
        }
        for (const std::uint32_t key : touched_) {
            const std::uint32_t partner = key / 2;
            if (shares_[key] < 2 || partner == changed || is_idle(partner)) continue;
            if (auto found = weigh(changed, partner, shares_[key], key % 2 == 1)) return found;
            if (auto found = both_ways ? weigh(partner, changed, shares_[key], key % 2 == 1) : std::nullopt)
                return found;
        }
        return std::nullopt;
    }

private:
    /// It allows anything, as a dormant rule or one that is already met does.
    bool is_idle(std::uint32_t rule) const {
        const Tally& tally = reasoner_->tally(rule);
        return tally.banned == 0 && tally.trues >= tally.least && tally.trues + tally.open <= tally.most;
    }

    /// With `opposed`, the other rule lists the shared facts' opposites.
    std::optional<Overlap> weigh(std::uint32_t rule, std::uint32_t other, int shared, bool opposed) const {
        const Tally& ours = reasoner_->tally(rule);
        const Tally& theirs = reasoner_->tally(other);
        Tally::Range in_shared{INT_MAX, -1};
        Tally::Range in_rest{INT_MAX, -1};
        for (int count = 0; count <= shared; ++count) {
            const Tally::Range rest = ours.allowed(count, ours.open - shared);
            if (rest.is_empty() ||
                theirs.allowed(opposed ? shared - count : count, theirs.open - shared).is_empty())
                continue;
            in_shared = {std::min(in_shared.least, count), count};
            in_rest = {std::min(in_rest.least, rest.least), std::max(in_rest.most, rest.most)};
        }
        const bool forces_rest =
            ours.open > shared && (in_rest.most == 0 || in_rest.least == ours.open - shared);
        if (in_shared.is_empty() || (!forces_rest && in_shared.most > 0 && in_shared.least < shared))
            return std::nullopt;

        Overlap overlap{rule, other, in_shared, {}, !forces_rest};
        const Facts& others = reasoner_->rules().list()[other].facts;
        const bool are_true = (forces_rest ? in_rest : in_shared).most > 0;
        for (const Fact fact : reasoner_->rules().list()[rule].facts) {
            if (!reasoner_->is_open(fact)) continue;
            const bool is_shared =
                std::find(others.begin(), others.end(), opposed ? !fact : fact) != others.end();
            if (is_shared != forces_rest) overlap.forced.push_back(are_true ? fact : !fact);
        }
        return overlap;
    }

    const Reasoner* reasoner_;
    std::vector<int> shares_; ///< By rule, and by whether it lists the facts as their opposites.
    std::vector<std::uint32_t> touched_;
};

/// Learns all that deductions up to a difficulty can give.
class Deducer {
public:
    Deducer(Reasoner& reasoner, Difficulty hardest)
        : reasoner_(reasoner), hardest_(hardest), overlaps_(reasoner) {}

    /// It ends early once `is_enough` says so. Returns false at a contradiction.
    template <typename IsEnough>
    bool run(IsEnough is_enough) {
        while (reasoner_.propagate()) {
            if (reasoner_.knows_all() || hardest_ == Difficulty::easy || is_enough()) return true;
            if (!learn_from_overlap() && !learn_from_locked_pair() &&
                (hardest_ == Difficulty::medium || !learn_from_supposition()))
                return true;
        }
        return false;
    }
    bool run() {
        return run([] { return false; });
    }

private:
    void recheck(std::uint32_t rule) {
        if (std::exchange(is_unchecked_[rule], 1) == 0) unchecked_.push_back(rule);
    }

    /// Only a rule that has changed since it was last looked at can give anything new.
    bool learn_from_overlap() {
        if (std::exchange(rules_woken_, reasoner_.rules_woken()) != reasoner_.rules_woken()) {
            is_unchecked_.resize(reasoner_.rule_count());
            for (std::uint32_t rule = 0; rule < reasoner_.rule_count(); ++rule) recheck(rule);
            facts_seen_ = reasoner_.known().size();
        }
        for (; facts_seen_ < reasoner_.known().size(); ++facts_seen_) {
            for (const Rules::Use use : reasoner_.rules().uses_of(reasoner_.known()[facts_seen_]))
                recheck(use.rule);
        }
        for (; !unchecked_.empty(); unchecked_.pop_back()) {
            if (const std::optional<Overlap> overlap = overlaps_.find(unchecked_.back(), true)) {
                reasoner_.learn_all(overlap->forced);
                return true;
            }
            is_unchecked_[unchecked_.back()] = 0;
        }
        return false;
    }

    bool learn_from_locked_pair() {
        const std::optional<LockedPair> pair = LockedPairFinder{reasoner_}.find();
        if (pair) reasoner_.learn_all(pair->forced);
        return pair.has_value();
    }

    /// It goes on from where it last found one, as those before have just been tried.
    bool learn_from_supposition() {
        const auto codes = static_cast<std::uint32_t>(2 * reasoner_.rules().variable_count());
        const int rounds = rounds_of_a_supposition(reasoner_.rules());
        const std::size_t known = reasoner_.known().size();
        for (std::uint32_t tried = 0; tried < codes; ++tried) {
            if (++supposed_.code >= codes) supposed_.code = 0;
            if (!reasoner_.is_open(supposed_)) continue;
            reasoner_.learn(supposed_);
            const bool is_possible = reasoner_.follow(rounds);
            reasoner_.forget_after(known);
            if (is_possible) continue;
            reasoner_.learn(!supposed_);
            return true;
        }
        return false;
    }

    Reasoner& reasoner_;
    Difficulty hardest_;
    OverlapFinder overlaps_;
    std::vector<std::uint32_t> unchecked_;
    std::vector<std::uint8_t> is_unchecked_;
    std::size_t facts_seen_ = 0;
    std::uint32_t rules_woken_ = UINT32_MAX;
    Fact supposed_;
};

} // namespace gridplay::logic
