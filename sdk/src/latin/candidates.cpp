#include "latin/candidates.hpp"

#include "model/subjects.hpp"
#include "techniques/one_rule.hpp"

namespace gridplay::logic {

Candidates::Candidates(const LatinSquare& square, const Findings& findings)
    : square_(square), digits_(square.side * square.side), placed_in_(square.houses.count()) {
    Array<std::uint32_t> placed_at(cell_count());
    for (int cell = 0; cell < cell_count(); ++cell) {
        for (int digit = 1; digit <= side(); ++digit) {
            if (findings.is_true(is(cell, digit))) placed_at[cell] = bit_for(digit);
            if (findings.is_open(is(cell, digit))) digits_[cell] |= bit_for(digit);
        }
        if (placed_at[cell] != 0) digits_[cell] = 0;
    }
    for (int index = 0; index < square.houses.count(); ++index) {
        for (const int cell : house(index).cells) placed_in_[index] |= placed_at[cell];
    }
}

void Candidates::note_who_sees_whom() {
    shared_houses_ = Array<std::int16_t>(cell_count() * cell_count(), -1);
    seen_by_ = Array<Cells>(cell_count());
    for (int index = 0; index < square_.houses.count(); ++index) {
        for (const int cell : house(index).cells) {
            if (digits_[cell] == 0) continue;
            for (const int other : house(index).cells) {
                if (other == cell || digits_[other] == 0) continue;
                if (!sees(cell, other)) seen_by_[cell].push_back(other);
                // A line is named in preference to a box.
                if (!sees(cell, other) || house(index).kind != House::Kind::other)
                    shared_houses_[cell * cell_count() + other] = static_cast<std::int16_t>(index);
            }
        }
    }
}

Candidates::Cells Candidates::places(int house_index, int digit) const {
    Cells cells;
    if (!square_.is_whole(house(house_index)) || has_bit(placed_in_[house_index], digit)) return cells;
    for (const int cell : house(house_index).cells) {
        if (has(cell, digit)) cells.push_back(cell);
    }
    return cells;
}

std::vector<Candidates::Pair> Candidates::pairs_of(int digit) const {
    std::vector<Pair> pairs;
    for (int index = 0; index < square_.houses.count(); ++index) {
        const Cells cells = places(index, digit);
        if (cells.size() != 2) continue;
        pairs.push_back({cells.front(), cells.back(), index});
        pairs.push_back({cells.back(), cells.front(), index});
    }
    return pairs;
}

Facts Candidates::denials_seeing(const Cells& cells, int digit) const {
    Facts denials;
    for (const int other : seen_by(cells.front())) {
        const auto is_seen = [&](int cell) { return sees(cell, other); };
        if (has(other, digit) && std::all_of(cells.begin(), cells.end(), is_seen))
            denials.push_back(!is(other, digit));
    }
    return denials;
}

std::string Candidates::names_of(const Cells& cells, std::string_view last_word) const {
    std::vector<std::string> names;
    names.reserve(cells.size());
    for (const int cell : cells) names.push_back(name_of(cell));
    return listed(names, last_word);
}

std::string Candidates::house_name(int house_index) const {
    return filled("{}", house(house_index).subject);
}

void Candidates::mark(const Cells& cells, std::uint32_t digits, Reason& reason) const {
    for (const int cell : cells) {
        reason.also.push_back(the_cell(cell_at(cell)));
        for (const int digit : digits_in(digits & digits_of(cell)))
            reason.pencil_marks.push_back(is(cell, digit));
    }
}

std::string Candidates::where_for(int digit) {
    return concat("look at where the ", symbol_of(digit), "s can go");
}

std::vector<int> digits_in(std::uint32_t digits) {
    std::vector<int> all;
    for (; digits != 0; digits &= digits - 1) all.push_back(digit_in(digits));
    return all;
}

void look_at(const LatinSquare& square, const Rule& /*rule*/, Findings& findings) {
    if (!findings.allows(Difficulty::medium)) return;
    Candidates grid{square, findings};
    const std::size_t found_before = findings.forced.size();
    const auto has_found = [&] { return findings.forced.size() > found_before; };
    find_hidden_subsets(grid, findings);
    if (has_found() || !findings.allows(Difficulty::hard)) return;
    if (square.has_few_patterns()) return find_fish(grid, findings);
    grid.note_who_sees_whom();
    for (const auto find : {find_fish, find_single_digit_patterns, find_wings, find_quads}) {
        find(grid, findings);
        if (has_found() && !findings.is_for_hint) return;
    }
    if (has_found() || !findings.allows(Difficulty::expert)) return;
    if (findings.has_one_solution && square.is_plain) find_by_uniqueness(grid, findings);
    if (!has_found()) find_by_colouring(grid, findings);
    if (!has_found()) find_alternating_chains(grid, findings);
    if (!has_found() && findings.is_thorough) find_forcing_chains(grid, findings);
}

} // namespace gridplay::logic
