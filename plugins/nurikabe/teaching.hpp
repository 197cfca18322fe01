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
    syllabus.solved_caption = "a solved board. The grey cells are the sea";
    syllabus.rename("finished island", "finished island",
                    "An island that has as many cells as its number can't grow. Shade all round it. A 1 is "
                    "finished from the start");
    syllabus.rename("between islands", "between islands",
                    "A cell that touches two numbered islands would join them, so it is sea. Look for "
                    "numbers that are two apart, or that meet at a corner");
    syllabus.rename("too large", "too large",
                    "An island takes in every dot that it touches. If growing into a cell would give it more "
                    "than its number, that cell is sea");
    syllabus.rename("only way to grow", "only way to grow",
                    "An unfinished island with just one free cell beside it must grow there, so that cell is "
                    "land. The same goes for a dot that is not yet joined to a number");
    syllabus.rename("last cell", "last cell",
                    "An island needs one more cell, and has just two to choose from, round a corner. The "
                    "cell that touches both of those will touch the island, so it is sea");
    syllabus.rename("room to grow", "room to grow",
                    "Imagine that a cell near an island is sea. If the island would then have too few free "
                    "cells to reach its number, that cell is land");
    syllabus.rename("only route", "only route",
                    "A dot must be joined to a number that is large enough to reach it. If all such routes "
                    "go through the same cell, that cell is land");
    syllabus.rename(
        "only way out", "sea's way out",
        "The sea is all one piece. A patch of it with just one free cell beside it must flow there");
    syllabus.rename("out of reach", "out of reach",
                    "An island of 3 reaches at most two steps from its number. A cell that no island can "
                    "reach is sea. In the same way, a cell that the sea can't reach is land");
    syllabus.rename("cut in two", "sea's bottleneck",
                    "If land in some cell would cut the sea in two, that cell is sea. Look where islands "
                    "almost touch each other or the edge");
}

} // namespace nurikabe
