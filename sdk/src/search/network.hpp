#pragma once

#include "search/trail.hpp"

namespace gridplay::logic::search {

/// The rules as the search sees them: short clauses, limits on how many facts are true, and propagators. It
/// never changes, so any number of searches can share it. The rules must outlive it.
class Network {
public:
    explicit Network(const Rules& stated);

    // ---- For turning each kind of rule into these ----

    /// Its value must follow from the rules' own facts.
    Fact new_fact();
    void any_of(std::span<const Fact> facts);
    void any_of(std::initializer_list<Fact> facts) { any_of(std::span{facts.begin(), facts.size()}); }
    void at_most(int count, std::span<const Fact> facts);
    void between(int least, int most, std::span<const Fact> facts, Fact condition = always);

    using MakePropagator = std::function<std::unique_ptr<Propagator>()>;
    /// Each watched fact's place in the list is its event.
    void add(std::span<const Fact> watched, MakePropagator make);

    // ---- For the search ----

    /// At most so many of some facts are true. Two kinds have quicker ways of their own: a clause, where all
    /// but one may be, and a single, where only one may be.
    struct Limit {
        int first; ///< Its facts in `limited`.
        int count;
        int most;
        bool is_clause;
    };
    struct Watch {
        int propagator;
        int event;
    };

    const Rules& rules;
    int variable_count;
    Facts units;
    // These are by the code of a fact that becomes true.
    Lists<Fact> excluded;
    Lists<std::pair<Fact, Fact>> one_of_two_implied;
    Lists<int> clauses_on;
    Lists<int> singles_on;
    Lists<int> limits_on;
    Lists<Watch> watches;
    /// A bit for each of those lists that isn't empty, as a look at one may miss the processor's cache.
    enum List : std::uint8_t {
        in_excluded = 1,
        in_implied = 2,
        in_clauses = 4,
        in_singles = 8,
        in_limits = 16,
        in_watches = 32
    };
    Array<std::uint8_t> lists_with;

    /// How a limit stands in a search.
    struct Room {
        int left;        ///< How many more of its facts may be true.
        int sum_of_rest; ///< The codes of those that aren't, combined by exclusive or.
    };

    Array<Limit> limits;
    Array<Room> rooms_at_start;
    Array<Fact> limited;
    std::vector<MakePropagator> propagators;

private:
    void add_count(const Rule& rule);
    Facts partial_sums(std::span<const Fact> facts, int most);
    void forbid_subsets(const Rule& rule, int size, bool of_opposites);
    void add_limit(int most, std::span<const Fact> facts, bool of_opposites, Fact condition);
    void store_limit(int most, const Facts& counted);

    // Two ways of stating a limit are quicker to search, and slower to build. Each has a ration.
    int pairs_left_ = 40'000;
    int tree_clauses_left_ = 200'000;
    Facts counted_; ///< Kept between limits, to save making it each time.
};

} // namespace gridplay::logic::search
