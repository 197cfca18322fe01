#pragma once

#include <gridplay/logic.hpp>

namespace nurikabe {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique no_pool{
    "no pool", Difficulty::easy,
    "The sea has no 2 × 2 pool. When three cells of such a square are shaded, the fourth is land", 30};

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Shade what must be sea, and put a dot on what must be land: the other mouse button "
                      "does that. Start round the 1s.";
    syllabus.rename("finished island", "finished island",
                    "An island that has as many cells as its number can't grow. Shade all round it. A 1 is "
                    "finished from the start");
    syllabus.rename("between islands", "between islands",
                    "A cell that touches two numbered islands would join them, so it is sea. Look for "
                    "numbers that are two apart, or that meet at a corner");
    syllabus.rename("only way to grow", "only way to grow",
                    "An island that needs more cells, or a dot that has no number yet, may have just one "
                    "free cell beside it. That cell is land");
    syllabus.rename(
        "only way out", "sea's way out",
        "The sea is all one piece. A patch of it with just one free cell beside it must flow there");
    syllabus.rename("out of reach", "out of reach",
                    "Count the steps from each unfinished island. A cell that none has enough cells left to "
                    "reach is sea, and a pocket that the sea can't reach is land");
    syllabus.rename("cut in two", "sea's bottleneck",
                    "If land in some cell would cut the sea in two, that cell is sea. Look where islands "
                    "almost touch each other or the edge");
}

} // namespace nurikabe
