#pragma once

#include <gridplay/logic.hpp>

namespace tents {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique no_tree{"no tree", Difficulty::easy, "A cell that is beside no tree is grass", 5};
inline constexpr Technique last_spot{"last spot", Difficulty::easy,
                                     "A tree with one free cell beside it has its tent there", 15};
inline constexpr Technique pairing{"tent of its own", Difficulty::easy,
                                   "A tent beside just one tree belongs to it. That tree needs no other, and "
                                   "no other tree can use that tent",
                                   35};
inline constexpr Technique tight_line{
    "tight line", Difficulty::medium,
    "Two free cells side by side hold at most one tent, and three hold two. A line that needs all the room "
    "that it has takes every other cell of each odd stretch",
    10};

inline void look_for_tight_line(const Spot& spot) {
    const int needed =
        spot.board.clue(spot.cell.step(spot.group->is_row() ? Direction::left : Direction::up));
    const Spacing spacing = spacing_of(spot.facts.are(spot.group->cells), spot.findings);
    if (spacing.room == needed)
        spot.conclude(spacing.needed_to_fill, "{} has just room for its tents, as they can't touch");
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice =
        "Lay grass wherever no tent can go: in lines with a 0, and in cells that are beside no tree.";
    syllabus.rename("full count", "finished line",
                    "Once a row or column has all its tents, the rest of it is grass");
    syllabus.rename("every place needed", "every cell needed",
                    "When a line has only as many free cells as it still needs tents, they all take one");
    syllabus.rename("either way", "either way",
                    "A tree or a line has only a few places for its tents. A cell that would touch a tent "
                    "whichever it is, is grass");
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on("supposition",
                         {.examples = {"tents/10/10/32231212222222222213i32450c2212f602080555",
                                       "tents/10/10/13032223043130322213k21741f233328221b1135"}});
}

} // namespace tents
