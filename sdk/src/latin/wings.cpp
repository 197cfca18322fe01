#include "latin/candidates.hpp"
#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

/// The pivot has the digits that the two wings don't share, and in an XYZ-wing the one that they do as well.
void try_pivot(const Candidates& grid, int pivot, int wing, int other_wing, Findings& findings) {
    const std::uint32_t shared = grid.digits_of(wing) & grid.digits_of(other_wing);
    const std::uint32_t unshared = grid.digits_of(wing) ^ grid.digits_of(other_wing);
    if (std::popcount(shared) != 1 || (grid.digits_of(pivot) & ~shared) != unshared) return;
    const int digit = digit_in(shared);
    const bool pivot_has_it = grid.has(pivot, digit);
    Candidates::Cells ends{wing, other_wing};
    if (pivot_has_it) ends.push_back(pivot);
    const Facts denials = grid.denials_seeing(ends, digit);
    if (denials.empty()) return;

    Reason reason{pivot_has_it ? techniques::xyz_wing : techniques::xy_wing, "",
                  the_cell(grid.cell_at(pivot))};
    reason.words = concat("{} is ", listed_digits(grid.digits_of(pivot), "or"), '.');
    for (const int end : {wing, other_wing}) {
        const int key = digit_in(grid.digits_of(end) & ~shared);
        reason.words +=
            concat(" If it is ", symbol_of(key), ", then ", grid.name_of(end), " is ", symbol_of(digit), '.');
        reason.links.push_back({grid.is(pivot, key), grid.is(end, key)});
    }
    reason.words += concat(pivot_has_it ? " One of the three is " : " One of the two is ", symbol_of(digit));
    reason.where = "look at {}, and the cells with two candidates that it sees";
    grid.mark(ends, shared, reason);
    findings.force_all(denials, std::move(reason));
}

/// The two cells have the same two candidates, and can't both be `key`.
void try_w_wing(const Candidates& grid, int cell, int twin, int key, const Candidates::Pair& pair,
                Findings& findings) {
    if (!grid.sees(cell, pair.first) || !grid.sees(twin, pair.second)) return;
    const int digit = digit_in(grid.digits_of(cell) & ~bit_for(key));
    const Facts denials = grid.denials_seeing({cell, twin}, digit);
    if (denials.empty()) return;

    Reason reason{techniques::w_wing};
    reason.words =
        concat("cells ", grid.names_of({cell, twin}), " are each ", listed_digits(grid.digits_of(cell), "or"),
               ". If both were ", symbol_of(key), ", ", grid.house_name(pair.house),
               " would have no place for its ", symbol_of(key), ". One of them is ", symbol_of(digit));
    reason.where = concat("look at the cells that can only be ", listed_digits(grid.digits_of(cell), "or"));
    grid.mark({cell, twin}, bit_for(digit), reason);
    grid.mark({pair.first, pair.second}, bit_for(key), reason);
    reason.links = {{grid.is(cell, key), grid.is(pair.first, key)},
                    {grid.is(twin, key), grid.is(pair.second, key)}};
    findings.force_all(denials, std::move(reason));
}

void find_w_wings(const Candidates& grid, Findings& findings) {
    for (int key = 1; key <= grid.side(); ++key) {
        const std::vector<Candidates::Pair> pairs = grid.pairs_of(key);
        for (int cell = 0; cell < grid.cell_count() && !pairs.empty(); ++cell) {
            if (grid.count_at(cell) != 2 || !grid.has(cell, key)) continue;
            for (int twin = cell + 1; twin < grid.cell_count(); ++twin) {
                if (grid.digits_of(twin) != grid.digits_of(cell) || grid.sees(cell, twin)) continue;
                for (const Candidates::Pair& pair : pairs) try_w_wing(grid, cell, twin, key, pair, findings);
            }
        }
    }
}

} // namespace

void find_wings(const Candidates& grid, Findings& findings) {
    for (int pivot = 0; pivot < grid.cell_count(); ++pivot) {
        if (grid.count_at(pivot) != 2 && grid.count_at(pivot) != 3) continue;
        Candidates::Cells wings = grid.seen_by(pivot);
        std::erase_if(wings, [&](int cell) { return grid.count_at(cell) != 2; });
        for (const int wing : wings) {
            for (const int other_wing : wings) {
                if (wing < other_wing) try_pivot(grid, pivot, wing, other_wing, findings);
            }
        }
    }
    find_w_wings(grid, findings);
}

} // namespace gridplay::logic
