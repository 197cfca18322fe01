// The techniques of sums and tables.

#include "techniques/one_rule.hpp"

#include <bit>

namespace gridplay::logic {

namespace {

constexpr Technique too_high{"highest and lowest", Difficulty::easy, true};
constexpr Technique too_low{"highest and lowest"};
constexpr Technique no_combination{"only combinations", Difficulty::easy, true};
constexpr Technique needed_digit{"only combinations"};
constexpr Technique last_digit{"last digit"};
constexpr Technique fitting_combinations{"combinations that fit", Difficulty::medium};
constexpr Technique only_ways{"only ways that fit"};

struct Bounds {
    int lowest;
    int highest;
};

std::optional<Bounds> bounds_of(const Number& number, const Findings& findings) {
    std::optional<Bounds> bounds;
    for (const Number::Choice& choice : number.choices) {
        if (findings.is_true(choice.fact)) return Bounds{choice.value, choice.value};
        if (!findings.is_false(choice.fact))
            bounds = Bounds{bounds ? bounds->lowest : choice.value, choice.value};
    }
    return bounds;
}

void narrow(const Number& number, Bounds now, Bounds wanted, const Rule& rule, Findings& findings) {
    Facts high;
    Facts low;
    Facts left;
    for (const Number::Choice& choice : number.choices) {
        if (choice.value < now.lowest || choice.value > now.highest || findings.is_false(choice.fact))
            continue;
        if (choice.value > wanted.highest) high.push_back(!choice.fact);
        if (choice.value < wanted.lowest) low.push_back(!choice.fact);
        if (choice.value >= wanted.lowest && choice.value <= wanted.highest) left.push_back(choice.fact);
    }
    const char* full = rule.full_words != nullptr ? rule.full_words : "any more would be too much for {}";
    const char* needed = rule.needed_words != nullptr ? rule.needed_words : "the rest can't give {} enough";
    findings.force_all(high, {too_high, full, rule.subject});
    findings.force_all(left.size() == 1 && !low.empty() ? left : low, {too_low, needed, rule.subject});
}

/// Each cell's candidates as bits, and the digits that are placed.
struct RunDigits {
    std::array<std::uint32_t, highest_note + 1> open_candidates{};
    std::array<int, highest_note + 1> open_cells{};
    std::size_t open_count = 0;
    std::uint32_t placed = 0;
    int placed_total = 0;
    bool has_twins = false;

    RunDigits(const DifferentSum& sum, const Findings& findings) {
        for (int cell = 0; cell < sum.cell_count(); ++cell) {
            std::uint32_t candidates = 0;
            int value = 0;
            for (int digit = 1; digit <= sum.highest; ++digit) {
                value = findings.is_true(sum.is(cell, digit)) ? digit : value;
                candidates |= (findings.is_false(sum.is(cell, digit)) ? 0U : 1U) << digit;
            }
            if (value == 0) {
                open_candidates[open_count] = candidates;
                open_cells[open_count++] = cell;
                continue;
            }
            has_twins = has_twins || has_bit(placed, value);
            placed |= 1U << value;
            placed_total += value;
        }
    }

