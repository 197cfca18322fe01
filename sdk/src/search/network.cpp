#include "search/network.hpp"

#include "search/encodings.hpp"

#include <bit>

namespace gridplay::logic::search {

namespace {

/// A clause about a large count lists a great many facts, and fits few other cases. One about partial sums
/// fits many.
bool is_hard_to_reason_about(const Rule& rule) {
    constexpr int least_both_ways = 6;
    constexpr int most_facts_counted = 128;
    const int size = count_of(rule.facts);
    return rule.least >= least_both_ways && size - rule.least >= least_both_ways && rule.most >= rule.least &&
           size <= most_facts_counted;
}

} // namespace

Network::Network(const Rules& stated) : rules(stated), variable_count(stated.variable_count()) {
    for (const Rule& rule : rules.list()) {
        if (rule.shape) {
            std::visit([&](const auto& shape) { encode(shape, rule, *this); }, rule.shape->kind);
        } else if (rule.condition != never) {
            add_count(rule);
        }
    }
    encode_all_runs(*this);
    excluded.seal(2 * variable_count);
    one_of_two_implied.seal(2 * variable_count);
    clauses_on.seal(2 * variable_count);
    singles_on.seal(2 * variable_count);
    limits_on.seal(2 * variable_count);
    watches.seal(2 * variable_count);
    lists_with = Array<std::uint8_t>(2 * variable_count);
    for (int code = 0; code < lists_with.count(); ++code) {
        const auto note = [&](const auto& lists, List bit) {
            if (!lists[code].empty()) lists_with[code] |= bit;
        };
        note(excluded, in_excluded);
        note(one_of_two_implied, in_implied);
        note(clauses_on, in_clauses);
        note(singles_on, in_singles);
        note(limits_on, in_limits);
        note(watches, in_watches);
    }
}

Fact Network::new_fact() {
    if (variable_count == most_facts) throw TooManyFacts{};
    return Fact::numbered(variable_count++);
}

void Network::any_of(std::span<const Fact> facts) {
    add_limit(count_of(facts) - 1, facts, true, always);
}

void Network::at_most(int count, std::span<const Fact> facts) {
    add_limit(count, facts, false, always);
}

void Network::between(int least, int most, std::span<const Fact> facts, Fact condition) {
    add_limit(most, facts, false, condition);
    add_limit(count_of(facts) - least, facts, true, condition);
}

void Network::add_limit(int most, std::span<const Fact> facts, bool of_opposites, Fact condition) {
    if (most >= count_of(facts)) return;
    Facts& counted = counted_;
    counted.clear();
    for (const Fact listed : facts) {
        const Fact fact = of_opposites ? !listed : listed;
        if (fact == always) --most;
        if (fact != always && fact != never) counted.push_back(fact);
    }
    if (most >= count_of(counted)) return;
    if (most < 0) return units.push_back(!condition);
    if (condition != always) {
        // While it is true, the condition takes up all the room that it adds.
        const int all = count_of(counted);
        counted.insert(counted.end(), static_cast<std::size_t>(all - most), condition);
        most = all;
    }
    store_limit(most, counted);
}

/// In whichever form is the quickest to search.
void Network::store_limit(int most, const Facts& counted) {
    constexpr int most_in_pairs = 9;
    const int count = count_of(counted);
    if (most == 0) {
        for (const Fact fact : counted) units.push_back(!fact);
    } else if (count == 2 || (most == 1 && count <= most_in_pairs && pairs_left_ > 0)) {
        pairs_left_ -= count > 2 ? count * count : 0;
        for (const Fact& fact : counted) {
            for (const Fact& other : counted) {
                if (&other != &fact) excluded.add(fact.code, other);
            }
        }
    } else if (count == 3 && most == 2) {
        one_of_two_implied.add(counted[0].code, {!counted[1], !counted[2]});
        one_of_two_implied.add(counted[1].code, {!counted[0], !counted[2]});
        one_of_two_implied.add(counted[2].code, {!counted[0], !counted[1]});
    } else {
        const bool has_repeats = counted[counted.size() - 2] == counted.back();
        Lists<int>& users = has_repeats         ? limits_on
                            : most == 1         ? singles_on
                            : most == count - 1 ? clauses_on
                                                : limits_on;
        Room& room = rooms_at_start.emplace_back(Room{most, 0});
        for (const Fact fact : counted) {
            users.add(fact.code, limits.count());
            room.sum_of_rest ^= fact.code;
        }
        limits.push_back({limited.count(), count, most, &users == &clauses_on});
        limited.insert(limited.end(), counted.begin(), counted.end());
    }
}

void Network::add_count(const Rule& rule) {
    constexpr int most_spelt_out = 6;
    const int size = count_of(rule.facts);
    if (rule.condition != always && rule.least == size && rule.most >= size) {
        for (const Fact fact : rule.facts) any_of({!rule.condition, fact});
    } else if (rule.condition != always && size <= most_spelt_out && rule.most >= 0 && rule.least <= size) {
        // As clauses, a count that can't be met also makes its condition false.
        forbid_subsets(rule, rule.most + 1, false);
        forbid_subsets(rule, size - rule.least + 1, true);
    } else if (is_hard_to_reason_about(rule) && size * size < tree_clauses_left_) {
        tree_clauses_left_ -= size * size;
        const Array<Fact> at_least = partial_sums(rule.facts, std::min(rule.most + 1, size));
        any_of({!rule.condition, at_least[rule.least - 1]});
        if (rule.most < size) any_of({!rule.condition, !at_least[rule.most]});
    } else {
        between(rule.least, rule.most, rule.facts, rule.condition);
    }
    if (rule.banned == 0) return;

    if (size <= most_spelt_out) {
        Facts differs;
        for (unsigned chosen = 0; chosen < 1U << size; ++chosen) {
            if (!has_bit(rule.banned, std::popcount(chosen))) continue;
            differs.assign(1, !rule.condition);
            for (int index = 0; const Fact fact : rule.facts)
                differs.push_back(has_bit(chosen, index++) ? !fact : fact);
            any_of(differs);
        }
        return;
    }
    Facts counts{!rule.condition};
    for (int count = std::max(rule.least, 0); count <= rule.most; ++count) {
        if (has_bit(rule.banned, count)) continue;
        counts.push_back(new_fact());
        between(count, count, rule.facts, counts.back());
    }
    between(1, 1, counts);
}

/// A totalizer: new facts say that at least 1, 2, and so on up to `most` of these are true, by adding up
/// halves.
Facts Network::partial_sums(std::span<const Fact> facts, int most) {
    if (facts.size() == 1) return {facts.front()};
    const Array<Fact> first = partial_sums(facts.first(facts.size() / 2), most);
    const Array<Fact> second = partial_sums(facts.subspan(facts.size() / 2), most);
    Array<Fact> sums(std::min(count_of(facts), most));
    for (Fact& sum : sums) sum = new_fact();
    const auto at_least = [](const Array<Fact>& half, int count) {
        return count == 0 ? always : count > half.count() ? never : half[count - 1];
    };
    for (int ours = 0; ours <= first.count(); ++ours) {
        for (int theirs = 0; theirs <= second.count(); ++theirs) {
            const int both = ours + theirs;
            if (both <= sums.count())
                any_of({!at_least(first, ours), !at_least(second, theirs), at_least(sums, both)});
            if (both < sums.count())
                any_of({at_least(first, ours + 1), at_least(second, theirs + 1), !at_least(sums, both + 1)});
        }
    }
    return sums;
}

void Network::forbid_subsets(const Rule& rule, int size, bool of_opposites) {
    Facts ways_out;
    for (unsigned chosen = 0; chosen < 1U << rule.facts.size(); ++chosen) {
        if (std::popcount(chosen) != size) continue;
        ways_out.assign(1, !rule.condition);
        for (int index = 0; const Fact fact : rule.facts) {
            if (has_bit(chosen, index++)) ways_out.push_back(of_opposites ? fact : !fact);
        }
        any_of(ways_out);
    }
}

void Network::add(std::span<const Fact> watched, MakePropagator make) {
    for (int event = 0; const Fact fact : watched) watches.add(fact.code, {count_of(propagators), event++});
    propagators.push_back(std::move(make));
}

} // namespace gridplay::logic::search
