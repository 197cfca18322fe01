// In each of these, two houses need a digit, and it can't be in both their near ends.

#include "latin/candidates.hpp"

namespace gridplay::logic {

namespace {

using HouseKind = Candidates::House::Kind;

const Technique& name_for_two_pairs(const Candidates& grid, int first_house, int second_house) {
    const HouseKind first = grid.house(first_house).kind;
    const HouseKind second = grid.house(second_house).kind;
    if (first == HouseKind::other || second == HouseKind::other) return techniques::turbot_fish;
    return first == second ? techniques::skyscraper : techniques::kite;
}

/// Each pair's second cell is its near end.
void try_two_pairs(const Candidates& grid, int digit, const Candidates::Pair& one,
                   const Candidates::Pair& other, Findings& findings) {
    if (!grid.sees(one.second, other.second) || one.first == other.first || one.first == other.second ||
        one.second == other.first)
        return;
    const Facts denials = grid.denials_seeing({one.first, other.first}, digit);
    if (denials.empty()) return;

    const char symbol = symbol_of(digit);
    Reason reason{name_for_two_pairs(grid, one.house, other.house)};
    reason.words = concat(
        grid.house_name(one.house), " has its ", symbol, " in ", grid.names_of({one.second, one.first}, "or"),
        ", and ", grid.house_name(other.house), " in ", grid.names_of({other.second, other.first}, "or"),
        ". But ", grid.names_of({one.second, other.second}), " share ",
        grid.house_name(grid.house_shared(one.second, other.second)), ", and can't both be ", symbol,
        ". That makes ", grid.names_of({one.first, other.first}, "or"), ' ', with_article(concat(symbol)));
    reason.where = Candidates::where_for(digit);
    grid.mark({one.first, one.second, other.second, other.first}, bit_for(digit), reason);
    reason.links = {{grid.is(one.second, digit), grid.is(one.first, digit)},
                    {grid.is(other.second, digit), grid.is(other.first, digit)}};
    findings.force_all(denials, std::move(reason));
}

/// If the pair's second cell has the digit, the box must put it in the cells which that one doesn't see.
void try_empty_rectangle(const Candidates& grid, int digit, int box, const Candidates::Cells& places,
                         const Candidates::Pair& pair, Findings& findings) {
    if (lists(places, pair.first) || lists(places, pair.second)) return;
    Candidates::Cells rest = places;
    std::erase_if(rest, [&](int cell) { return grid.sees(cell, pair.second); });
    if (rest.empty() || rest.size() == places.size()) return;
    Candidates::Cells ends = rest;
    ends.push_back(pair.first);
    const Facts denials = grid.denials_seeing(ends, digit);
    if (denials.empty()) return;

    const char symbol = symbol_of(digit);
    Reason reason{techniques::empty_rectangle, "", grid.house(box).subject};
    reason.words =
        concat(grid.house_name(pair.house), " has its ", symbol, " in ",
               grid.names_of({pair.first, pair.second}, "or"), ". If it is in ", grid.name_of(pair.second),
               ", then {} must have its ", symbol, " in ", grid.names_of(rest, "or"), ". Either way,");
    reason.where = Candidates::where_for(digit);
    grid.mark({pair.first, pair.second}, bit_for(digit), reason);
    grid.mark(places, bit_for(digit), reason);
    reason.links = {{grid.is(pair.second, digit), grid.is(rest.front(), digit)}};
    findings.force_all(denials, std::move(reason));
}

} // namespace

void find_single_digit_patterns(const Candidates& grid, Findings& findings) {
    for (int digit = 1; digit <= grid.side(); ++digit) {
        const std::vector<Candidates::Pair> pairs = grid.pairs_of(digit);
        for (const Candidates::Pair& one : pairs) {
            for (const Candidates::Pair& other : pairs) {
                if (one.house < other.house) try_two_pairs(grid, digit, one, other, findings);
            }
        }
        for (int box = 0; box < grid.square().houses.count(); ++box) {
            if (!grid.square().is_box(grid.house(box))) continue;
            const Candidates::Cells places = grid.places(box, digit);
            if (places.size() < 3) continue;
            for (const Candidates::Pair& pair : pairs)
                try_empty_rectangle(grid, digit, box, places, pair, findings);
        }
    }
}

} // namespace gridplay::logic
