#pragma once

#include <gridplay/logic/reasoner.hpp>

namespace gridplay::logic {

/// Two rules that each need one of two facts, and two rules with room for one that cover those four between
/// them. The first two then fill the others. Players know it as a naked pair, a hidden pair and an X-wing.
struct LockedPair {
    std::array<std::uint32_t, 2> needy{};
    std::array<std::uint32_t, 2> filled{};
    std::array<Fact, 4> facts{}; ///< Those of the first needy rule, and then of the second.
    Facts forced{};
};

class LockedPairFinder {
public:
    explicit LockedPairFinder(const Reasoner& reasoner) : reasoner_(reasoner), rules_(reasoner.rules()) {}

    std::optional<LockedPair> find() const {
        for (std::uint32_t rule = 0; rule < reasoner_.rule_count(); ++rule) {
            if (!needs_one_of_two(rule)) continue;
            LockedPair pair{.needy = {rule}};
            pair.facts[0] = other_open_fact(rule, std::nullopt);
            pair.facts[1] = other_open_fact(rule, pair.facts[0]);
            for (const Rules::Use use : rules_.uses_of(pair.facts[0])) {
                pair.filled[0] = use.rule;
                if (use.fact == pair.facts[0] && use.rule != rule && has_room_for_one(use.rule) &&
                    find_partner(pair))
                    return pair;
            }
        }
        return std::nullopt;
    }

private:
    bool needs_one_of_two(std::uint32_t rule) const {
        const Tally& tally = reasoner_.tally(rule);
        return tally.open == 2 && tally.least - tally.trues == 1;
    }

    bool has_room_for_one(std::uint32_t rule) const {
        return reasoner_.tally(rule).most - reasoner_.tally(rule).trues == 1;
    }

    bool lists(std::uint32_t rule, Fact fact) const {
        const Facts& facts = rules_.list()[rule].facts;
        return std::find(facts.begin(), facts.end(), fact) != facts.end();
    }

    Fact other_open_fact(std::uint32_t rule, std::optional<Fact> known) const {
        const Facts& facts = rules_.list()[rule].facts;
        return *std::find_if(facts.begin(), facts.end(),
                             [&](Fact fact) { return reasoner_.is_open(fact) && fact != known; });
    }

    bool find_partner(LockedPair& pair) const {
        for (const Fact third : rules_.list()[pair.filled[0]].facts) {
            if (!reasoner_.is_open(third) || third == pair.facts[0] || third == pair.facts[1]) continue;
            for (const Rules::Use use : rules_.uses_of(third)) {
                if (use.fact != third || !needs_one_of_two(use.rule)) continue;
                pair.needy[1] = use.rule;
                pair.facts[2] = third;
                pair.facts[3] = other_open_fact(use.rule, third);
                if (pair.facts[3] != pair.facts[0] && pair.facts[3] != pair.facts[1] &&
                    find_second_cover(pair))
                    return true;
            }
        }
        return false;
    }

    bool find_second_cover(LockedPair& pair) const {
        for (const Rules::Use use : rules_.uses_of(pair.facts[1])) {
            if (use.fact != pair.facts[1] || !has_room_for_one(use.rule) || !lists(use.rule, pair.facts[3]))
                continue;
            pair.filled[1] = use.rule;
            for (const std::uint32_t rule : pair.filled) {
                for (const Fact fact : rules_.list()[rule].facts) {
                    const bool is_in_pair =
                        std::find(pair.facts.begin(), pair.facts.end(), fact) != pair.facts.end();
                    if (reasoner_.is_open(fact) && !is_in_pair) pair.forced.push_back(!fact);
                }
                if (!pair.forced.empty()) return true;
            }
        }
        return false;
    }

    const Reasoner& reasoner_;
    const Rules& rules_;
};

} // namespace gridplay::logic
