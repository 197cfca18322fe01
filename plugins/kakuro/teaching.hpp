#pragma once

#include <gridplay/logic.hpp>

namespace kakuro {

using namespace gridplay;
using namespace gridplay::logic;

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Short runs with very low or very high totals come first: 3 is 1+2, 4 is 1+3, 16 is "
                      "7+9, and 17 is 8+9.";
    syllabus.merge("naked single", "crossing sums");
    syllabus.merge("hidden single", "needed digit");
    syllabus.rename("naked pair", "naked pair",
                    "Two cells of a run that can hold only the same two digits use them both up. No other "
                    "cell of the run can have them");
    syllabus.rename("naked triple", "naked triple",
                    "Three cells of a run that can hold only three digits between them use all three up. No "
                    "other cell of the run can have them");
}

} // namespace kakuro
