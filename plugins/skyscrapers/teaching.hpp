#pragma once

#include "sight.hpp"

namespace skyscrapers {

using namespace gridplay;
using namespace gridplay::logic;

inline void teach(Syllabus& syllabus) {
    syllabus.advice =
        "Start with the 1s and the highest clues. Then ask where the tallest tower can stand in each line.";
    syllabus.first_size = {4, 4};
    syllabus.add(tallest_first);
    syllabus.add(every_skyline);
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on("hidden pair", {.examples = {"skyscrapers/6/6/2g42h1i6j43j123t2z2",
                                                      "skyscrapers/6/6/33g3m3i3g3h3133j4n4x1i",
                                                      "skyscrapers/6/6/g32j4j4h3i134hp4v2h4i1g",
                                                      "skyscrapers/6/6/j3g2h23g213g2g4g2h22n2y3l"}});
    syllabus.practise_on("naked triple", {.examples = {"skyscrapers/6/6/g4j43g3i2h4h324hi4h3g6zm",
                                                       "skyscrapers/6/6/g42h2i2g2g3i1h3g4gk2l2h6x3g",
                                                       "skyscrapers/6/6/41g2g3h3g3h2g33i3h4s2m2r31",
                                                       "skyscrapers/6/6/g3i3h5h1g33g2244jj1p2z"}});
}

} // namespace skyscrapers
