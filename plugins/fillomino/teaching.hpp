#pragma once

#include <gridplay/logic.hpp>

namespace fillomino {

using namespace gridplay;
using namespace gridplay::logic;

inline void teach(Syllabus& syllabus) {
    syllabus.advice =
        "Look for a number that is nearly walled in by others, and count how many cells it still needs.";
    syllabus.rename("naked single", "last number left",
                    "In a small pocket, large numbers have no room, and the number of a finished neighbour "
                    "would make that too large. Often just one is left");
}

} // namespace fillomino
