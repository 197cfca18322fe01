#pragma once

#include <gridplay/logic.hpp>

namespace lits {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique no_square{"no square", Difficulty::easy,
                                     "When three cells of a 2 × 2 square are shaded, the fourth stays clear",
                                     15};

inline void teach(Syllabus& syllabus) {
    syllabus.advice =
        "Start with the smallest rooms, where few shapes fit. Dot each cell that must stay clear.";
    syllabus.rename("shapes overlap", "shapes overlap",
                    "Picture the shapes that still fit a room. Shade each cell that all of them cover, and "
                    "dot each that none can");
    syllabus.rename("clashing shapes", "clashing shapes",
                    "Drop each shape that would fill a 2 × 2 square, or leave the room next door only shapes "
                    "of the same letter. See what the rest share");
    syllabus.rename("crowding shapes", "crowding shapes",
                    "Drop each shape that would be cut off from the other shaded cells, or leave a room near "
                    "it no shape. See what the rest share");
    syllabus.rename("only way out", "only way out",
                    "The shaded cells are all one piece. A patch of them with one free cell beside it goes "
                    "on through that cell");
    syllabus.merge("out of reach", "only way out");
    syllabus.merge("full count", "shapes overlap");
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on("cut in two",
                         {.examples = {"lits/7/7/96k94ue20331fh0kpo", "lits/7/7/4agu7rfp0f4js214ao",
                                       "lits/7/7/4t47ccri0licd6tlmg", "lits/7/7/9fnvmqiq0e04285m28"}});
    syllabus.practise_on("supposition",
                         {.examples = {"lits/7/7/3atmjflh8ek84gg8ig", "lits/7/7/51iug13og265ens4eg",
                                       "lits/7/7/8i32l9ei07n0hg9opo", "lits/7/7/2cqaa1hj0fc4t8q2d8"}});
}

} // namespace lits
