#include "search/learnt_clauses.hpp"

namespace gridplay::logic::search {

std::vector<LearntClauses::Watch>& LearntClauses::watches_on(Fact fact) {
    if (list_of_[fact.code] == no_list) {
        constexpr std::size_t usual_length = 4;
        list_of_[fact.code] = watches_.count();
        watches_.emplace_back().reserve(usual_length);
    }
    return watches_[list_of_[fact.code]];
}

Cause LearntClauses::add(std::span<const Fact> clause, int glue) {
    // So that a list stays where it is while others are added.
    watches_.reserve(list_of_.size());
    const int start = memory_.count();
    clauses_.push_back(start);
    memory_.insert(memory_.end(), {Fact{count_of(clause)}, Fact{glue}, Fact{0}});
    memory_.insert(memory_.end(), clause.begin(), clause.end());
    watches_on(!clause[0]).push_back({start, clause[1]});
    watches_on(!clause[1]).push_back({start, clause[0]});
    return {Cause::Kind::clause, start};
}

bool LearntClauses::visit_watches(Fact fact, Trail& trail) {
    std::vector<Watch>& watches = watches_on(fact);
    auto kept = watches.begin();
    for (auto watch = watches.begin(); watch != watches.end(); ++watch) {
        if (trail.is_true(watch->blocker)) {
            *kept++ = *watch;
            continue;
        }
        const int clause = watch->clause;
        Fact* facts = &memory_[clause + header_size];
        if (facts[0] == !fact) std::swap(facts[0], facts[1]);
        const Watch renewed{clause, facts[0]};
        if (trail.is_true(facts[0])) {
            *kept++ = renewed;
            continue;
        }
        Fact* end = facts + size_of(clause);
        Fact* other = facts + 2;
        while (other != end && trail.is_false(*other)) ++other;
        if (other != end) {
            std::swap(facts[1], *other);
            watches_on(!facts[1]).push_back(renewed);
            continue;
        }
        *kept++ = renewed;
        if (!trail.force(facts[0], {Cause::Kind::clause, clause})) {
            watches.erase(kept, watch + 1);
            return false;
        }
    }
    watches.erase(kept, watches.end());
    return true;
}

void LearntClauses::drop_least_useful(const Trail& trail) {
    constexpr int glue_always_kept = 2;
    const auto worth = [this](int clause) {
        const bool is_precious = glue_of(clause) <= glue_always_kept;
        return std::tuple{is_precious, memory_[clause + use_offset].code, -glue_of(clause), clause};
    };
    std::sort(clauses_.begin(), clauses_.end(), [&](int a, int b) { return worth(a) > worth(b); });

    LearntClauses kept{variable_count_};
    Facts open;
    for (int rank = 0; rank < clauses_.count(); ++rank) {
        const int clause = clauses_[rank];
        if (2 * rank > clauses_.count() && glue_of(clause) > glue_always_kept) break;
        const std::span<const Fact> facts = facts_of(clause);
        if (std::any_of(facts.begin(), facts.end(), [&](Fact fact) { return trail.is_true(fact); })) continue;
        open.clear();
        std::copy_if(facts.begin(), facts.end(), std::back_inserter(open),
                     [&](Fact fact) { return trail.is_open(fact); });
        kept.add(open, glue_of(clause));
    }
    *this = std::move(kept);
}

} // namespace gridplay::logic::search