    /// Whether each open cell but one has a candidate among the digits, and each digit has such a cell.
    bool can_share_out(std::uint32_t digits, std::size_t but) const {
        std::uint32_t covered = 0;
        for (std::size_t index = 0; index < open_count; ++index) {
            if (index != but && (open_candidates[index] & digits) == 0) return false;
            if (index != but) covered |= open_candidates[index];
        }
        return (covered & digits) == digits;
    }
};

void add_denials(const DifferentSum& sum, int cell, std::uint32_t digits, Facts& denials) {
    for (; digits != 0; digits &= digits - 1) denials.push_back(!sum.is(cell, std::countr_zero(digits)));
}

/// `lead` says why the run needs a digit.
void place_needed_digits(const DifferentSum& sum, const RunDigits& run, std::uint32_t needed,
                         Technique technique, const char* lead, const Subject& subject, Findings& findings) {
    for (; needed != 0; needed &= needed - 1) {
        const int digit = std::countr_zero(needed);
        int places = 0;
        Fact place = never;
        for (std::size_t index = 0; index < run.open_count; ++index) {
            if (!has_bit(run.open_candidates[index], digit)) continue;
            ++places;
            place = sum.is(run.open_cells[index], digit);
        }
        if (places > 1) continue;
        const std::string name = with_article(concat(symbol_of(digit)));
        if (places == 0)
            return findings.fail({}, {technique, concat("{} would have no place for ", name), subject});
        findings.force(place,
                       {technique,
                        findings.is_for_hint ? concat(lead, name, ", which fits in only one cell") : "",
                        subject});
    }
}

void try_combinations(const DifferentSum& sum, const RunDigits& run, const Subject& subject,
                      Findings& findings) {
    std::array<std::uint32_t, highest_note + 1> supported{};
    std::uint32_t needed = ~run.placed;
    for (const std::uint32_t combination : *sum.combinations) {
        const std::uint32_t rest = combination & ~run.placed;
        if ((combination & run.placed) != run.placed || !run.can_share_out(rest, run.open_count)) continue;
        needed &= rest;
        for (std::size_t index = 0; index < run.open_count; ++index) {
            for (std::uint32_t left = rest & run.open_candidates[index] & ~supported[index]; left != 0;
                 left &= left - 1) {
                const std::uint32_t digit = 1U << std::countr_zero(left);
                if (run.can_share_out(rest & ~digit, index)) supported[index] |= digit;
            }
        }
    }
    if (needed == ~run.placed)
        return findings.fail({}, {fitting_combinations, "no combination would fit {}", subject});
    place_needed_digits(sum, run, needed, fitting_combinations, "every combination that still fits {} has ",
                        subject, findings);
    for (std::size_t index = 0; index < run.open_count; ++index) {
        const std::uint32_t unsupported = run.open_candidates[index] & ~supported[index];
        if (unsupported == 0) continue;
        Reason reason{fitting_combinations, "", subject};
        if (findings.is_for_hint)
            reason.words = concat("given what its other cells can hold, {} allows only ",
                                  listed_digits(supported[index], "or"), " here");
        Facts denials;
        add_denials(sum, run.open_cells[index], unsupported, denials);
        findings.force_all(denials, std::move(reason));
    }
}

} // namespace

void look_at(const Sum& sum, const Rule& rule, Findings& findings) {
    Bounds total{0, 0};
    for (const Number& number : sum.numbers) {
        const std::optional<Bounds> bounds = bounds_of(number, findings);
        if (!bounds) return findings.fail();
        total = {total.lowest + bounds->lowest, total.highest + bounds->highest};
    }
    if (total.lowest > sum.most) return findings.fail({}, {too_low, "{} would have too much", rule.subject});
    if (total.highest < sum.least)
        return findings.fail({}, {too_low, "{} couldn't get enough", rule.subject});
    for (const Number& number : sum.numbers) {
        const Bounds now = *bounds_of(number, findings);
        const Bounds wanted{sum.least - (total.highest - now.highest),
                            sum.most - (total.lowest - now.lowest)};
        if (wanted.lowest > now.lowest || wanted.highest < now.highest)
            narrow(number, now, wanted, rule, findings);
    }
}

void look_at(const DifferentSum& sum, const Rule& rule, Findings& findings) {
    const auto fail = [&] { findings.fail({}, {needed_digit, "{} couldn't be made", rule.subject}); };
    if (sum.combinations->empty()) return fail();
    const RunDigits run{sum, findings};
    std::uint32_t allowed = 0;
    std::uint32_t needed = ~run.placed;
    bool is_possible = false;
    for (const std::uint32_t combination : *sum.combinations) {
        if ((combination & run.placed) != run.placed) continue;
        is_possible = true;
        allowed |= combination & ~run.placed;
        needed &= combination;
    }
    if (!is_possible || run.has_twins) return fail();

    if (run.open_count == 1) {
        const int missing = sum.total - run.placed_total;
        return findings.force(sum.is(run.open_cells[0], missing),
                              {last_digit, concat("{} needs ", missing, " more"), rule.subject});
    }
    Facts useless;
    for (std::size_t index = 0; index < run.open_count; ++index)
        add_denials(sum, run.open_cells[index], run.open_candidates[index] & ~allowed, useless);
    if (!useless.empty()) findings.force_all(useless, {no_combination, "", rule.subject});
    place_needed_digits(sum, run, needed, needed_digit, "every way to make {} has ", rule.subject, findings);
    if (findings.allows(Difficulty::medium) && run.open_count > 0)
        try_combinations(sum, run, rule.subject, findings);
}

void look_at(const Table& table, const Rule& rule, Findings& findings) {
    std::vector<Facts> supported(table.numbers.size());
    bool has_row = false;
    for (const Facts& row : table.rows) {
        if (std::any_of(row.begin(), row.end(), [&](Fact asked) { return findings.is_false(asked); }))
            continue;
        has_row = true;
        for (std::size_t column = 0; column < row.size(); ++column) {
            Facts& seen = supported[column];
            if (!lists(seen, row[column])) seen.push_back(row[column]);
        }
    }
    if (!has_row) return findings.fail();

    Facts forced;
    for (std::size_t column = 0; const Number& number : table.numbers) {
        const Facts& seen = supported[column++];
        if (seen.size() == 1) forced.push_back(seen.front());
        for (const Number::Choice& choice : number.choices) {
            if (seen.size() > 1 && !lists(seen, choice.fact)) forced.push_back(!choice.fact);
        }
    }
    const char* words = rule.needed_words != nullptr ? rule.needed_words
                                                     : "every way that is left to satisfy {} agrees on this";
    findings.force_all(forced,
                       {rule.technique != nullptr ? *rule.technique : only_ways, words, rule.subject});
}

} // namespace gridplay::logic
