#pragma once

#include <gridplay/logic.hpp>

namespace fillomino {

using namespace gridplay;
using namespace gridplay::logic;

inline void teach(Syllabus& syllabus) {
    syllabus.first_size = {5, 5};
    syllabus.advice =
        "Look for a number that is nearly walled in by others, and count how many cells it still needs.";
    syllabus.rename("naked single", "last number left",
                    "In a small pocket, large numbers have no room, and the number of a finished neighbour "
                    "would make that too large. Often just one is left");
    syllabus.practise_on("supposition", {.examples = {"fillomino/7/7/3g5h5g5i124h2g3i2i1i4g2h514i3g4h1g4",
                                                      "fillomino/7/7/g563i4h1354h6l3g2l4h3432h4i433g",
                                                      "fillomino/7/7/267223l32i1g23m46g2i45l225223"}});
    syllabus.practise_on("sharing the room", {.examples = {"fillomino/7/7/g1262k62g6g3k22i63k1g1g24k6123g",
                                                           "fillomino/7/7/h2g3g215j23251l2l25235j442g1g4h",
                                                           "fillomino/7/7/64g5h1g2h4l2h6h2h3h5l2h3g4h2g44",
                                                           "fillomino/7/7/16h25g32m1h51g4i5g21h1m32g72h42"}});
    syllabus.practise_on("misfit", {.examples = {"fillomino/7/7/h4g24h4h5j3g5513k2217g2j2h1h31j",
                                                 "fillomino/7/7/2h323g7713i3h4h3g1i3g3h4h1i4352g2g3h2",
                                                 "fillomino/7/7/g3g2g3h6h71g61g3g22g6i3g12g3g73g31h2h1g2i",
                                                 "fillomino/7/7/414i3h1h33h4g3i2i2g3g2g3h77h7h3i744"}});
}

} // namespace fillomino
