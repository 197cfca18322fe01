// Subsets and fish. In each, some things have between them only as many places as they need.

#include "techniques/one_rule.hpp"

#include <bit>

namespace gridplay::logic {

namespace {

constexpr int largest_set = 4;

constexpr std::array<Technique, largest_set - 1> naked_subsets{{{"naked pair", Difficulty::medium},
                                                                {"naked triple", Difficulty::medium},
                                                                {"naked quad", Difficulty::hard}}};
constexpr std::array<Technique, largest_set - 1> hidden_subsets{{{"hidden pair", Difficulty::medium},
                                                                 {"hidden triple", Difficulty::medium},
                                                                 {"hidden quad", Difficulty::hard}}};
constexpr std::array<Technique, largest_set - 1> fish{
    {{"X-wing", Difficulty::hard}, {"swordfish", Difficulty::hard}, {"jellyfish", Difficulty::hard}}};

/// For each thing, as bits, the places that it can take. One with none is left out.
using Options = std::array<std::uint32_t, highest_note + 1>;

/// Finds each set of things that has only as many places as things, and keeps some other thing out of them.
class LockedSetFinder {
public:
    using Found = std::function<void(std::uint32_t things, std::uint32_t places)>;

    /// Only the things in `needy` must have a place.
    LockedSetFinder(const Options& options, std::uint32_t needy, int largest, const Found& found)
        : options_(options), largest_(largest), found_(found) {
        for (; needy != 0; needy &= needy - 1) {
            const int thing = std::countr_zero(needy);
            if (const int count = std::popcount(of(thing)); count >= 2 && count <= largest)
                candidates_ |= 1U << thing;
        }
    }

    void find() const { extend(0, 0, candidates_); }

private:
    std::uint32_t of(int thing) const { return options_[static_cast<std::size_t>(thing)]; }

    bool keeps_another_out(std::uint32_t things, std::uint32_t places) const {
        for (int other = 0; other <= highest_note; ++other) {
            if ((of(other) & places) != 0 && !has_bit(things, other)) return true;
        }
        return false;
    }

    void extend(std::uint32_t things, std::uint32_t places, std::uint32_t untried) const {
        while (untried != 0) {
            const int thing = std::countr_zero(untried);
            untried &= untried - 1;
            const std::uint32_t more_things = things | 1U << thing;
            const std::uint32_t more_places = places | of(thing);
            if (std::popcount(more_places) > largest_) continue;
            if (std::popcount(more_places) > std::popcount(more_things)) {
                extend(more_things, more_places, untried);
            } else if (keeps_another_out(more_things, more_places)) {
                found_(more_things, more_places);
            }
        }
    }

