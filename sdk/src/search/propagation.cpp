#include "search/propagation.hpp"

namespace gridplay::logic::search {

Propagation::Propagation(const Network& network)
    : trail(network.variable_count), learnt(network.variable_count), network_(&network), room_(network.limits.count()) {
    for (int index = 0; index < room_.count(); ++index) room_[index] = network.limits[index].most;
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

bool Propagation::follow_up(Fact fact) {
    // Every limit is told even after a conflict, as going back will undo them all.
    bool holds = true;
    for (const int limit : network_->limits_on[fact.code]) {
        if (--room_[limit] <= 0 && holds) holds = fill_limit(limit);
    }
    if (!holds) return false;
    for (const Fact implied : network_->implied[fact.code]) {
        if (!trail.force(implied, {Cause::Kind::one_fact, fact.code})) return false;
    }
    for (const auto& [first, second] : network_->one_of_two_implied[fact.code]) {
        if (trail.is_false(first) && !trail.force(second, {Cause::Kind::two_facts, fact.code, (!first).code}))
            return false;
        if (trail.is_false(second) && !trail.force(first, {Cause::Kind::two_facts, fact.code, (!second).code}))
            return false;
    }
    for (const Network::Watch& watch : network_->watches[fact.code]) {
        Waiter& waiter = waiters_[watch.propagator];
        waiter.events.push_back(watch.event);
        if (!std::exchange(waiter.is_waiting, true)) queue_.push_back(watch.propagator);
    }
    return learnt.propagate(fact, trail);
}

bool Propagation::run() {
    while (true) {
        while (followed_ < trail.facts().count()) {
            if (!follow_up(trail.facts()[followed_++])) return false;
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

void Propagation::go_back_to(int level) {
    if (level >= trail.level()) return;
    for (const int start = trail.start_of(level + 1); followed_ > start;) {
        for (const int limit : network_->limits_on[trail.facts()[--followed_].code]) ++room_[limit];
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
            if (trail.is_true(listed) && listed != fact) reason.push_back(listed);
        }
        break;
    }
    case Cause::Kind::clause:
        for (const Fact listed : learnt.facts_of(cause.first)) {
            if (listed != fact) reason.push_back(!listed);
        }
        break;
    case Cause::Kind::stored: reason.insert(reason.end(), trail.stored(cause).begin(), trail.stored(cause).end());
    }
}

void Propagation::add_conflict(Facts& facts) const {
    add_reason(trail.conflict().fact, trail.conflict().cause, facts);
    facts.push_back(!trail.conflict().fact);
}

} // namespace gridplay::logic::search
