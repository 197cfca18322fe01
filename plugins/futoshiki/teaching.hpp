#pragma once

#include <gridplay/logic.hpp>

namespace futoshiki {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique between_two{
    "between two", Difficulty::medium,
    "A cell that is greater than both its neighbours in a line is above two different digits. If each of "
    "those can be the same lowest one, it is at least two above that. The same holds upside down",
    10};

/// With a sign of -1, it is the highest.
inline int lowest_in(const Spot& spot, Cell cell, int sign) {
    const int side = spot.board.size().width;
    int digit = sign > 0 ? 1 : side;
    for (int steps = 1; steps < side && spot.findings.is_false(spot.is(cell, digit)); ++steps) digit += sign;
    return digit;
}

inline void look_between_two(const Spot& spot, const Signs& signs) {
    const bool is_first_look = spot.ahead == Direction::right
                                   ? spot.aside == Direction::down
                                   : spot.ahead == Direction::down && spot.aside == Direction::right;
    if (!is_first_look) return;
    const int after = spot.board.clue(signs, spot.cell, spot.ahead);
    const int before = spot.board.clue(signs, spot.cell, spot.behind());
    if (after == blank || before == blank || after == before) return;
    const int sign = after == '>' ? 1 : -1;
    const int lowest = lowest_in(spot, spot.at(1), sign);
    const int next = lowest + sign;
    if (lowest != lowest_in(spot, spot.at(-1), sign) || next < 1 || next > spot.board.size().width) return;
    spot.conclude({!spot.is(spot.cell, next)},
                  concat("{} is ", sign > 0 ? "greater" : "less",
                         " than both its neighbours in a line. They are at ", sign > 0 ? "least " : "most ",
                         symbol_of(lowest), ", and can't both be that"),
                  {spot.at(1), spot.at(-1)});
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "A cell on the wide side of a sign is never 1, and one on the narrow side is never the "
                      "highest digit. Ask where those two can go in each line.";
    syllabus.first_size = {4, 4};
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on("naked triple",
                         {.examples = {"7:0,0,0,0,0RL,0,0,0,0U,0L,6L,0,0,0,2,0,0R,0,0R,0,0L,0,0D,4URL,0,0L,"
                                       "0L,0,0,0,0,4,0U,1,0,0,0,0,0,0,0D,0U,0,0U,0,0,0U,0,0,",
                                       "7:0,0,0,0,0,0,0,0,0L,0,4L,0,0,1,0R,0R,0,0D,0,0D,0,0,0R,0U,0D,0D,0RL,"
                                       "0,0,0,0D,0D,0L,0,0,5U,0D,0,0,0,0L,0,0,0R,0,0,0L,0,0,",
                                       "7:0,0D,0,0,0L,0D,0,0UR,0D,0,0,0UD,0,0U,0D,0R,0U,0,0L,0UL,0,0,0,0,0,0,"
                                       "0U,0,0,0U,0,0D,0R,0,0U,0D,0RL,0,0R,0U,0,0L,0,0,0,0,0,0,4UL,",
                                       "7:0R,0,0RL,0,0R,0D,0,0,0,0L,0,0,0,1,0,0R,0D,0UL,0L,0,0,0,0,0L,0,0,0,"
                                       "0,0D,0,0,0U,0R,0,0,0,0U,0U,0,0R,0,0,0UR,0,7,0,0U,0,0,"}});
}

} // namespace futoshiki
