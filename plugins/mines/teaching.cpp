#include "teaching.hpp"

namespace mines {

namespace {

logic::Syllabus make_syllabus() {
    logic::Syllabus made;
    made.first_size = {7, 7};
    made.advice = "Open a cell to begin. Each number then counts the mines in the eight cells round it.";
    made.add(first_cell);
    made.rename("full count", "finished number",
                "Once a number has all its mines flagged, the other cells round it are safe");
    made.rename("every place needed", "every cell a mine",
                "When a number touches only as many hidden cells as it has mines, flag them all");
    made.rename("shared places", "1-1 and 1-2",
                "Two numbers share some hidden cells. Along a wall, a 1 next to a 1 at the edge makes the "
                "third cell safe, and a 2 next to a 1 has a mine in the cell that the 1 can't see");
    made.merge("two for two", "either way");
    for (const char* rare : {"shared places", "either way", "every way"})
        made.practise_on(rare, {.size = {9, 9}, .options = "mines=20 difficulty=hard"});
    made.practise_on("supposition",
                     {.examples = {"9x9:20:hard:13757114039523644833", "9x9:20:hard:998731233994346329",
                                   "9x9:20:hard:3821135601980051338", "9x9:20:hard:14349051028811385361",
                                   "9x9:20:hard:14950967049432799548", "9x9:20:hard:696702884465896652"}});
    return made;
}

} // namespace

const logic::Syllabus& syllabus() {
    static const logic::Syllabus made = make_syllabus();
    return made;
}

std::vector<teaching::RulePicture> rule_pictures(const Field& /*first_board*/, const Task& /*task*/) {
    using Shows = teaching::RulePicture::Shows;
    const std::string begun = "ooo../ooo*./ooo../ooo.*/oF...";
    return {{"ooooo/oooFo/ooooo/ooooF/oFooo", "every cell with no mine is open", Shows::solution},
            {begun,
             "a number counts the mines in the eight cells round it",
             Shows::play,
             "",
             {{Rect{1, 0, 3, 3}, MarkedArea::Role::reason}, {rect_of(Cell{1, 2})}}},
            {"oooo./ooo*./oooo./oooo*/oFoo.", "a flag notes where a mine must be", Shows::play, "r2c4f"},
            {"ooo../oooX./ooo../ooo.*/oF...", "opening a mine ends the game", Shows::mistake}};
}

} // namespace mines
