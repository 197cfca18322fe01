#pragma once

#include "search/propagation.hpp"
#include "search/variable_order.hpp"

namespace gridplay::logic::search {

enum class Outcome : std::uint8_t { found, none, stopped };

/// Conflict-driven clause learning. Each dead end is traced back to a clause that rules out all others like
/// it.
class Search {
public:
    /// The network must outlive it.
    Search(const Network& network, std::span<const Fact> given);

    /// From now on, one of these must be true.
    void require_any(Facts clause);
    /// From now on, a solution must differ from the one just found in something that the player sees.
    void exclude_solution();
    /// It is tried before its opposite.
    void prefer(Fact fact) { preferred_[fact.variable()] = fact; }
    /// Decides these first, in order, so that the solution is the one that grants the earliest of them. If
    /// that meets many dead ends, they are only preferred.
    void wish(Facts wishes);

    /// It asks `should_stop` every few milliseconds.
    Outcome find(const std::function<bool()>& should_stop);
    /// After one has been found.
    const Truth& solution() const { return trail().truth(); }

    /// Each excluded solution adds to them for good.
    std::size_t learnt_bytes() const { return propagation_.learnt.bytes(); }
    std::uint64_t decisions() const { return decisions_; }
    std::uint64_t conflicts() const { return conflicts_; }

private:
    static constexpr std::uint64_t fewest_conflicts_between_probes = 100;

    enum class Mark : std::uint8_t { none, in_clause, implied, not_implied };

    Trail& trail() { return propagation_.trail; }
    const Trail& trail() const { return propagation_.trail; }

    void go_back_to(int level);
    std::optional<Fact> next_decision();
    bool is_time_to_restart() const;
    void restart();
    /// Returns false if it is told to stop.
    bool probe(const std::function<bool()>& should_stop);

    /// Returns false if the conflict needs no decision.
    bool learn_from_conflict();
    void trace_to_one_fact_of_last_level();
    void drop_implied_facts();
    bool is_implied(Fact fact, int depth);
    void set_mark(Fact fact, Mark mark);
    int glue_of_clause();

    const Network* network_;
    Propagation propagation_;
    VariableOrder order_;
    bool is_order_filled_ = false;
    Array<Fact> preferred_;
    Array<Fact> wishes_;
    int wishes_granted_ = 0;
    bool is_impossible_ = false;

    Facts clause_;
    Array<Fact> reasons_;
    Array<Mark> marks_;
    std::vector<int> marked_;
    std::vector<int> levels_;

    std::uint64_t decisions_ = 0;
    std::uint64_t conflicts_ = 0;
    int conflicts_since_restart_ = 0;
    double recent_glue_ = 0;
    double usual_glue_ = 0;
    std::uint64_t conflicts_at_next_probe_ = fewest_conflicts_between_probes;
    int most_clauses_ = 2000;
};

} // namespace gridplay::logic::search
