#pragma once

#include "model/truth.hpp"

namespace gridplay::logic::search {

/// The true facts that made another true, in a form that costs little until they are asked for.
struct Cause {
    enum class Kind : std::uint8_t {
        decision,
        one_fact,  ///< `first` is its code.
        two_facts, ///< And `second` is the other's.
        limit,     ///< The true facts of the limit `first`.
        clause,    ///< The opposites of the other facts in the learnt clause at `first`.
        stored     ///< `second` facts on the trail's own list, from `first`.
    };

    Kind kind = Kind::decision;
    int first = 0;
    int second = 0;
};

/// The facts that are true, in the order that they became so. Each decision begins a new level.
class Trail {
public:
    explicit Trail(int variable_count)
        : truth_(variable_count), origins_(variable_count), facts_(variable_count) {}

    bool is_true(Fact fact) const { return truth_.is_true(fact); }
    bool is_false(Fact fact) const { return truth_.is_false(fact); }
    bool is_open(Fact fact) const { return truth_.is_open(fact); }
    const Truth& truth() const { return truth_; }
    int length() const { return length_; }
    Fact operator[](int index) const { return facts_[index]; }

    int level() const { return level_starts_.count(); }
    int level_of(Fact fact) const { return origins_[fact.variable()].level; }
    const Cause& cause_of(Fact fact) const { return origins_[fact.variable()].cause; }
    /// Where the decision that began the level is.
    int start_of(int level) const { return level_starts_[level - 1].facts; }

    /// Returns false, and notes the conflict, if the fact is false.
    [[gnu::always_inline]] bool force(Fact fact, Cause cause) {
        if (is_true(fact)) return true;
        if (is_false(fact)) {
            conflict_ = {cause, fact};
            return false;
        }
        truth_.set(fact);
        origins_[fact.variable()] = {cause, level()};
        facts_[length_++] = fact;
        return true;
    }

    /// Notes that those facts can't all be true, and returns false.
    bool fail(Cause cause) { return force(never, cause); }

    /// Keeps a propagator's reason for as long as the level lasts.
    Cause because(std::span<const Fact> true_facts) {
        if (level() == 0) return {};
        const int first = stored_.count();
        stored_.insert(stored_.end(), true_facts.begin(), true_facts.end());
        return {Cause::Kind::stored, first, count_of(true_facts)};
    }
    /// Before any decision, nothing is ever asked why.
    bool needs_reasons() const { return level() > 0; }
    std::span<const Fact> stored(const Cause& cause) const { return stored_.part(cause.first, cause.second); }

    /// The cause would force the fact, which is false.
    struct Conflict {
        Cause cause;
        Fact fact;
    };
    const Conflict& conflict() const { return conflict_; }

    void decide(Fact fact) {
        level_starts_.push_back({length_, stored_.count()});
        force(fact, {});
    }

    void go_back_to(int level) {
        const Start start = level_starts_[level];
        for (int index = start.facts; index < length_; ++index) truth_.unset(facts_[index]);
        length_ = start.facts;
        stored_.keep_first(start.stored);
        level_starts_.keep_first(level);
    }

private:
    struct Origin {
        Cause cause;
        int level = 0;
    };
    struct Start {
        int facts;
        int stored;
    };

    Truth truth_;
    Array<Origin> origins_;
    Array<Fact> facts_;
    int length_ = 0;
    Array<Fact> stored_;
    Array<Start> level_starts_;
    Conflict conflict_{};
};

/// Forces what one rule that isn't made of clauses needs, and gives the trail the reason each time.
class Propagator {
public:
    Propagator() = default;
    Propagator(const Propagator&) = delete;
    Propagator& operator=(const Propagator&) = delete;
    virtual ~Propagator() = default;

    /// `events` has the number of each watch whose fact has become true. It also runs once at the start.
    /// Returns false at a conflict.
    virtual bool propagate(Trail& trail, std::span<const int> events) = 0;
    /// Forgets what it learnt above that level.
    virtual void go_back_to(int /*level*/) {}
    /// A last look, once every fact is settled.
    virtual bool confirm(Trail& /*trail*/) { return true; }
};

} // namespace gridplay::logic::search
