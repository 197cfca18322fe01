#pragma once

#include <gridplay/logic.hpp>

namespace heyawake {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique three_rooms{
    "three rooms", Difficulty::easy,
    "A straight run of clear cells can't cross two walls. If such a run has one free cell left, shade it",
    30};
inline constexpr Technique packed_room{"packed room", Difficulty::easy,
                                       "A 2 in a room of three cells in a row, a 3 in five, or a 5 in a 3 × "
                                       "3 fits in only one way: like a chequerboard, with the corners shaded",
                                       15};

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Put a dot in each cell that must stay clear. Rooms with a 0, and rooms that are "
                      "nearly full, come first.";
    syllabus.add(packed_room);
    syllabus.rename(
        "full count", "finished room",
        "Once a room has all its shaded cells, the rest of it stays clear. A 0 is finished from the start");
    syllabus.rename("every place needed", "every cell needed",
                    "When a room has only as many free cells as it still needs, shade them all");
    syllabus.rename("no touching", "no touching",
                    "Shaded cells never share a side, so every cell beside one stays clear");
    syllabus.rename("only way out", "only way out",
                    "The clear cells are all one piece. A patch of them with one free cell beside it keeps "
                    "that cell clear");
    syllabus.rename("cut in two", "diagonal wall",
                    "Shaded cells that touch at their corners make a wall. One more mustn't close a ring, or "
                    "carry the wall from edge to edge");
    syllabus.rename("every way", "room pattern",
                    "Try the ways to shade a room, and drop those that shut a clear cell in or break another "
                    "rule. A 2 in a corner's 2 × 2, or a 3 in a 2 × 3 along the edge, has only one");
    syllabus.merge("out of reach", "only way out");
    syllabus.merge("two for two", "either way");
}

} // namespace heyawake
