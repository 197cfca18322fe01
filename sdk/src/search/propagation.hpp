#pragma once

#include "search/learnt_clauses.hpp"
#include "search/network.hpp"

namespace gridplay::logic::search {

/// Finds all that the network and the learnt clauses force, and says why each fact was.
class Propagation {
public:
    explicit Propagation(const Network& network);

    /// Returns false at a conflict.
    bool run();
    /// Once every fact is settled, whether each propagator agrees.
    bool confirm();
    /// A fact that would satisfy a clause that has only two chances left, if such a one is soon found.
    std::optional<Fact> one_of_last_two();
    void go_back_to(int level);

    /// Adds the true facts that forced this one. It may be the false fact of a conflict.
    void add_reason(Fact fact, const Cause& cause, Facts& reason) const;
    /// The true facts that can't all be, after `run` has failed.
    void add_conflict(Facts& facts) const;

    Trail trail;
    LearntClauses learnt;

private:
    struct Waiter {
        std::unique_ptr<Propagator> propagator;
        std::vector<int> events{};
        bool is_waiting = true;
    };
    struct Run {
        int level;
        int propagator;
    };

    bool tell_singles(Fact fact);
    bool tell_excluded(Fact fact);
    bool tell_implied(Fact fact);
    void wake_propagators(Fact fact);
    bool follow_up(Fact fact);
    bool tell_limits(Fact fact);
    bool fill_limit(int index);
    bool deny_all(std::span<const Fact> facts, Fact exempt, Cause cause);

    const Network* network_;
    Array<Network::Room> rooms_;
    int last_looked_at_ = -1;
    int followed_ = 0; ///< The facts on the trail up to here have been followed up.
    Array<Waiter> waiters_;
    Array<int> queue_;
    int next_in_queue_ = 0;
    std::vector<Run> runs_;
};

} // namespace gridplay::logic::search
