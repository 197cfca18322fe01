#pragma once

#include <gridplay/logic.hpp>

namespace masyu {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr int white_pearl = 'W';
inline constexpr int black_pearl = 'B';

inline constexpr Technique straight_through{
    "through a white", Difficulty::easy,
    "The loop goes straight through a white pearl. If it can't go one way, as at the edge, it goes the other",
    5};
inline constexpr Technique turn_on_black{
    "turn on a black", Difficulty::easy,
    "The loop turns on a black pearl, so of two opposite ways it takes just one", 10};
inline constexpr Technique two_from_black{"two from a black", Difficulty::easy,
                                          "Each line from a black pearl goes straight for two cells. It "
                                          "can't set off where there is no room for that",
                                          15};
inline constexpr Technique turn_by_white{"turn by a white", Difficulty::easy,
                                         "The loop turns just before a white pearl, or just after. If it "
                                         "goes straight on one side, it turns on the other",
                                         30};
inline constexpr Technique three_whites{"three whites", Difficulty::medium,
                                        "The loop can't run along three white pearls in a row, as the middle "
                                        "one would have no turn beside it. It crosses all three",
                                        5};
inline constexpr Technique two_blacks{"two blacks", Difficulty::medium,
                                      "Two black pearls side by side can't be joined, as the line would turn "
                                      "too soon. Each sends its line away from the other",
                                      10};
inline constexpr Technique black_facing_whites{
    "black facing whites", Difficulty::medium,
    "A black pearl can't send its line between two white pearls that are diagonally next to it, nor through "
    "two whites in a row after one free cell",
    20};

inline void look_for_three_whites(const Spot& spot) {
    if (spot.clue() == white_pearl && spot.clue(-1) == white_pearl && spot.clue(1) == white_pearl)
        spot.conclude({spot.line(spot.cell, spot.aside), spot.line(spot.cell, spot.other_side())},
                      "if the loop ran along these three white pearls, the middle one would have no turn "
                      "beside it. It must cross them instead",
                      {spot.at(-1), spot.at(1)});
}

inline void look_for_two_blacks(const Spot& spot) {
    if (spot.clue() == black_pearl && spot.clue(1) == black_pearl)
        spot.conclude({spot.line(spot.cell, spot.behind()), spot.line(spot.at(1), spot.ahead)},
                      "a line between the black pearls at {cell} and {other} would turn too soon",
                      {spot.at(1)});
}

inline void look_for_black_facing_whites(const Spot& spot) {
    if (spot.clue() != black_pearl) return;
    const Facts away{spot.line(spot.cell, spot.behind())};
    if (spot.clue(2) == white_pearl && spot.clue(3) == white_pearl)
        spot.conclude(away,
                      "if the line from the black pearl at {cell} ran towards the two whites, the first "
                      "would have no turn beside it. It must go the other way",
                      {spot.at(2), spot.at(3)});
    if (spot.clue(1, 1) == white_pearl && spot.clue(1, -1) == white_pearl)
        spot.conclude(
            away,
            "if the line from the black pearl at {cell} ran between the two whites, both would have to run "
            "beside it, and block the black's other line. It must go the other way",
            {spot.at(1, 1), spot.at(1, -1)});
}

inline void add_patterns(Rules& rules) {
    rules.pattern(three_whites, look_for_three_whites);
    rules.pattern(two_blacks, look_for_two_blacks);
    rules.pattern(black_facing_whites, look_for_black_facing_whites);
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Start at the edges, where the pearls have the fewest choices.";
    syllabus.merge("two for two", "either way");
    syllabus.merge("shared places", "either way");
    syllabus.practise_on(
        "two blacks", {.examples = {"masyu/8/8/i903109i020310b0019300", "masyu/8/8/009i300000i80003i10200",
                                    "masyu/8/8/000a00ii920000i1612010", "masyu/8/8/i00090360011i9b900ca00"}});
    syllabus.practise_on(
        "black facing whites",
        {.examples = {"masyu/8/8/00j000993i93a012410000", "masyu/8/8/00030013620310a0a20000",
                      "masyu/8/8/000a00ii920000i1612010", "masyu/8/8/3k00010a203a9000b0000i"}});
}

} // namespace masyu
