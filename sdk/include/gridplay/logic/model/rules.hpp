#pragma once

#include <gridplay/logic/model/spot.hpp>

#include <memory>

namespace gridplay::logic {

/// What a rule says, if that is more than a count. It is the kit's own.
struct Shape;

/// How many of some facts are true; or, with a shape, anything else about them.
struct Rule {
    Facts facts;
    int least = 0;
    int most = 0;
    Subject subject{};
    std::uint32_t banned = 0; ///< Bit n says that the count can't be n.
    Fact condition = always;
    std::shared_ptr<const Shape> shape{};
    const Technique* technique = nullptr;
    bool is_obvious = false;
    bool is_slow = false;
    bool is_implied = false;
    bool is_definition = false; ///< It only says what a hidden fact means.
    const char* needed_words = nullptr;
    const char* full_words = nullptr;
    const char* broken_words = nullptr;

    /// What it rules out once it is full needs no hint.
    Rule& obvious() { return set(&Rule::is_obvious, true); }
    /// It looks at the whole board, so short suppositions do without it.
    Rule& slow() { return set(&Rule::is_slow, true); }
    /// It follows from the other rules, so a lesson doesn't show it as one of them.
    Rule& implied() { return set(&Rule::is_implied, true); }
    /// A count holds only if that fact is true.
    Rule& only_if(Fact fact) { return set(&Rule::condition, fact); }
    /// Its steps have that name and difficulty. The technique must be `static constexpr`.
    Rule& by(const Technique& named) { return set(&Rule::technique, &named); }
    Rule& by(const Technique&& temporary) = delete;

    // A hint's words in place of the kit's own. "{}" stands for the subject.

    /// Why its open facts are true: "{} can get light from only one place".
    Rule& when_needed(const char* words) { return set(&Rule::needed_words, words); }
    /// Why they are false: "{} already has a bulb".
    Rule& when_full(const char* words) { return set(&Rule::full_words, words); }
    /// Both of those.
    Rule& because(const char* words) { return when_needed(words).when_full(words); }
    /// How a supposition ends: "{} would stay dark".
    Rule& when_broken(const char* words) { return set(&Rule::broken_words, words); }

private:
    template <typename Value>
    Rule& set(Value Rule::*field, Value value) {
        this->*field = value;
        return *this;
    }
};

/// A row of a table has a value for each of its numbers.
using TableRow = std::vector<int>;

/// A puzzle's rules, for one set of clues. Hints try them in the order that they are stated in. The rule that
/// is returned lasts until the next is added.
class Rules : public FactTable {
public:
    using FactTable::FactTable;

    // ---- Counts ----

    Rule& between(int least, int most, Facts facts, const Subject& subject);
    Rule& exactly(int count, Facts facts, const Subject& subject);
    Rule& at_most(int count, Facts facts, const Subject& subject);
    Rule& at_least(int count, Facts facts, const Subject& subject);
    /// The count is one of these, which are under 32.
    Rule& one_of(const std::vector<int>& counts, Facts facts, const Subject& subject);
    Rule& not_all(Facts facts, const Subject& subject);
    /// Both are true, or neither.
    Rule& same(Fact first, Fact second, const Subject& subject);
    /// If all the conditions are true, so is the consequence.
    Rule& implies(const Facts& conditions, Fact consequence, const Subject& subject);
    /// No two cells with that value share a side.
    void never_beside(int value, const char* words);

    /// No two marks share a side or a corner. That needs no hint, so `words` only say how it would be broken.
    void never_touching(const char* words);

    // ---- Numbers ----

