#include "teaching.hpp"

namespace loopover {

teaching::Course course() {
    return {.first_board = {.options = "hints=method", .examples = {"1 7 3/4 5 2/9 6 8"}},
            .advice = "Build one row at a time, and bring each tile in by way of the last column. Then sort "
                      "the last row by swapping tiles through the bottom right corner."};
}

std::vector<teaching::RulePicture> rule_pictures(const Board& /*first_board*/, const Task& /*task*/) {
    using Shows = teaching::RulePicture::Shows;
    using Role = MarkedArea::Role;
    return {
        {.board = "1 2 3/4 5 6/7 8 9",
         .caption = "you win when the tiles run in order from the top left",
         .shows = Shows::solution},
        {.board = "2 3 1/4 5 6/7 8 9",
         .caption = "a whole row moves at once, and the tile that leaves by one edge comes back by the other",
         .moves = "r1R"},
        {.board = "1 8 3/4 2 6/7 5 9", .caption = "a column moves in the same way", .moves = "c2U"},
        {.board = "1 9 3/4 2 6/8 5 7",
         .caption = "a column takes a tile from every row, so moving this one broke up two finished rows",
         .shows = Shows::mistake,
         .areas = {{rect_of(Cell{0, 1}), Role::mistake}, {rect_of(Cell{1, 1}), Role::mistake}}},
    };
}

} // namespace loopover
