#pragma once

#include <gridplay/logic.hpp>

namespace light_up {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique last_light{"last light", Difficulty::easy,
                                      "A dark cell needs a bulb in its row or column. If only one place "
                                      "there can still take one, even the cell itself, put it there",
                                      30};
inline constexpr Technique diagonal{
    "diagonal", Difficulty::medium,
    "A bulb diagonally next to a number lights two of its sides. If the number can spare only one, cross "
    "that corner: all four corners of a 3, or of a 2 on the edge",
    10};

inline void look_for_diagonal(const Spot& spot) {
    if (spot.clue() < 1 || spot.clue() > 4) return;
    const auto may_have_bulb = [&](Cell cell) { return !spot.findings.is_false(spot.is(cell)); };
    const int places = count_where(beside(spot.board.size(), spot.cell), may_have_bulb);
    if (places <= spot.clue() + 1 && may_have_bulb(spot.at(1, 0)) && may_have_bulb(spot.at(0, 1)))
        spot.conclude({!spot.is(spot.at(1, 1))},
                      "a bulb at this corner of {} would light two of its sides, and leave it too few",
                      {spot.at(1, 0), spot.at(0, 1)});
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice =
        "Start with the numbers that have little choice, and cross the cells that can't take a bulb.";
    syllabus.rename("full count", "finished number",
                    "A number that has all its bulbs takes no more, so cross its other sides. A 0 is "
                    "finished from the start");
    syllabus.rename("every place needed", "every side needed",
                    "When a number has only as many free sides as it needs bulbs, they all take one");
    syllabus.rename("either way", "either way",
                    "A number or a dark cell has only a few places for its bulb. A cell that all of them "
                    "would light can't have one");
}

} // namespace light_up
