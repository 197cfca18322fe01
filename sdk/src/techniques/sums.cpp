// The techniques of sums, and of one number that is less than another.

#include "model/subjects.hpp"
#include "techniques/one_rule.hpp"

#include <bit>
#include <climits>

namespace gridplay::logic {

namespace {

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
    findings.force_all(high, {techniques::highest_and_lowest.obvious(), full, rule.subject});
    findings.force_all(left.size() == 1 && !low.empty() ? left : low,
                       {techniques::highest_and_lowest, needed, rule.subject});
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

std::string written_as_sum(std::uint32_t digits) {
    std::string text;
    for (; digits != 0; digits &= digits - 1)
        text += concat(text.empty() ? "" : "+", symbol_of(std::countr_zero(digits)));
    return text;
}

/// "{} needs 9 more, from 1+8 or 2+7". Empty if there are too many ways to list.
std::string ways_in_words(const RunDigits& run, int total, const std::vector<std::uint32_t>& rests) {
    constexpr std::size_t most_digits_listed = 18;
    if (rests.size() * run.open_count > most_digits_listed || rests.size() > 4) return "";
    std::vector<std::string> ways;
    ways.reserve(rests.size());
    for (const std::uint32_t rest : rests) ways.push_back(written_as_sum(rest));
    std::sort(ways.begin(), ways.end());
    const std::string list = listed(ways, "or");
    return run.placed == 0 ? "{} must be " + list
                           : concat("{} still needs ", total - run.placed_total, ", which must be ", list);
}

/// What each combination that has the placed digits has besides.
std::vector<std::uint32_t> rests_of(const DifferentSum& sum, const RunDigits& run) {
    std::vector<std::uint32_t> rests;
    for (const std::uint32_t combination : *sum.combinations) {
        if ((combination & run.placed) == run.placed) rests.push_back(combination & ~run.placed);
    }
    return rests;
}

/// `ways` gives the words for the ways that are left.
void place_needed_digits(const DifferentSum& sum, const RunDigits& run, std::uint32_t needed,
                         Technique technique, const std::function<std::string()>& ways,
                         const Subject& subject, Findings& findings) {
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
        Reason reason{technique, "", subject};
        if (findings.is_for_hint) {
            const std::string listed_ways = ways();
            reason.words = concat(listed_ways.empty() ? "every way to finish {} uses " + name : listed_ways,
                                  ". Only one of its cells can take the ", symbol_of(digit));
            reason.pencil_marks = {place};
        }
        findings.force(place, std::move(reason));
    }
}

void try_combinations(const DifferentSum& sum, const RunDigits& run, const Subject& subject,
                      Findings& findings) {
    std::array<std::uint32_t, highest_note + 1> supported{};
    std::uint32_t needed = ~run.placed;
    std::vector<std::uint32_t> fitting;
    for (const std::uint32_t combination : *sum.combinations) {
        const std::uint32_t rest = combination & ~run.placed;
        if ((combination & run.placed) != run.placed || !run.can_share_out(rest, run.open_count)) continue;
        needed &= rest;
        if (findings.is_for_hint) fitting.push_back(rest);
        for (std::size_t index = 0; index < run.open_count; ++index) {
            for (std::uint32_t left = rest & run.open_candidates[index] & ~supported[index]; left != 0;
                 left &= left - 1) {
                const std::uint32_t digit = 1U << std::countr_zero(left);
                if (run.can_share_out(rest & ~digit, index)) supported[index] |= digit;
            }
        }
    }
    if (needed == ~run.placed)
        return findings.fail({}, {techniques::fitting_combinations, "no combination would fit {}", subject});
    const auto ways = [&]() -> std::string {
        const std::string words = ways_in_words(run, sum.total, fitting);
        return words.empty() ? "" : "going by the pencil marks, " + words;
    };
    place_needed_digits(sum, run, needed, techniques::fitting_combinations, ways, subject, findings);
    for (std::size_t index = 0; index < run.open_count; ++index) {
        const std::uint32_t unsupported = run.open_candidates[index] & ~supported[index];
        if (unsupported == 0) continue;
        Reason reason{techniques::fitting_combinations, "", subject};
        if (findings.is_for_hint)
            reason.words =
                concat(ways().empty() ? "try the ways to make {} from its cells' pencil marks" : ways(),
                       ". That leaves only ", listed_digits(supported[index], "or"), " for {other}");
        reason.place.other = sum.cells[run.open_cells[index]];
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
    if (total.lowest > sum.most)
        return findings.fail({},
                             {techniques::highest_and_lowest, "{} would go over its total", rule.subject});
    if (total.highest < sum.least)
        return findings.fail({}, {techniques::highest_and_lowest, "{} would fall short", rule.subject});
    for (const Number& number : sum.numbers) {
        const Bounds now = *bounds_of(number, findings);
        const Bounds wanted{sum.least - (total.highest - now.highest),
                            sum.most - (total.lowest - now.lowest)};
        if (wanted.lowest > now.lowest || wanted.highest < now.highest)
            narrow(number, now, wanted, rule, findings);
    }
}

void look_at(const DifferentSum& sum, const Rule& rule, Findings& findings) {
    const auto fail = [&] {
        findings.fail({}, {techniques::needed_digit, "{} wouldn't add up", rule.subject});
    };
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
        if (findings.is_for_hint && findings.is_false(sum.is(run.open_cells[0], missing)))
            return findings.fail({}, {techniques::last_digit,
                                      concat("{} would need ", with_article(concat(missing)),
                                             ", which its last cell can't take"),
                                      rule.subject});
        return findings.force(sum.is(run.open_cells[0], missing),
                              {techniques::last_digit,
                               run.placed == 0
                                   ? "{} has only one cell"
                                   : concat("{} has ", run.placed_total, " so far, and one cell left"),
                               rule.subject});
    }
    Facts useless;
    for (std::size_t index = 0; index < run.open_count; ++index)
        add_denials(sum, run.open_cells[index], run.open_candidates[index] & ~allowed, useless);
    if (!useless.empty())
        findings.force_all(useless, {techniques::crossing_sums.obvious(), "", rule.subject});
    const auto ways = [&] { return ways_in_words(run, sum.total, rests_of(sum, run)); };
    place_needed_digits(sum, run, needed, techniques::needed_digit, ways, rule.subject, findings);
    if (findings.allows(Difficulty::medium) && run.open_count > 0)
        try_combinations(sum, run, rule.subject, findings);
}

std::uint32_t usable_digits(const DifferentSum& sum, const Findings& findings) {
    std::uint32_t usable = 0;
    for (const std::uint32_t rest : rests_of(sum, RunDigits{sum, findings})) usable |= rest;
    return usable;
}

std::string what_is_left_of(const DifferentSum& sum, const Subject& subject, const Findings& findings) {
    const RunDigits run{sum, findings};
    if (const std::string ways = ways_in_words(run, sum.total, rests_of(sum, run)); !ways.empty())
        return filled(ways, subject);
    const std::uint32_t usable = usable_digits(sum, findings);
    const std::uint32_t unusable = ((2U << sum.highest) - 2) & ~usable;
    return filled(std::popcount(unusable) < std::popcount(usable) && unusable != 0
                      ? concat("{} can't use ", listed_digits(unusable, "or"))
                      : concat("{} can use only ", listed_digits(usable)),
                  subject);
}

void look_at(const Less& less, const Rule& rule, Findings& findings) {
    const std::optional<Bounds> low = bounds_of(less.low, findings);
    const std::optional<Bounds> high = bounds_of(less.high, findings);
    if (!low || !high || low->lowest >= high->highest) return findings.fail(rule.facts);

    // A limit that comes from a placed digit, or from the ends of the range, is seen at a glance.
    const auto keep_within = [&](const Number& number, Bounds wanted, bool is_plain, std::string_view words,
                                 int limit) {
        Facts denials;
        for (const Number::Choice& choice : number.choices) {
            const bool is_beyond = choice.value < wanted.lowest || choice.value > wanted.highest;
            if (is_beyond && findings.is_open(choice.fact)) denials.push_back(!choice.fact);
        }
        if (denials.empty()) return;
        findings.force_all(denials,
                           {is_plain ? techniques::chain_of_signs.obvious() : techniques::chain_of_signs,
                            findings.is_for_hint ? concat(words, symbol_of(limit)) : "", rule.subject});
    };
    keep_within(less.low, {INT_MIN, high->highest - 1},
                high->lowest == high->highest || high->highest == less.high.choices.back().value,
                "cell {cell} is less than {other}, which is at most ", high->highest);
    keep_within(less.high, {low->lowest + 1, INT_MAX},
                low->lowest == low->highest || low->lowest == less.low.choices.front().value,
                "cell {other} is greater than {cell}, which is at least ", low->lowest);
}

} // namespace gridplay::logic