    const Options& options_;
    int largest_;
    const Found& found_;
    std::uint32_t candidates_ = 0;
};

/// The facts that put any other thing in one of the places.
Facts others_kept_out(const Options& options, std::uint32_t things, std::uint32_t places,
                      const std::function<Fact(int thing, int place)>& is_at) {
    Facts denials;
    for (int other = 0; other <= highest_note; ++other) {
        std::uint32_t taken = has_bit(things, other) ? 0 : options[static_cast<std::size_t>(other)] & places;
        for (; taken != 0; taken &= taken - 1) denials.push_back(!is_at(other, std::countr_zero(taken)));
    }
    return denials;
}

Reason subset_reason(Technique technique, const DifferentDigits& group, std::uint32_t cells,
                     const Subject& subject) {
    Reason reason{technique, "", subject};
    std::vector<std::string> names;
    for (int cell = 0; cell < group.cells.count(); ++cell) {
        if (!has_bit(cells, cell)) continue;
        names.push_back(to_text(group.cells[cell]));
        reason.also.push_back(the_cell(group.cells[cell]));
    }
    reason.words = listed(names);
    return reason;
}

std::size_t set_index(std::uint32_t things) {
    return static_cast<std::size_t>(std::popcount(things) - 2);
}

void find_fish(const LatinSquare& square, int digit, bool in_rows, Findings& findings) {
    const auto cell_at = [in_rows](int line, int across) {
        return in_rows ? Cell{line, across} : Cell{across, line};
    };
    const auto is_at = [&](int line, int across) { return square.is(cell_at(line, across), digit); };
    Options places{};
    for (const Cell cell : Size{square.side, square.side}.cells()) {
        if (findings.is_open(is_at(cell.row, cell.column)))
            places[static_cast<std::size_t>(cell.row)] |= 1U << cell.column;
    }
    const LockedSetFinder::Found found = [&](std::uint32_t lines, std::uint32_t crossing) {
        const auto numbers = [](std::uint32_t bits) {
            std::vector<std::string> all;
            for (; bits != 0; bits &= bits - 1) all.push_back(concat(std::countr_zero(bits) + 1));
            return listed(all);
        };
        const char* ours = in_rows ? "rows " : "columns ";
        const char* theirs = in_rows ? "columns " : "rows ";
        Reason reason{fish[set_index(lines)],
                      concat("in ", ours, numbers(lines), ", the ", symbol_of(digit), "s fit only in ",
                             theirs, numbers(crossing), ", which then have theirs")};
        for (const Cell cell : Size{square.side, square.side}.cells()) {
            if (has_bit(lines, cell.row) && has_bit(places[static_cast<std::size_t>(cell.row)], cell.column))
                reason.also.push_back(the_cell(cell_at(cell.row, cell.column)));
        }
        findings.force_all(others_kept_out(places, lines, crossing, is_at), std::move(reason));
    };
    LockedSetFinder{places, ~0U, largest_set, found}.find();
}

} // namespace

void look_at(const DifferentDigits& digits, const Rule& rule, Findings& findings) {
    if (!findings.allows(Difficulty::medium)) return;
    const int largest = findings.allows(Difficulty::hard) ? largest_set : largest_set - 1;
    Options digits_of_cell{};
    Options cells_of_digit{};
    for (int cell = 0; cell < digits.cells.count(); ++cell) {
        for (int digit = 1; digit <= digits.highest; ++digit) {
            if (!findings.is_open(digits.is(cell, digit))) continue;
            digits_of_cell[static_cast<std::size_t>(cell)] |= 1U << digit;
            cells_of_digit[static_cast<std::size_t>(digit)] |= 1U << cell;
        }
    }

    const LockedSetFinder::Found naked = [&](std::uint32_t cells, std::uint32_t taken) {
        Reason reason = subset_reason(naked_subsets[set_index(cells)], digits, cells, rule.subject);
        reason.words = concat("in {}, ", reason.words, " must hold ", listed_digits(taken), " between them");
        const auto is_at = [&](int cell, int digit) { return digits.is(cell, digit); };
        findings.force_all(others_kept_out(digits_of_cell, cells, taken, is_at), std::move(reason));
    };
    LockedSetFinder{digits_of_cell, ~0U, largest, naked}.find();

    const LockedSetFinder::Found hidden = [&](std::uint32_t needed, std::uint32_t cells) {
        Reason reason = subset_reason(hidden_subsets[set_index(needed)], digits, cells, rule.subject);
        reason.words = concat("in {}, ", listed_digits(needed), " fit only in ", reason.words);
        const auto is_at = [&](int digit, int cell) { return digits.is(cell, digit); };
        findings.force_all(others_kept_out(cells_of_digit, needed, cells, is_at), std::move(reason));
    };
    const auto needed_digits =
        static_cast<std::uint32_t>((std::uint64_t{2} << std::min(digits.needed_up_to, highest_note)) - 2);
    LockedSetFinder{cells_of_digit, needed_digits, largest, hidden}.find();
}

void look_at(const LatinSquare& square, const Rule& /*rule*/, Findings& findings) {
    for (int digit = 1; digit <= square.side && findings.allows(Difficulty::hard); ++digit) {
        for (const bool in_rows : {true, false}) find_fish(square, digit, in_rows, findings);
    }
}

} // namespace gridplay::logic
