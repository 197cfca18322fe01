#include "method/hint.hpp"
#include "notation.hpp"
#include "solver/solver.hpp"
#include "teaching.hpp"
#include "view.hpp"

#include <gridplay/export/export.hpp>

namespace fifteen {

namespace {

Info describe() {
    return {
        .id = "fifteen",
        .name = "15-puzzle",
        .tagline = "Slide tiles into order",
        .rules =
            "Slide tiles into the gap until they run in order from the top left, with the gap last, or match "
            "the goal that you chose. Tiles of one colour belong to the same row and column: finish one "
            "colour, "
            "then start on the next.",
        .controls = "Click any tile in line with the gap, or slide one with an arrow key.",
        .notation =
            "A board is its rows joined by '/', with 0 for the gap: 1 2 3/4 5 6/7 0 8. A game ID of Simon "
            "Tatham's Fifteen is read too. The moves U, D, L and R say where the tile goes; U3 is U U U.",
        .sample = "1 2 3 4/5 10 12 7/9 0 6 15/13 14 11 8",
        .sizes = {.min = smallest, .max = largest, .initial = {4, 4}, .max_in_window = {32, 32}},
        .options =
            {Option::integer("shuffle", "Shuffle", 1, 1'000'000, 1)
                 .or_by_default({"random", "Random", 0})
                 .explained("Any solvable board, or this many random moves from the goal."),
             Option::text("goal", "Goal", {{"last", "Gap last"}, {"first", "Gap first"}, {"snail", "Spiral"}})
                 .explained("Your own is any board of the same size, such as 1 2 3/8 0 4/7 6 5."),
             Option::image("picture", "Picture").explained("Cuts a picture into the tiles."),
             Option::boolean("numbers", "Numbers on the picture", true).preference(),
             Option::boolean("ticks", "Tick tiles in place", true).preference(),
             Option::boolean("hover", "Slide without clicking", false)
                 .preference()
                 .explained("Once the pointer has reached the gap, tiles slide as it passes over them."),
             Option::boolean("reverse-arrows", "Reverse the arrows", false)
                 .preference()
                 .explained("The arrow keys move the gap, not a tile."),
             Option::choice("notation", "Moves as text",
                            {{"tile", "Tile's way"}, {"gap", "Gap's way"}, {"numbers", "Numbers"}})
                 .preference()
                 .explained("For moves that are copied, pasted, read and printed."),
             Option::choice("tables", "Solver tables", {{"small", "Small"}, {"large", "Large"}})
                 .preference()
                 .explained(
                     "Large ones solve 4x4 faster. They are built once, and take about 190 MiB of disk."),
             Option::choice("hints", "Hints", {{"shortest", "Shortest way"}, {"method", "Teach a method"}})
                 .preference()
                 .explained("The method that people use finishes a row and a column at a time.")},
        .presets = {{"8-puzzle", {3, 3}},
                    {"Easy", {4, 4}, "shuffle=16"},
                    {"15-puzzle", {4, 4}},
                    {"24-puzzle", {5, 5}},
                    {"48-puzzle", {7, 7}},
                    {"99-puzzle", {10, 10}}},
        .family = "moving",
        .is_featured = true,
    };
}

struct Fifteen {
    using Board = fifteen::Board;
    using Move = Direction;
    using Ui = fifteen::Ui;
    using Tables = fifteen::Tables;

    static constexpr auto info = describe;
    static constexpr auto move = slide;
    static constexpr auto won = is_solved;
    static constexpr auto read_board = fifteen::read_board;
    static constexpr auto write_board = fifteen::write_board;
    static constexpr auto read_typed_moves = fifteen::read_typed_moves;
    static constexpr auto write_typed_moves = fifteen::write_typed_moves;
    static constexpr auto input = fifteen::input;
    static constexpr auto draw = fifteen::draw;

    static constexpr auto legal_moves = fifteen::legal_moves;
    static constexpr auto prepare = fifteen::prepare;
    static constexpr auto solve = fifteen::solve;
    static constexpr auto hint = fifteen::hint;
    static constexpr auto course = fifteen::course;
    static constexpr auto rule_pictures = fifteen::rule_pictures;
    static constexpr auto buttons = fifteen::buttons;
    static constexpr auto edit = fifteen::edit;
    static constexpr const char* edit_instructions =
        "Click two tiles to swap them, or type each number and Enter.";

    static Board shuffle(const Deal& deal, Rng& rng) {
        return fifteen::shuffle(read_goal(deal.options.text("goal"), deal.size),
                                deal.options.number("shuffle"), rng);
    }

    static Status status(const Board& board) { return {.counters = {{"Slides", board.slides}}}; }
    static Board goal(const Board& board) { return solved_board(*board.goal); }
    static Effect effect(const Board& /*after*/, const Moves& /*step*/) { return {.seconds = 0.11F}; }

    static std::string explain(const Board& board, Direction way) {
        return concat("slide ", board.tiles.get(board.source_of(way)), ' ', name_of(way));
    }
};

} // namespace

} // namespace fifteen

GRIDPLAY_EXPORT(fifteen::Fifteen)
