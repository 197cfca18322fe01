#include "search/propagation.hpp"

#include <bit>

namespace gridplay::logic::search {

Propagation::Propagation(const Network& network)
    : trail(network.variable_count), learnt(network.variable_count), network_(&network),
      rooms_(network.rooms_at_start) {
    waiters_.reserve(network.propagators.size());
    for (const Network::MakePropagator& make : network.propagators) {
        queue_.push_back(waiters_.count());
        waiters_.push_back({make()});
    }
    trail.force(always, {});
}

bool Propagation::fill_limit(int index) {
    const Network::Limit& limit = network_->limits[index];
    const std::span<const Fact> facts = network_->limited.part(limit.first, limit.count);
    const Cause cause{Cause::Kind::limit, index};
    // Some may be true that haven't been followed up yet.
    int trues = 0;
    for (const Fact fact : facts) trues += trail.is_true(fact) ? 1 : 0;
    if (trues > limit.most) return trail.fail(cause);
    for (const Fact fact : facts) {
        if (trail.is_open(fact)) trail.force(!fact, cause);
    }
    return true;
}

/// But for `exempt`, which may be among them.
inline bool Propagation::deny_all(std::span<const Fact> facts, Fact exempt, Cause cause) {
    constexpr std::size_t at_a_time = 64;
    for (; !facts.empty(); facts = facts.subspan(std::min(facts.size(), at_a_time))) {
        // Whether a fact is false already is too hard for the processor to guess, so this doesn't branch on
        // each.
        std::uint64_t not_false = 0;
        for (std::size_t place = std::min(facts.size(), at_a_time); place-- > 0;)
            not_false = 2 * not_false + (trail.is_false(facts[place]) ? 0 : 1);
        for (; not_false != 0; not_false &= not_false - 1) {
            const Fact fact = facts[static_cast<std::size_t>(std::countr_zero(not_false))];
            if (fact != exempt && !trail.force(!fact, cause)) return false;
        }
    }
    return true;
}

/// Each is told even after a conflict, as going back will undo them all.
inline bool Propagation::tell_limits(Fact fact) {
    bool holds = true;
    for (const int clause : network_->clauses_on[fact.code]) {
        Network::Room& room = rooms_[clause];
        room.sum_of_rest ^= fact.code;
        // The last is usually false already. Until it is the last, `never` stands in for it, which saves a
        // branch.
        const Fact last = --room.left == 0 ? Fact{room.sum_of_rest} : never;
        if (!trail.is_false(last) && holds) holds = trail.force(!last, {Cause::Kind::limit, clause});
    }
    if ((network_->lists_with[fact.code] & Network::in_limits) == 0) return holds;
    for (const int limit : network_->limits_on[fact.code]) {
        if (--rooms_[limit].left <= 0 && holds) holds = fill_limit(limit);
    }
    return holds;
}

inline bool Propagation::tell_singles(Fact fact) {
    for (const int single : network_->singles_on[fact.code]) {
        const Network::Limit& limit = network_->limits[single];
        if (!deny_all(network_->limited.part(limit.first, limit.count), fact,
                      {Cause::Kind::one_fact, fact.code}))
            return false;
    }
    return true;
}

inline bool Propagation::tell_excluded(Fact fact) {
    constexpr std::size_t few = 4;
    const std::span<const Fact> excluded = network_->excluded[fact.code];
    const Cause by_this_fact{Cause::Kind::one_fact, fact.code};
    if (excluded.size() > few) return deny_all(excluded, never, by_this_fact);
    for (const Fact other : excluded) {
        if (!trail.force(!other, by_this_fact)) return false;
    }
    return true;
}

inline bool Propagation::tell_implied(Fact fact) {
    for (const auto& [first, second] : network_->one_of_two_implied[fact.code]) {
        if (trail.is_false(first) && !trail.force(second, {Cause::Kind::two_facts, fact.code, (!first).code}))
            return false;
        if (trail.is_false(second) &&
            !trail.force(first, {Cause::Kind::two_facts, fact.code, (!second).code}))
            return false;
    }
    return true;
}

inline void Propagation::wake_propagators(Fact fact) {
    for (const Network::Watch& watch : network_->watches[fact.code]) {
        Waiter& waiter = waiters_[watch.propagator];
        waiter.events.push_back(watch.event);
        if (!std::exchange(waiter.is_waiting, true)) queue_.push_back(watch.propagator);
    }
}

inline bool Propagation::follow_up(Fact fact) {
    const auto is_in = [lists = network_->lists_with[fact.code]](unsigned wanted) {
        return (lists & wanted) != 0;
    };
    if (is_in(Network::in_clauses | Network::in_limits) && !tell_limits(fact)) return false;
    if (is_in(~unsigned{Network::in_clauses})) {
        if (is_in(Network::in_excluded) && !tell_excluded(fact)) return false;
        if (is_in(Network::in_singles) && !tell_singles(fact)) return false;
        if (is_in(Network::in_implied) && !tell_implied(fact)) return false;
        if (is_in(Network::in_watches)) wake_propagators(fact);
    }
    return learnt.propagate(fact, trail);
}

bool Propagation::run() {
    while (true) {
        while (followed_ < trail.length()) {
            if (!follow_up(trail[followed_++])) return false;
        }
        if (next_in_queue_ == queue_.count()) break;
        const int index = queue_[next_in_queue_++];
        Waiter& waiter = waiters_[index];
        if (trail.level() > 0) runs_.push_back({trail.level(), index});
        const bool holds = waiter.propagator->propagate(trail, waiter.events);
        waiter.events.clear();
        waiter.is_waiting = false;
        if (!holds) return false;
    }
    queue_.clear();
    next_in_queue_ = 0;
    return true;
}

bool Propagation::confirm() {
    return std::all_of(waiters_.begin(), waiters_.end(),
                       [this](const Waiter& waiter) { return waiter.propagator->confirm(trail); });
}

std::optional<Fact> Propagation::one_of_last_two() {
    constexpr int most_looked_at = 1024;
    for (int looked_at = 0; looked_at < std::min(rooms_.count(), most_looked_at); ++looked_at) {
        if (++last_looked_at_ >= rooms_.count()) last_looked_at_ = 0;
        const Network::Limit& limit = network_->limits[last_looked_at_];
        if (rooms_[last_looked_at_].left != 1 || !limit.is_clause) continue;
        for (const Fact fact : network_->limited.part(limit.first, limit.count)) {
            if (trail.is_open(fact) && trail.is_open({fact.code ^ rooms_[last_looked_at_].sum_of_rest}))
                return !fact;
        }
    }
    return std::nullopt;
}

void Propagation::go_back_to(int level) {
    if (level >= trail.level()) return;
    for (const int start = trail.start_of(level + 1); followed_ > start;) {
        const Fact fact = trail[--followed_];
        if ((network_->lists_with[fact.code] & (Network::in_clauses | Network::in_limits)) == 0) continue;
        for (const int clause : network_->clauses_on[fact.code]) {
            ++rooms_[clause].left;
            rooms_[clause].sum_of_rest ^= fact.code;
        }
        for (const int limit : network_->limits_on[fact.code]) ++rooms_[limit].left;
    }
    trail.go_back_to(level);
    for (; next_in_queue_ < queue_.count(); ++next_in_queue_) {
        waiters_[queue_[next_in_queue_]].events.clear();
        waiters_[queue_[next_in_queue_]].is_waiting = false;
    }
    for (; !runs_.empty() && runs_.back().level > level; runs_.pop_back())
        waiters_[runs_.back().propagator].propagator->go_back_to(level);
}

void Propagation::add_reason(Fact fact, const Cause& cause, Facts& reason) const {
    switch (cause.kind) {
    case Cause::Kind::decision: break;
    case Cause::Kind::two_facts: reason.push_back({cause.second}); [[fallthrough]];
    case Cause::Kind::one_fact: reason.push_back({cause.first}); break;
    case Cause::Kind::limit: {
        const Network::Limit& limit = network_->limits[cause.first];
        for (const Fact listed : network_->limited.part(limit.first, limit.count)) {
            if (trail.is_true(listed) && listed != !fact) reason.push_back(listed);
        }
        break;
    }
    case Cause::Kind::clause:
        for (const Fact listed : learnt.facts_of(cause.first)) {
            if (listed != fact) reason.push_back(!listed);
        }
        break;
    case Cause::Kind::stored:
        reason.insert(reason.end(), trail.stored(cause).begin(), trail.stored(cause).end());
    }
}

void Propagation::add_conflict(Facts& facts) const {
    add_reason(trail.conflict().fact, trail.conflict().cause, facts);
    facts.push_back(!trail.conflict().fact);
}

} // namespace gridplay::logic::search
