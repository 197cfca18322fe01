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
        reason.place = clue() != blank ? the_clue(board, cell) : the_cell(cell);
        if (!others.empty()) reason.place.other = others.front();
        for (const Cell other : others) reason.also.push_back(the_cell(other));
    }
    findings.force_all(forced, std::move(reason));
}

} // namespace gridplay::logic
