#include "teaching.hpp"

namespace fifteen {

teaching::Course course() {
    return {.first_board = {.options = "hints=method", .examples = {"3 4 5/1 0 2/7 8 6"}},
            .advice = "Finish the top row, then the left column, and leave them alone from then on. The last "
                      "two tiles of a row or column go in together."};
}

std::vector<teaching::RulePicture> rule_pictures(const Board& /*first_board*/, const Task& /*task*/) {
    using Shows = teaching::RulePicture::Shows;
    using Role = MarkedArea::Role;
    return {
        {.board = "1 2 3/4 5 6/7 8 0",
         .caption = "you win when the tiles run in order, with the gap last",
         .shows = Shows::solution},
        {.board = "1 2 3/4 0 5/7 8 6", .caption = "a tile next to the gap slides into it", .moves = "L"},
        {.board = "1 2 3/4 5 6/0 7 8",
         .caption = "tiles in line with the gap can slide together",
         .moves = "L L"},
        {.board = "1 2 5/4 6 3/7 0 8",
         .caption = "3 can't get home while 1 and 2 stay put, so a row's last two tiles go in together",
         .shows = Shows::mistake,
         .areas = {{rect_of(Cell{0, 2}), Role::mistake}}},
    };
}

} // namespace fifteen
