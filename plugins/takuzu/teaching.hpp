#pragma once

#include <gridplay/logic.hpp>

namespace takuzu {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique pair{"pair", Difficulty::easy,
                                "Two alike side by side have the other digit at both ends", 10};
inline constexpr Technique sandwich{"sandwich", Difficulty::easy,
                                    "An empty cell between two alike takes the other digit", 5};
inline constexpr Technique distinct{"distinct lines", Difficulty::easy,
                                    "With distinct lines, a line that has two cells left, and matches a "
                                    "finished one so far, must fill those two the other way round",
                                    50};

inline void look_for_sandwich(const Spot& spot) {
    for (const int digit : {0, 1}) {
        if (spot.findings.is_true(spot.is(spot.at(-1), digit)) &&
            spot.findings.is_true(spot.is(spot.at(1), digit)))
            spot.conclude({!spot.is(spot.cell, digit)}, concat("{} lies between two ", digit, 's'),
                          {spot.at(-1), spot.at(1)});
    }
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Look for two alike, side by side or with one cell between them.";
    syllabus.add(distinct);
    syllabus.practise_on("distinct lines", {.size = {6, 6}, .options = "distinct=on"});
    syllabus.rename("full count", "full line",
                    "Once a line has half its cells of one digit, the rest take the other");
    syllabus.rename("shared places", "last one of a kind",
                    "A line has one of a digit left, and three cells in a row that would otherwise be alike. "
                    "It must go among those three, so the rest take the other digit");
}

} // namespace takuzu
