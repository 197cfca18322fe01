#include "geometry/arrays.hpp"

#include <gridplay/logic/model/spot.hpp>

namespace gridplay::logic {

Fact Spot::is(Cell place, int value) const {
    return board.size().contains(place) ? facts.is(place, value) : never;
}

Fact Spot::line(Cell place, Direction side) const {
    if (board.size().contains(place)) return facts.line(place, side);
    const Cell beyond = place.step(side);
    return board.size().contains(beyond) ? facts.line(beyond, opposite(side)) : never;
}

void Spot::conclude(const Facts& forced, std::string_view words, const std::vector<Cell>& others) const {
    if (std::all_of(forced.begin(), forced.end(), [this](Fact fact) { return findings.is_true(fact); }))
        return;
    Reason reason{technique_};
    if (findings.is_for_hint) {
        reason.words = words;
        reason.place = group != nullptr  ? group->subject
                       : clue() != blank ? the_clue(board, cell)
                                         : the_cell(cell);
        if (!others.empty()) reason.place.other = others.front();
        for (const Cell other : others) reason.also.push_back(the_cell(other));
    }
    findings.force_all(forced, std::move(reason));
}

Spacing spacing_of(const Facts& line, const Findings& findings) {
    const auto is_ruled_out = [&findings](Fact fact) { return findings.is_false(fact); };
    Spacing spacing;
    for (auto first = line.begin(); first != line.end();) {
        const auto end = std::find_if(first, line.end(), is_ruled_out);
        const std::ptrdiff_t length = end - first;
        spacing.room += static_cast<int>(length + 1) / 2;
        for (std::ptrdiff_t index = 0; length % 2 == 1 && index < length; index += 2)
            spacing.needed_to_fill.push_back(first[index]);
        first = std::find_if_not(end, line.end(), is_ruled_out);
    }
    return spacing;
}

} // namespace gridplay::logic
