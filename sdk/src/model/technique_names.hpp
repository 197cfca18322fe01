#pragma once

#include <gridplay/logic/model/findings.hpp>

// The techniques that come with the kit's kinds of rule. A puzzle's syllabus may rename them.
namespace gridplay::logic::techniques {

inline constexpr Difficulty easy = Difficulty::easy;
inline constexpr Difficulty medium = Difficulty::medium;
inline constexpr Difficulty hard = Difficulty::hard;
inline constexpr Difficulty expert = Difficulty::expert;

// ---- Any rule ----

inline constexpr Technique own_rule{"rule", easy, "One of the rules settles a place by itself", 30};
inline constexpr Technique only_choice{
    "only choice", easy, "When all else is ruled out in a place, what is left must go there", 60};
inline constexpr Technique every_way{"every way", hard,
                                     "List the few ways to finish one clue, and drop those that soon break a "
                                     "rule. What the rest share is certain",
                                     30};
inline constexpr Technique supposition{"supposition", hard,
                                       "Pick a place, suppose one answer for it, and follow the easy steps "
                                       "in your head. If they break a rule, the other answer is right",
                                       60};
inline constexpr Technique long_supposition{supposition.name, expert, supposition.description, 75};
inline constexpr Technique search{
    "search", expert, "The solver's answer, with no reason. It is the last resort, and no deal needs it", 90};
inline constexpr Technique mistake{"mistake", easy, "", 0};

// ---- Counts ----

inline constexpr Technique full_count{"full count", easy,
                                      "Once a clue has all its {many}, its other places take none"};
inline constexpr Technique every_place_needed{
    "every place needed", easy,
    "When a clue has only as many places left as it needs {many}, they all take one"};
inline constexpr Technique no_touching{
    "no touching", easy, "Two {many} never share a side, so every cell beside one is ruled out", 10};
inline constexpr Technique overlap{"shared places", medium,
                                   "Where two clues share some places, what one needs or allows there limits "
                                   "what the other can do elsewhere",
                                   50};
inline constexpr Technique either_way{
    "either way", medium,
    "A clue can be finished in only a few ways. Whatever all of them lead to at once is certain", 60};
inline constexpr Technique two_for_two{
    "two for two", medium,
    "When two clues need all the {many} that two others have room for, those others take no more", 70};

// ---- Digits ----

inline constexpr Technique hidden_single{"hidden single", easy,
                                         "Pick a digit, and see where it can still go in a group that needs "
                                         "it. If only one cell is left, it goes there"};
inline constexpr Technique naked_single{
    "naked single", easy,
    "Pick a cell, and strike out each digit that it can't hold. If only one is left, that is its digit", 50};
inline constexpr Technique pointing{
    "pointing", medium,
    "When all of a box's places for a digit lie in one row or column, the rest of that line can't have it",
    10};
inline constexpr Technique claiming{
    "claiming", medium,
    "When all of a row's or column's places for a digit lie in one box, the rest of that box can't have it",
    15};

/// Each of these is for two, three and four.
using BySize = std::array<Technique, 3>;
inline constexpr BySize naked_subsets{{{"naked pair", medium,
                                        "Two cells of a group that can hold only the same two digits use "
                                        "them both up. No other cell of the group can have them",
                                        25},
                                       {"naked triple", medium,
                                        "Three cells of a group that can hold only three digits between them "
                                        "use all three up. No other cell of the group can have them",
                                        55},
                                       {"naked quad", hard,
                                        "Four cells of a group that can hold only four digits between them "
                                        "use all four up. No other cell of the group can have them",
                                        50}}};
inline constexpr BySize hidden_subsets{{{"hidden pair", medium,
                                         "Two digits that fit only in the same two cells of a group fill "
                                         "them. Those cells can hold nothing else",
                                         30},
                                        {"hidden triple", medium,
                                         "Three digits that fit only in the same three cells of a group fill "
                                         "them. Those cells can hold nothing else",
                                         65},
                                        {"hidden quad", hard,
                                         "Four digits that fit only in the same four cells of a group fill "
                                         "them. Those cells can hold nothing else",
                                         55}}};
inline constexpr BySize fish{
    {{"X-wing", hard,
      "If two rows have a digit only in the same two columns, they supply it to both. The rest of those "
      "columns can't have it. Rows and columns may swap roles",
      5},
     {"swordfish", hard,
      "An X-wing with three lines: three rows have a digit only in the same three columns, so the rest of "
      "those columns can't have it",
      25},
     {"jellyfish", hard,
      "An X-wing with four lines: four rows have a digit only in the same four columns, so the rest of those "
      "columns can't have it",
      52}}};

inline constexpr Technique skyscraper{
    "skyscraper", hard,
    "Two parallel lines each have two places for a digit, and one of each is in the same crossing line. One "
    "of the other two has the digit, so no cell that sees both does",
    15};
inline constexpr Technique kite{
    "two-string kite", hard,
    "A row and a column each have two places for a digit, and one of each is in the same box. One of the far "
    "ends has the digit, so no cell that sees both does",
    18};
inline constexpr Technique turbot_fish{
    "turbot fish", hard,
    "A box and another group each have two places for a digit, and one of each see each other. One of the "
    "other two has the digit, so no cell that sees both does",
    20};
inline constexpr Technique xy_wing{"XY-wing", hard,
                                   "A cell that is X or Y sees one that is X or Z, and one that is Y or Z. "
                                   "One of those two is Z, so no cell that sees both is",
                                   30};
inline constexpr Technique empty_rectangle{
    "empty rectangle", hard,
    "A box has a digit only along one row and one column. With a line that has just two places for it, one "
    "of them in that row or column, it rules the digit out where the other two lines cross",
    35};
inline constexpr Technique xyz_wing{"XYZ-wing", hard,
                                    "A cell that is X, Y or Z sees one that is X or Z, and one that is Y or "
                                    "Z. One of the three is Z, so no cell that sees them all is",
                                    40};
inline constexpr Technique w_wing{"W-wing", hard,
                                  "Two cells are both X or Y, and some group's two places for X see one "
                                  "each. They can't both be X, so no cell that sees both is Y",
                                  45};

inline constexpr Technique unique_rectangle{
    "unique rectangle", expert,
    "Four empty cells at the corners of a rectangle, in two boxes, can't end with only two digits: those "
    "could swap, and the puzzle has one solution",
    0};
inline constexpr Technique bug_plus_one{
    "BUG+1", expert,
    "If every empty cell has two candidates but one, which has three, that cell takes the digit that appears "
    "three times in its groups. Otherwise there would be two solutions",
    5};
inline constexpr Technique colouring{
    "colouring", expert,
    "Give two colours to a digit's places, changing colour wherever a group has just two. One colour is true "
    "throughout: not one that clashes with itself, and no cell that sees both has the digit",
    10};
inline constexpr Technique x_chain{
    "X-chain", expert,
    "Follow one digit through groups that have two places for it: not here, so there, so not there, so "
    "there. One end has the digit, so no cell that sees both does",
    12};
inline constexpr Technique xy_chain{
    "XY-chain", expert,
    "Follow cells that have two candidates, each deciding the next. If it begins and ends with the same "
    "digit, one end has it, so no cell that sees both does",
    14};
inline constexpr Technique alternating_chain{
    "alternating chain", expert,
    "Suppose a candidate is false, and follow what that makes true and false by turns, through cells and "
    "groups. One end of the chain is true, so whatever clashes with both is not",
    22};
inline constexpr Technique forcing_chain{
    "forcing chain", expert,
    "Take each candidate of one cell, or each place for a digit in one group, and follow a chain from it. "
    "What they all lead to is certain",
    50};

// ---- Sums and tables ----

inline constexpr Technique last_digit{
    "last digit", easy, "When a run has one empty cell, take its other digits away from its total", 5};
inline constexpr Technique crossing_sums{
    "crossing sums", easy,
    "Some totals can be made from only a few digits: 4 in two cells is 1+3. In a long run, ask which digits "
    "are left out, as all nine make 45. Where two runs cross, the cell needs a digit that both can use",
    50};
inline constexpr Technique needed_digit{"needed digit", easy,
                                        "If every way to make a total uses some digit, look at the runs that "
                                        "cross it. When they leave that digit only one cell, it goes there",
                                        55};
inline constexpr Technique highest_and_lowest{"highest and lowest", easy,
                                              "Give a sum's other places the most that they can take, or the "
                                              "least. What is missing from the total limits the last one",
                                              40};
inline constexpr Technique chain_of_signs{"chain of signs", easy,
                                          "A cell must stay below the most that its greater neighbour can "
                                          "hold, and above the least that its lesser "
                                          "one can. Along a chain of signs, those limits add up",
                                          40};
inline constexpr Technique only_ways{
    "only ways that fit", easy, "Of the ways to satisfy a clue, few still fit. What they share is certain",
    40};
inline constexpr Technique fitting_combinations{
    "combinations that fit", medium,
    "Pencil in what each cell of a run can hold, and list the ways to make its total from those digits. Rub "
    "out each digit that is in none of the ways, and place any that has to be used and fits only one cell"};

// ---- Regions ----

inline constexpr Technique finished_island{
    "finished island", easy,
    "An island that has all its cells can't grow, so everything beside it is outside", 5};
inline constexpr Technique between_islands{
    "between islands", easy,
    "A cell that touches two numbered islands would join them, so it belongs to neither", 10};
inline constexpr Technique too_large{"too large", easy,
                                     "An island takes in all that it touches. It can't grow into a cell that "
                                     "would join it to more than it has room for",
                                     20};
inline constexpr Technique finished_region{
    "finished region", easy,
    "A region that has all its cells can't grow, so no cell beside it can be like it", 10};
inline constexpr Technique only_way_to_grow{
    "only way to grow", easy,
    "A region that needs more cells, and has one free cell beside it, takes that cell", 15};
inline constexpr Technique only_way_out{
    "only way out", easy, "What must be one piece can't be shut in. A part with one way out takes it", 35};
inline constexpr Technique no_room{"no room", easy, "A pocket that is too small for a region can't hold one",
                                   40};
inline constexpr Technique out_of_reach{"out of reach", easy,
                                        "A cell that nothing can reach is no part of it", 45};
inline constexpr Technique last_cell{"last cell", medium,
                                     "An island needs one more cell, and has two to choose from at a corner. "
                                     "The cell between those two touches the island either way",
                                     15};
inline constexpr Technique room_to_grow{"room to grow", medium,
                                        "Count the free cells that a region could spread into without "
                                        "passing some cell. If they are too few, it needs that cell"};
inline constexpr Technique cut_in_two{
    "cut in two", medium, "Look for the one narrow place that can still join two parts. It must join them",
    30};
inline constexpr Technique only_route{"only route", medium,
                                      "A cell that is known to be on an island must be joined to a number. "
                                      "If every route to one passes some cell, that is on the island too",
                                      40};
inline constexpr Technique only_size{"only size that fits", medium,
                                     "For an empty cell, try each number: can it join a region of that size, "
                                     "or start one? If only one can, that is its number",
                                     45};
inline constexpr Technique every_shape{"every shape", hard,
                                       "Picture the shapes that a region could still take. A cell that all "
                                       "of them use belongs to it, and one that all of them touch does not",
                                       20};
inline constexpr Technique sharing_the_room{
    "sharing the room", hard,
    "Neighbouring regions compete for cells. Drop each shape that would leave a neighbour too little room, "
    "and see what the rest share",
    30};
inline constexpr Technique only_size_that_leaves_room{
    "crowded cell", hard,
    "For an empty cell, drop each number whose region couldn't form without choking a neighbour. Often just "
    "one is left",
    40};
inline constexpr Technique misfit{"misfit", expert,
                                  "Even where several numbers fit a cell, note those whose region couldn't "
                                  "form, or would choke a neighbour. The notes add up",
                                  10};

// ---- Runs ----

inline constexpr Technique finished_line{"finished line", easy,
                                         "Once a line has all its runs, the rest of it is empty", 5};
inline constexpr Technique run_overlap{"overlap", easy,
                                       "Push a line's runs as far one way as they go, and then as far the "
                                       "other. A cell that the same run covers both times is filled",
                                       10};
inline constexpr Technique finished_run{"finished run", easy,
                                        "A run that has its whole length has an empty cell at each end", 15};
inline constexpr Technique anchored_run{"anchored run", easy,
                                        "A filled cell holds its run close. Near an edge or a cross, the run "
                                        "can slide only a little, and covers some cells wherever it lies",
                                        20};
inline constexpr Technique narrow_gap{
    "narrow gap", easy, "A gap between crosses that is too short for any run that could lie there is empty",
    25};
inline constexpr Technique beyond_reach{"out of reach", easy,
                                        "Work out which runs the filled cells belong to. A cell that no run "
                                        "can then reach, or that would make one too long, is empty",
                                        40};
inline constexpr Technique either_run{
    "either run", medium,
    "A filled cell may belong to one run or another. A cell that is filled whichever it is, is filled", 20};

// ---- Pieces ----

inline constexpr Technique only_shape{"only shape", easy,
                                      "When just one shape still fits, it can be drawn whole", 10};
inline constexpr Technique shared_by_shapes{
    "shapes overlap", easy,
    "Picture the few shapes that still fit. What they all have is certain, and so is what none of them has",
    30};
/// It mostly gives crosses, which tell less than marks do.
inline constexpr Technique shared_by_rooms{shared_by_shapes.name, medium, shared_by_shapes.description, 20};
inline constexpr Technique lonely_cell{
    "lonely cell", hard,
    "Every cell is part of some shape. Pick one that is hard to reach, and see which shapes can cover it",
    10};
inline constexpr Technique clashing_shapes{
    "clashing shapes", medium,
    "Drop each shape that would break a rule as soon as it was drawn, and see what the rest share", 40};
inline constexpr Technique crowding_shapes{"crowding shapes", hard,
                                           "Drop each shape that would shut something in, or leave a "
                                           "neighbour no shape of its own, and see what the "
                                           "rest share",
                                           20};

// ---- Loops ----

inline constexpr Technique two_at_a_point{
    "line goes on", easy,
    "The loop never ends or branches. A line with one way left goes that way, and none leads into a dead end",
    25};
inline constexpr Technique closing_too_early{
    "closing too early", easy,
    "There is only one loop, so the two ends of a line can't be joined while other lines are left outside",
    40};
inline constexpr Technique no_loop{"no loop", easy, "What would close a loop is ruled out", 40};
inline constexpr Technique inside_and_outside{
    "inside and outside", medium,
    "Walk in from the edge: each line that you cross takes you in or out of the loop. Two neighbouring cells "
    "have a line between them only if one is in and one is out",
    80};
inline constexpr Technique even_crossings{
    "even crossings", medium,
    "The loop leaves any part of the board as often as it enters. If all but one of the ways across a border "
    "are settled, make the count even",
    80};

} // namespace gridplay::logic::techniques
