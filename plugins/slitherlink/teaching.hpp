#pragma once

#include <gridplay/logic.hpp>

namespace slitherlink {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique threes_side_by_side{
    "3s side by side", Difficulty::medium,
    "Two 3s that share a side have three parallel lines: between them, and on the far side of each", 5};
inline constexpr Technique diagonal_threes{"diagonal 3s", Difficulty::medium,
                                           "Two 3s that touch at a corner, or with only 2s between them on "
                                           "the diagonal, each have lines round their far corner",
                                           10};
inline constexpr Technique corner{
    "corner", Difficulty::medium,
    "In a corner, a cell's two outer sides are both lines or neither. A 3 needs both, a 1 can have neither, "
    "and from a 2 the loop leaves along both edges. Crosses make corners too",
    15};
inline constexpr Technique line_into_three{"line into a 3", Difficulty::medium,
                                           "A line that reaches a corner of a 3 must run along it. It takes "
                                           "just one of the two near sides, so both far sides are lines",
                                           20};
inline constexpr Technique line_into_one{
    "line into a 1", Difficulty::medium,
    "A line that reaches a corner of a 1, with no other way on, uses up the 1. Its two far sides are crosses",
    25};

inline void look_for_threes_side_by_side(const Spot& spot) {
    if (spot.clue() != 3 || spot.clue(1) != 3) return;
    // The loop could be just the frame round the two, unless some other number needs it.
    const auto needs_loop = [&](Cell cell) {
        return spot.board.clue(cell) > 0 && distance(cell, spot.cell) > 2;
    };
    const bool goes_elsewhere = count_where(all_cells(spot.board.size()), needs_loop) > 0;
    spot.conclude({spot.line(spot.cell, spot.behind()), spot.line(spot.at(1), spot.ahead),
                   goes_elsewhere ? spot.line(spot.cell, spot.ahead) : always,
                   !spot.line(spot.at(0, 1), spot.ahead), !spot.line(spot.at(0, -1), spot.ahead)},
                  "the loop must snake round {} and the 3 beside it, like an S", {spot.at(1)});
}

inline void look_for_diagonal_threes(const Spot& spot) {
    if (spot.clue() != 3) return;
    int steps = 1;
    while (spot.clue(steps, steps) == 2) ++steps;
    if (spot.clue(steps, steps) != 3) return;
    const Cell other = spot.at(steps, steps);
    spot.conclude({spot.line(spot.cell, spot.behind()), spot.line(spot.cell, spot.other_side()),
                   spot.line(other, spot.ahead), spot.line(other, spot.aside)},
                  "{} and the 3 at {other} face each other on a diagonal. If either took both of its near "
                  "sides, the other would be left short",
                  {other});
}

/// The two lines that lead to the cell's corner behind it from outside.
inline std::pair<Fact, Fact> lines_into_corner(const Spot& spot) {
    return {spot.line(spot.at(-1), spot.other_side()), spot.line(spot.at(0, -1), spot.behind())};
}

inline void look_for_corner(const Spot& spot) {
    if (spot.clue() < 1) return;
    const auto [first, second] = lines_into_corner(spot);
    if (!spot.findings.is_false(first) || !spot.findings.is_false(second)) return;
    const Fact back = spot.line(spot.cell, spot.behind());
    const Fact side = spot.line(spot.cell, spot.other_side());
    const char* words = "{} is in a corner, where the loop takes both sides or neither";
    if (spot.clue() == 1) spot.conclude({!back, !side}, words);
    if (spot.clue() == 3) spot.conclude({back, side}, words);
    if (spot.clue() == 2 && spot.findings.is_false(spot.line(spot.at(0, -1), spot.ahead)))
        spot.conclude({spot.line(spot.at(1), spot.other_side())},
                      "{} is in a corner. Whichever way the loop goes round it, it leaves along the edge");
}

inline void look_for_line_into_three(const Spot& spot) {
    if (spot.clue() != 3) return;
    const auto [coming, other] = lines_into_corner(spot);
    if (spot.findings.is_true(coming))
        spot.conclude({spot.line(spot.cell, spot.ahead), spot.line(spot.cell, spot.aside), !other},
                      "a line reaches a corner of {}. It can't branch, so the 3 gets only one side at that "
                      "corner, and needs the line for it");
}

inline void look_for_line_into_one(const Spot& spot) {
    if (spot.clue() != 1) return;
    const auto [coming, other] = lines_into_corner(spot);
    if (spot.findings.is_true(coming) && spot.findings.is_false(other))
        spot.conclude({!spot.line(spot.cell, spot.ahead), !spot.line(spot.cell, spot.aside)},
                      "a line reaches a corner of {}, and must go on along one of its two sides there");
}

inline void add_patterns(Rules& rules) {
    rules.pattern(threes_side_by_side, look_for_threes_side_by_side);
    rules.pattern(diagonal_threes, look_for_diagonal_threes);
    rules.pattern(corner, look_for_corner);
    rules.pattern(line_into_three, look_for_line_into_three);
    rules.pattern(line_into_one, look_for_line_into_one);
}

inline void teach(Syllabus& syllabus) {
    syllabus.first_size = {5, 5};
    syllabus.advice =
        "Crosses matter as much as lines. Put one wherever the loop can't go, starting round the 0s.";
    syllabus.rename("full count", "finished number",
                    "A number that has all its lines takes no more, so cross its other sides. A 0 is "
                    "finished from the start");
    syllabus.rename("every place needed", "every side needed",
                    "When a number has only as many sides left as it needs lines, draw them all");
    syllabus.rename("shared places", "number and dot",
                    "A dot has two lines or none. Set that against a number that has two sides there: it "
                    "often gives the number just one of them");
}

} // namespace slitherlink
