#include "method/hint.hpp"
#include "notation.hpp"
#include "solver.hpp"
#include "teaching.hpp"
#include "view.hpp"

#include <gridplay/export/export.hpp>

namespace loopover {

namespace {

Info describe() {
    return {
        .id = "loopover",
        .name = "Loopover",
        .tagline = "Rows that wrap round",
        .rules = "Move whole rows and columns until the tiles run in order from the top left. A tile that "
                 "leaves by "
                 "one edge comes back by the other.",
        .controls = "Drag a tile, round corners too, or click an arrow at a line's end. With keys: the "
                    "arrows move the cursor, and "
                    "with Shift, or after Space, they move its line.",
        .notation =
            "A board is its rows joined by '/': 2 3 1/4 5 6/7 8 9. Letters and a game ID of Simon Tatham's "
            "Sixteen are read too. A move is a row with L or R, or a column with U or D, and perhaps a "
            "count: r1R c2U3. The same two may be written 1R0 -3C1.",
        .sample = "2 3 1/4 8 6/5 7 9",
        .sizes = {.min = smallest, .max = largest, .initial = {4, 4}},
        .options = {Option::integer("shuffle", "Shuffle", 1, 100'000, 1)
                        .or_by_default({"random", "Random", 0})
                        .explained("Any solvable board, or this many random moves from the goal."),
                    Option::boolean("ticks", "Tick tiles in place", true).preference(),
                    Option::choice("hints", "Hints",
                                   {{"shortest", "Shortest way"}, {"method", "Teach a method"}})
                        .preference()
                        .explained("The method that people use builds a row at a time, and sorts the last "
                                   "through its corner.")},
        .presets = {{"Easy", {4, 4}, "shuffle=4"},
                    {"3 × 3", {3, 3}},
                    {"4 × 4", {4, 4}},
                    {"5 × 5", {5, 5}},
                    {"7 × 7", {7, 7}},
                    {"10 × 10", {10, 10}}},
        .family = "moving",
    };
}

struct Loopover {
    using Board = loopover::Board;
    using Move = loopover::Move;
    using Ui = loopover::Ui;

    static constexpr auto info = describe;
    static constexpr auto shuffle = loopover::shuffle;
    static constexpr auto move = shift;
    static constexpr auto won = is_solved;
    static constexpr auto read_board = loopover::read_board;
    static constexpr auto write_board = write_tiles;
    static constexpr auto read_move = loopover::read_move;
    static constexpr auto write_move = loopover::write_move;
    static constexpr auto input = loopover::input;
    static constexpr auto draw = loopover::draw;

    static constexpr auto legal_moves = loopover::legal_moves;
    static constexpr auto solve = loopover::solve;
    static constexpr auto hint = loopover::hint;
    static constexpr auto course = loopover::course;
    static constexpr auto rule_pictures = loopover::rule_pictures;
    static constexpr auto goal = loopover::goal;
    static constexpr auto edit = loopover::edit;
    static constexpr const char* edit_instructions = "Click two tiles to swap them.";

    static Rect bounds(const Board& board) { return rect_of(board.size()).inset(-rim); }

    static std::string explain(const Board& /*board*/, Move step) {
        return concat("move ", is_vertical(step.way) ? "column " : "row ", step.line + 1, ' ',
                      name_of(step.way));
    }
};

} // namespace

} // namespace loopover

GRIDPLAY_EXPORT(loopover::Loopover)
