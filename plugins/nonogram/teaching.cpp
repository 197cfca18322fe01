#include "teaching.hpp"

namespace nonogram {

void teach(Syllabus& syllabus) {
    syllabus.merge("either run", "anchored run");
    syllabus.first_size = {5, 5};
    syllabus.advice = "Start with the largest clues, which have the least room to move. Each cell that you "
                      "fill in a row tells you something about its column.";
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on(
        "supposition",
        {.examples = {
             "9x9:4/1.3.1/1.1.1.1/2.1.1/2.1.2/1.2/4.2/2.1/2.2/1.4/2.1.1/1.1.1.1/2.2/3.1/2.1.1/2.3/1.2.1/3.1",
             "9x9:1.2/4.2/1.1/3.2/1.2.2/2.1.1.1/1.1/1.1.1/2.2.1/1.1/4.1/1.1/1.3.1/2.1.1/1.2/1.2/5.1/2.4",
             "9x9:2.1.1/1.1/1.1/1.1/1.1.3.1/2.1.1/1.1/5/4/1.2.1/1.1.1.1/1.1/1.1/2.2.2/2.1/3.1.1/2/1.1.1",
             "9x9:1.2/2.1/4.3/2.1/2.2.1/1.1/1.4.1/4.4/2.1/1.1.2/2.2.2/4.3/3.2/1.3/2.2/1.2/1.1.1/2.2"}});
}

std::vector<teaching::RulePicture> rule_pictures(const Board& /*first_board*/, const Task& /*task*/) {
    using Shows = teaching::RulePicture::Shows;
    using Role = MarkedArea::Role;
    // The clues of a mug, whose handle gives row 2 two runs of different lengths.
    const std::string mug = "5x5:5/5/5/1.1/3/5/3.1/5/3/3;";
    return {
        {.board = mug + "#####/###.#/#####/###../###..",
         .caption = "you win when the runs of filled cells in every row and column match its clue",
         .shows = Shows::solution},
        {.board = mug + "#####/...../...../...../.....",
         .caption = "the clue 3 1 asks for three filled cells, a gap, and then one more",
         .moves = "r2c1 r2c2 r2c3 r2c5"},
        {.board = mug + "#####/###.#/...../...../.....",
         .caption = "a cross is your own note that a cell stays empty",
         .moves = "r2c4x"},
        {.board = mug + "...../####./...../...../.....",
         .caption = "runs can't touch, so four in a row is not 3 1",
         .shows = Shows::mistake,
         .areas = {{{.x = 0, .y = 1, .width = 4, .height = 1}, Role::mistake}}},
        {.board = mug + "...../#.###/...../...../.....",
         .caption = "runs come in the clue's order, so 1 3 is not 3 1",
         .shows = Shows::mistake,
         .areas = {{{.x = 0, .y = 1, .width = 5, .height = 1}, Role::mistake}}},
    };
}

} // namespace nonogram
