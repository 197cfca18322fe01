#pragma once

#include "results.hpp"

namespace calcudoku {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique small_cage{"cage combinations", Difficulty::easy,
                                      "List the ways to make a small cage's number from the digits that its "
                                      "cells can still hold. Rub out each digit that is in none of them",
                                      40};
inline constexpr Technique large_cage{
    "large cage", Difficulty::medium,
    "The same for a cage of four cells or more. Break a product into its primes, and give a sum's other "
    "cells the most or the least that they can take",
    45};
inline constexpr Technique claimed_digit{
    "cage claims a digit", Difficulty::medium,
    "When every way to fill a cage of two cells uses some digit, the rest of its line can't have it", 10};
inline constexpr Technique claimed_by_large{"large cage claims a digit", Difficulty::hard,
                                            "When every way to fill a larger cage puts some digit in one row "
                                            "or column, the rest of that line can't have it",
                                            2};

/// Lists the ways to fill a cage that have no digit twice in a line.
class Fillings {
public:
    Fillings(const std::vector<Cell>& cage, Result result, int highest)
        : cage_(cage), result_(result), highest_(highest) {
        extend();
    }

    bool are_too_many() const { return tries_ > most_tries; }

    std::vector<TableRow> rows;

private:
    static constexpr int most_tries = 30'000;

    bool is_in_line_with_its_like(int digit) const {
        for (std::size_t index = 0; index < row_.size(); ++index) {
            if (row_[index] == digit && direction_between(cage_[index], cage_[row_.size()])) return true;
        }
        return false;
    }

    bool can_still_fit() const {
        const auto left = static_cast<std::int64_t>(cage_.size() - row_.size());
        const std::int64_t so_far = outcome(result_.operation, row_);
        if (left == 0) return so_far == result_.number;
        if (result_.operation == Operation::multiply) return result_.number % so_far == 0;
        if (result_.operation == Operation::add)
            return so_far + left <= result_.number && so_far + left * highest_ >= result_.number;
        return cage_.size() == 2;
    }

    void extend() {
        if (row_.size() == cage_.size()) return rows.push_back(row_);
        ++tries_;
        for (int digit = 1; digit <= highest_ && !are_too_many(); ++digit) {
            if (is_in_line_with_its_like(digit)) continue;
            row_.push_back(digit);
            if (can_still_fit()) extend();
            row_.pop_back();
        }
    }

    const std::vector<Cell>& cage_;
    Result result_;
    int highest_;
    TableRow row_;
    int tries_ = 0;
};

/// A product is a sum for each prime, of how often it divides each digit.
inline void add_product(Rules& rules, const Group& cage, int product) {
    const auto take_out = [](int prime, int& number) {
        int times = 0;
        for (; number % prime == 0; number /= prime) ++times;
        return times;
    };
    for (const int prime : {2, 3, 5, 7, 11, 13}) {
        std::vector<Number> powers = rules.numbers(cage.cells);
        for (Number& power : powers) {
            for (Number::Choice& choice : power.choices) choice.value = take_out(prime, choice.value);
            std::stable_sort(power.choices.begin(), power.choices.end(),
                             [](const auto& a, const auto& b) { return a.value < b.value; });
        }
        rules.sum(take_out(prime, product), powers, cage.subject);
    }
    if (product != 1) rules.at_least(1, {}, cage.subject).when_broken("no digits make {}");
}

inline void look_for_claims(const Spot& spot, const std::vector<TableRow>& fillings) {
    const std::vector<Cell>& cage = spot.group->cells;
    // For each cell and way, the digits that every filling has in the cage's part of that line.
    std::vector<std::array<std::uint32_t, 2>> claimed(cage.size(), {~0U, ~0U});
    for (const TableRow& filling : fillings) {
        const auto is_out = [&, index = std::size_t{0}](int digit) mutable {
            return spot.findings.is_false(spot.is(cage[index++], digit));
        };
        if (std::any_of(filling.begin(), filling.end(), is_out)) continue;
        for (std::size_t index = 0; index < cage.size(); ++index) {
            std::array<std::uint32_t, 2> in_line{};
            for (std::size_t other = 0; other < cage.size(); ++other) {
                if (cage[other].row == cage[index].row) in_line[0] |= 1U << filling[other];
                if (cage[other].column == cage[index].column) in_line[1] |= 1U << filling[other];
            }
            claimed[index] = {claimed[index][0] & in_line[0], claimed[index][1] & in_line[1]};
        }
    }
    const Size size = spot.board.size();
    for (std::size_t index = 0; index < 2 * cage.size(); ++index) {
        const std::uint32_t digits = claimed[index / 2][index % 2];
        if (digits == 0 || digits == ~0U) continue;
        const Group line =
            index % 2 == 0 ? row(size, cage[index / 2].row) : column(size, cage[index / 2].column);
        const auto rest = those_where(
            line.cells, [&](Cell cell) { return std::find(cage.begin(), cage.end(), cell) == cage.end(); });
        for (int digit = 1; digit <= size.width; ++digit) {
            if (!has_bit(digits, digit)) continue;
            Facts denials = spot.facts.are(rest, digit);
            for (Fact& fact : denials) fact = !fact;
            spot.conclude(denials,
                          concat("every way to fill {} puts ", with_article(concat(symbol_of(digit))),
                                 index % 2 == 0 ? " in row " : " in column ", line.subject.number));
        }
    }
}

inline void add_cage(Rules& rules, const Group& cage, Result result) {
    constexpr std::size_t few_cells = 3;
    Fillings fillings{cage.cells, result, rules.board().size().width};
    if (fillings.are_too_many()) {
        if (result.operation == Operation::multiply) return add_product(rules, cage, result.number);
        rules.sum(result.number, rules.numbers(cage.cells), cage.subject);
        return;
    }
    rules.table(rules.numbers(cage.cells), fillings.rows, cage.subject)
        .by(cage.cells.size() <= few_cells ? small_cage : large_cage)
        .when_needed("{} can only be {rows}")
        .when_broken("{} wouldn't come out");
    rules.pattern(cage.cells.size() <= 2 ? claimed_digit : claimed_by_large, {cage},
                  [rows = std::move(fillings.rows)](const Spot& spot) { look_for_claims(spot, rows); });
}

} // namespace calcudoku
