#pragma once

#include "search/trail.hpp"

namespace gridplay::logic::search {

/// The clauses that one search adds as it goes. Each is watched at its first two facts.
class LearntClauses {
public:
    /// The glue of a clause that must never be dropped.
    static constexpr int permanent = 0;

    explicit LearntClauses(int variable_count)
        : variable_count_(variable_count), list_of_(2 * variable_count, no_list) {}

    /// It needs at least two facts. Its glue is how many levels they were on: the fewer, the more it is
    /// worth.
    Cause add(std::span<const Fact> clause, int glue);
    std::span<const Fact> facts_of(int clause) const {
        return memory_.part(clause + header_size, size_of(clause));
    }
    void note_use(int clause) { memory_[clause + use_offset].code = 1; }

    /// Follows up a fact that has become true. Returns false at a conflict.
    bool propagate(Fact fact, Trail& trail) {
        return list_of_[fact.code] == no_list || visit_watches(fact, trail);
    }

    std::size_t bytes() const { return memory_.size() * sizeof(Fact); }
    int count() const { return clauses_.count(); }
    /// Only before any decision, when no clause is the cause of anything that matters.
    void drop_least_useful(const Trail& trail);

private:
    // A clause's size, its glue and whether it has been used lie in front of its facts.
    static constexpr int glue_offset = 1;
    static constexpr int use_offset = 2;
    static constexpr int header_size = 3;

    static constexpr int no_list = -1;

    struct Watch {
        int clause;
        Fact blocker; ///< Another of its facts. While that is true, the clause needn't be looked at.
    };

    int size_of(int clause) const { return memory_[clause].code; }
    int glue_of(int clause) const { return memory_[clause + glue_offset].code; }
    std::vector<Watch>& watches_on(Fact fact);
    bool visit_watches(Fact fact, Trail& trail);

    int variable_count_;
    Array<Fact> memory_;
    Array<int> clauses_;
    /// By the code of the fact that would make a watched one false. An easy board needs few lists, and would
    /// be slowed by having them all.
    Array<int> list_of_;
    Array<std::vector<Watch>> watches_;
};

} // namespace gridplay::logic::search
