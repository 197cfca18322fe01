#include "teaching.hpp"

namespace lights_out {

teaching::Course course() {
    return {.first_board = {.options = "hints=chase", .examples = {"010/111/101"}},
            .advice = "Chase the lights down: press under each light, a row at a time. Any that are left in "
                      "the bottom row tell you where to press in the top row before you chase again."};
}

std::vector<teaching::RulePicture> rule_pictures(const Board& /*first_board*/, const Task& /*task*/) {
    using Shows = teaching::RulePicture::Shows;
    using Role = MarkedArea::Role;
    return {
        {.board = "000/000/000", .caption = "you win when every light is off", .shows = Shows::solution},
        {.board = "100/000/000",
         .caption = "a press switches that light and the four beside it",
         .moves = "r2c2"},
        {.board = "110/000/001",
         .caption = "lit ones go off and dark ones come on, and nothing reaches past the edge",
         .moves = "r1c1"},
        {.board = "010/101/010",
         .caption = "pressing a lone light puts it out, but lights the four beside it",
         .shows = Shows::mistake,
         .areas = {{rect_of(Cell{1, 1}), Role::mistake}}},
    };
}

} // namespace lights_out
