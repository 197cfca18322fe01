#include "teaching.hpp"

namespace sokoban {

teaching::Course course() {
    return {.first_board = {.examples = {"#######|#-----#|#-$-$.#|#@#---#|#--.--#|#######"}},
            .advice = "You can push a box but never pull it. Before each push, check that you can still get "
                      "behind the box for the next one."};
}

std::vector<teaching::RulePicture> rule_pictures(const Board& /*first_board*/, const Task& /*task*/) {
    using Shows = teaching::RulePicture::Shows;
    using Role = MarkedArea::Role;
    return {
        {.board = "######|#---*#|#-@*-#|#----#|######",
         .caption = "you win when every box is on a ring",
         .shows = Shows::solution},
        {.board = "######|#----#|#@$.-#|#----#|######",
         .caption = "walk into a box to push it",
         .moves = "R"},
        {.board = "#######|#----.#|#@$$-.#|#-----#|#######",
         .caption = "you can't push two boxes at once",
         .shows = Shows::mistake,
         .areas = {{{.x = 2, .y = 2, .width = 2, .height = 1}, Role::mistake}}},
        {.board = "######|#--@$#|#-.--#|#----#|######",
         .caption = "you can't pull, so a box in a corner is stuck for good",
         .shows = Shows::mistake,
         .areas = {{rect_of(Cell{1, 4}), Role::mistake}}},
        {.board = "######|#-$--#|#-@--#|#--.-#|######",
         .caption = "a box against this wall can only slide along it, and never reaches the ring",
         .shows = Shows::mistake,
         .areas = {{rect_of(Cell{1, 2}), Role::mistake}}},
    };
}

} // namespace sokoban
