#pragma once

#include <gridplay/logic.hpp>

namespace shikaku {

using namespace gridplay;
using namespace gridplay::logic;

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Start with the large numbers and those in corners, which fit in few ways. A prime is "
                      "always a strip.";
    syllabus.rename("only shape", "only rectangle",
                    "A rectangle can't take in another number, or cross a wall. When just one still fits a "
                    "number, draw it");
    syllabus.rename("shapes overlap", "rectangles overlap",
                    "Picture the few rectangles that fit a number. Cells that all of them join belong to it, "
                    "and a wall that all of them have is certain");
    syllabus.rename("lonely cell", "lonely cell",
                    "Every cell is in some rectangle. Pick one that is hard to reach, such as a corner, and "
                    "see which rectangles can cover it");
    syllabus.merge("crowding shapes", "supposition");
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on("supposition", {.examples = {"shikaku/9/9/jap6ai4p8g6i6m5m8l6h26p4k",
                                                      "shikaku/9/9/g22l4j6g9j6qak4t8h2gfk42k2i2g2g1",
                                                      "shikaku/9/9/jay6j6k8g6hah4lay6g9h4g2i"}});
}

} // namespace shikaku
