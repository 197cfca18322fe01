#pragma once

#include <gridplay/logic/facts.hpp>
#include <gridplay/logic/groups.hpp>

#include <functional>
#include <span>

namespace gridplay::logic {

/// What a rule of the puzzle's own can see, and what it concludes.
class Findings {
public:
    explicit Findings(const std::vector<std::uint8_t>& truth) : truth_(&truth) {}

    bool is_true(Fact fact) const { return (*truth_)[fact.code] != 0; }
    bool is_false(Fact fact) const { return is_true(!fact); }
    bool is_open(Fact fact) const { return !is_true(fact) && !is_false(fact); }

    void force(Fact fact) {
        if (is_false(fact)) fail({!fact});
        if (is_open(fact)) forced.push_back(fact);
    }

    /// `culprits` are drawn in red.
    void fail(const Facts& culprits = {}) {
        has_failed = true;
        blamed.insert(blamed.end(), culprits.begin(), culprits.end());
    }

    Facts forced;
    Facts blamed;
    bool has_failed = false;

private:
    const std::vector<std::uint8_t>* truth_;
};

/// How many of some facts are true; or, with `deduce`, anything else about them.
struct Rule {
    Facts facts;
    int least = 0;
    int most = 0;
    Subject subject{};
    std::uint32_t banned = 0; ///< Bit n says that the count can't be n.
    std::function<void(Findings&)> deduce{};
    bool is_obvious = false;
    bool is_dormant = false;
    bool is_slow = false;
    const char* needed_words = nullptr;
    const char* full_words = nullptr;
    const char* broken_words = nullptr;

    /// What it rules out once it is full needs no hint.
    Rule& obvious() { return set(&Rule::is_obvious, true); }
    /// It holds only from when a `Reasoner` wakes it.
    Rule& dormant() { return set(&Rule::is_dormant, true); }
    /// It looks at the whole board, so suppositions do without it.
    Rule& slow() { return set(&Rule::is_slow, true); }

    // A hint's words in place of the kit's own. "{}" stands for the subject.

    /// Why its open facts are true: "{} can get light from only one place".
    Rule& when_needed(const char* words) { return set(&Rule::needed_words, words); }
    /// Why they are false: "{} already has a bulb".
    Rule& when_full(const char* words) { return set(&Rule::full_words, words); }
    /// How a supposition ends: "{} would stay dark".
    Rule& when_broken(const char* words) { return set(&Rule::broken_words, words); }

private:
    template <typename Value>
    Rule& set(Value Rule::*field, Value value) {
        this->*field = value;
        return *this;
    }
};

/// A puzzle's rules, for one set of clues. Hints try them in the order that they are stated in.
class Rules : public FactTable {
public:
    using FactTable::FactTable;

    // No fact may be listed twice. The rule that is returned lasts until the next is added.

    Rule& between(int least, int most, Facts facts, const Subject& subject) {
        return list_.emplace_back(Rule{std::move(facts), least, most, subject});
    }
    Rule& exactly(int count, Facts facts, const Subject& subject) {
        return between(count, count, std::move(facts), subject);
    }
    Rule& at_most(int count, Facts facts, const Subject& subject) {
        return between(0, count, std::move(facts), subject);
    }
    Rule& at_least(int count, Facts facts, const Subject& subject) {
        const auto all = static_cast<int>(facts.size());
        return between(count, all, std::move(facts), subject);
    }

    /// The count is one of these, which are in order and under 32.
    Rule& one_of(const std::vector<int>& counts, Facts facts, const Subject& subject) {
        Rule& rule = between(counts.front(), counts.back(), std::move(facts), subject);
        for (int count = rule.least; count < rule.most; ++count) {
            if (std::find(counts.begin(), counts.end(), count) == counts.end()) rule.banned |= 1U << count;
        }
        return rule;
    }

    void all_different(const Group& group) {
        const int digits = board().size().width;
        const int least = std::ssize(group.cells) == digits ? 1 : 0;
        for (int digit = 1; digit <= digits; ++digit)
            between(least, 1, are(group.cells, digit), group.subject).obvious();
    }

    /// The digit in `low` is less than that in `high`.
    void less(Cell low, Cell high) {
        const auto sign = [](Cell cell, Cell other) {
            return Subject{.name = "the sign between {cell} and {other}",
                           .area = rect_of(cell),
                           .other = other,
                           .is_scattered = true};
        };
        const int digits = board().size().width;
        for (int digit = 1; digit <= digits; ++digit) {
            Facts room_above{!is(low, digit)};
            Facts room_below{!is(high, digit)};
            for (int other = 1; other <= digits; ++other) {
                if (other > digit) room_above.push_back(is(high, other));
                if (other < digit) room_below.push_back(is(low, other));
            }
            at_least(1, room_above, sign(low, high))
                .when_needed("cell {cell} must be less than {other}")
                .when_broken("{cell} could not be less than {other}");
            at_least(1, room_below, sign(high, low))
                .when_needed("cell {cell} must be greater than {other}")
                .when_broken("{cell} could not be greater than {other}");
        }
    }

    /// A rule of the puzzle's own. `deduce` runs when one of the facts is settled. It must fail once they are
    /// all settled wrongly, and never conclude less from more. `words` say why, and "{}" is the subject.
    Rule& add(Facts facts, const Subject& subject, const char* words, std::function<void(Findings&)> deduce) {
        Rule& rule = between(0, 0, std::move(facts), subject).when_needed(words);
        rule.deduce = std::move(deduce);
        return rule;
    }

    /// Adds what goes without saying, and lists each fact's rules. The kit calls it.
    void finish() {
        for (std::size_t slot = 0; board().entry() == Entry::digits && slot < board().slot_count(); ++slot) {
            Facts digits;
            for (int digit = 1; digit <= board().size().width; ++digit) digits.push_back(is(slot, digit));
            exactly(1, std::move(digits), the_cell(board().place_of(slot).cell))
                .obvious()
                .when_needed("every other digit is ruled out there")
                .when_broken("no digit would be left for {}");
        }
        starts_.assign(variable_count() + 2, 0);
        for (const Rule& rule : list_) {
            for (const Fact fact : rule.facts) ++starts_[fact.variable() + 2];
        }
        for (std::size_t index = 2; index < starts_.size(); ++index) starts_[index] += starts_[index - 1];
        uses_.resize(starts_.back());
        for (std::uint32_t index = 0; index < list_.size(); ++index) {
            for (const Fact fact : list_[index].facts) uses_[starts_[fact.variable() + 1]++] = {index, fact};
        }
    }

    struct Use {
        std::uint32_t rule;
        Fact fact; ///< As that rule lists it.
    };

    const std::vector<Rule>& list() const { return list_; }
    std::span<const Use> uses_of(Fact fact) const {
        return {uses_.data() + starts_[fact.variable()], uses_.data() + starts_[fact.variable() + 1]};
    }

private:
    std::vector<Rule> list_;
    std::vector<std::uint32_t> starts_;
    std::vector<Use> uses_;
};

} // namespace gridplay::logic