    /// No digit twice.
    void all_different(const Group& group);
    /// Each of 1 to the group's size, once; or each of the `Letters`.
    void each_once(const Group& group);
    /// The digit in `low` is less than that in `high`.
    void less(Cell low, Cell high);
    Rule& sum(int total, std::vector<Number> numbers, const Subject& subject);
    Rule& sum_between(int least, int most, std::vector<Number> numbers, const Subject& subject);
    /// The group's digits are all different, and add up to the total.
    Rule& different_sum(int total, const Group& group);
    /// The numbers are those of one of the rows.
    Rule& table(std::vector<Number> numbers, std::vector<TableRow> rows, const Subject& subject);
    /// The same, with each row that passes the test. There may be at most a million to try.
    Rule& table(std::vector<Number> numbers, const std::function<bool(const TableRow&)>& is_allowed,
                const Subject& subject);
    /// For facts, each of which is 1 or 0 in a row.
    Rule& table(const Facts& facts, const std::function<bool(const TableRow&)>& is_allowed,
                const Subject& subject);

    // ---- What the player doesn't see. Solutions that differ only there are one solution ----

    Fact hidden_fact();
    Number hidden_number(int least, int most, const Subject& subject);
    /// A hidden fact that is true just when all of these are.
    Fact all_of(Facts facts);
    Fact any_of(Facts facts);

    // ---- A rule of the puzzle's own ----

    /// `deduce` runs when one of the facts is settled. It must fail once they are all settled wrongly, and
    /// never conclude less from more. `words` say why, and "{}" is the subject.
    Rule& add(Facts facts, const Subject& subject, const char* words, std::function<void(Findings&)> deduce);

    /// `look` sees every spot, and concludes only what follows from the rules. It must never conclude less
    /// from more, unless easier steps then do. The search does without it. The technique must be
    /// `static constexpr`.
    void pattern(const Technique& technique, std::function<void(const Spot&)> look) {
        patterns_.push_back({&technique, std::move(look)});
    }
    /// The same, but `look` sees each of the groups once.
    void pattern(const Technique& technique, std::vector<Group> groups,
                 std::function<void(const Spot&)> look) {
        patterns_.push_back({&technique, std::move(look), std::move(groups)});
    }
    template <typename... Rest>
    void pattern(const Technique&& temporary, Rest&&... rest) = delete;

    // ---- For the kit ----

    const std::vector<Pattern>& patterns() const { return patterns_; }
    Rule& add_shape(Facts facts, const Subject& subject, Shape shape);
    /// Adds what goes without saying, and checks each rule. Nothing may be added after it.
    void finish();
    const std::vector<Rule>& list() const { return list_; }
    const Rule& operator[](int index) const { return list_[static_cast<std::size_t>(index)]; }
    int count() const { return static_cast<int>(list_.size()); }

    /// A hidden fact of `all_of`. It comes after those of its parts.
    struct Definition {
        Fact fact;
        Facts parts;
    };
    /// The same fact with no rules. The caller must add some that tie it to its parts.
    Fact name_for_all_of(Facts parts);
    /// A hidden fact that needs all the parts. The caller must add a rule that makes it true with them.
    Fact name_for_piece(Facts parts);
    const std::vector<Definition>& definitions() const { return definitions_; }
    /// Empty unless the fact has a definition.
    std::span<const Fact> parts_of(Fact fact) const;
    /// Whether it is a free fact or a piece. A hint can't point at those, so it sets no counts of them side
    /// by side.
    bool is_private(Fact fact) const {
        const auto variable = static_cast<std::size_t>(fact.variable());
        return variable < is_private_.size() && is_private_[variable];
    }
    /// The same for any of the rule's facts.
    bool is_private(const Rule& rule) const;
    /// Whether there are hidden facts that no definition settles.
    bool has_free_facts() const { return end_of_seen() + std::ssize(definitions_) < variable_count(); }

private:
    void keep_digits_apart(const Group& group, int needed_up_to);
    void keep_letters_apart(const Group& group, int least);
    void note_latin_square();
    void give_each_place_one_value();
    Fact made_private(Fact fact);

    std::vector<Rule> list_;
    std::vector<Pattern> patterns_;
    std::vector<Definition> definitions_;
    std::vector<bool> is_private_; ///< By variable.
    bool is_finished_ = false;
};

} // namespace gridplay::logic
