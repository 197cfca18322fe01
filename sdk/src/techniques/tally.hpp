#pragma once

#include "model/truth.hpp"

namespace gridplay::logic {

/// A count's facts so far.
struct Tally {
    int trues = 0;
    int open = 0;
    int least = 0;
    int most = 0;
    std::uint32_t banned = 0;

    struct Range {
        int least;
        int most;

        bool is_empty() const { return least > most; }
    };

    /// `known` is a `Truth` or a `Findings`.
    template <typename Known>
    static Tally of(const Rule& rule, const Known& known) {
        Tally tally{0, 0, rule.least, rule.most, rule.banned};
        for (const Fact fact : rule.facts) {
            const int is_true = known.is_true(fact) ? 1 : 0;
            const int is_false = known.is_false(fact) ? 1 : 0;
            tally.trues += is_true;
            tally.open += 1 - is_true - is_false;
        }
        return tally;
    }

    /// How many of `rest` facts may be true, if `more` others are.
    Range allowed(int more, int rest) const {
        const int count = trues + more;
        Range range{std::max(0, least - count), std::min(rest, most - count)};
        if (banned == 0) return range;
        while (!range.is_empty() && has_bit(banned, count + range.least)) ++range.least;
        while (!range.is_empty() && has_bit(banned, count + range.most)) --range.most;
        return range;
    }
    Range allowed() const { return allowed(0, open); }

    bool is_full() const { return trues >= most; }
    /// It allows its open facts to be anything.
    bool is_idle() const { return banned == 0 && trues >= least && trues + open <= most; }

    /// A quick test, which may say yes when the rule forces nothing.
    bool may_force() const {
        if (open == 0) return trues > most || trues < least || banned != 0;
        return trues >= most || trues + open <= least || (banned != 0 && (open == 1 || most > 2));
    }
};

} // namespace gridplay::logic
