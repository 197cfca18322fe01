#include "model/line_solver.hpp"

namespace gridplay::logic {

namespace {

/// Adding a set's own bits to `passable` carries each through the stretch that it is in.
template <typename Bits>
Bits onwards(Bits from, Bits passable) {
    return from | (((from & passable) + passable) ^ passable);
}

/// A carry can't run downwards, so this takes strides that double.
template <typename Bits>
Bits backwards(Bits to, Bits passable) {
    for (unsigned stride = 1; stride < 8 * sizeof(Bits); stride *= 2) {
        const Bits more = (to >> stride) & passable & ~to;
        if (more == 0) break;
        to |= more;
        passable &= passable >> stride;
    }
    return to;
}

/// The places at which that many of `cells` begin in a row.
template <typename Bits>
Bits starts_of(Bits cells, int run) {
    for (int covered = 1; covered < run; covered *= 2) cells &= cells >> std::min(covered, run - covered);
    return cells;
}

template <typename Bits>
Bits covered_by(Bits starts, int run) {
    for (int covered = 1; covered < run; covered *= 2) starts |= starts << std::min(covered, run - covered);
    return starts;
}

/// A run is followed by one empty cell, so the line gets an extra one at its end. A run can start at a place
/// if the runs before it can end there, it fits, and the runs after it can go on from it to the end.
template <typename Bits>
std::optional<Choices> narrow_in(const std::vector<int>& clue, int length, Choices choices,
                                 Starts* all_starts) {
    constexpr std::size_t most_runs = std::tuple_size_v<Starts>;
    const Bits end = Bits{1} << length;
    const Bits may_be_empty = static_cast<Bits>(choices.empty) | end;
    std::array<Bits, most_runs> fits;
    std::array<Bits, most_runs + 1> reached;
    reached[0] = onwards<Bits>(1, may_be_empty);
    for (std::size_t run = 0; run < clue.size(); ++run) {
        fits[run] = (may_be_empty >> clue[run]) & starts_of(static_cast<Bits>(choices.filled), clue[run]);
        reached[run + 1] = onwards<Bits>((reached[run] & fits[run]) << (clue[run] + 1), may_be_empty);
    }
    Bits finishes = backwards<Bits>(end << 1U, may_be_empty);
    if ((reached[clue.size()] & finishes) == 0) return std::nullopt;

    Bits filled = 0;
    Bits empty = reached[clue.size()] & (finishes >> 1U) & may_be_empty;
    for (std::size_t run = clue.size(); run-- > 0;) {
        const Bits leads_on = fits[run] & (finishes >> (clue[run] + 1));
        const Bits starts = reached[run] & leads_on;
        if (all_starts != nullptr) (*all_starts)[run] = starts;
        filled |= covered_by(starts, clue[run]);
        finishes = backwards(leads_on, may_be_empty);
        empty |= (starts << clue[run]) | (reached[run] & (finishes >> 1U) & may_be_empty);
    }
    return Choices{filled, empty & (end - 1)};
}

} // namespace

std::optional<Choices> narrow(const Runs& runs, Choices choices, Starts* starts) {
    constexpr int longest_in_a_word = 62;
    const int length = runs.line.count();
    return length <= longest_in_a_word ? narrow_in<std::uint64_t>(runs.lengths, length, choices, starts)
                                       : narrow_in<Places>(runs.lengths, length, choices, starts);
}

} // namespace gridplay::logic
