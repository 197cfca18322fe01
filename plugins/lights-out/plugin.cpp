#include "levels.hpp"
#include "notation.hpp"
#include "solver/solver.hpp"
#include "view.hpp"

#include <gridplay/export.hpp>

namespace lights_out {

namespace {

Info describe() {
    return {
        .id = "lights-out",
        .name = "Lights Out",
        .tagline = "Turn every light off",
        .rules = "Pressing a cell toggles its light and the four beside it. Turn every light off. The order "
                 "of the "
                 "presses doesn't matter, and no cell needs pressing twice.",
        .controls = "Click a cell to press it, or move with the arrow keys and press Enter or Space.",
        .notation =
            "A board is its rows joined by '/', with 1 for a lit cell: 010/111/010. Start it with 'wrap:' if "
            "the edges join. Any other shape is a game ID of Simon Tatham's Flip. A move is a row and a "
            "column: r2c3.",
        .sample = "01010/11011/01110/01110/00100",
        .sizes = {.min = {1, 1}, .max = largest_cross, .initial = {5, 5}, .max_in_window = {64, 64}},
        .count = {"press", "presses"},
        .options = {Option::choice("start", "Start", {{"random", "Random"}, {"all-on", "All on"}})
                        .explained("Every start can be solved."),
                    Option::integer("presses", "Presses", 1, largest_cross.area(), 1)
                        .or_by_default({"any", "Any", 0})
                        .explained("Makes a random start with this many presses; fewer is easier."),
                    // In the order of `Shape`.
                    Option::choice("shape", "Shape",
                                   {{"cross", "Cross"}, {"wrap", "Wrap"}, {"random", "Mixed"}})
                        .explained("The lights that a press toggles. Any but the cross goes up to 32x32.")},
        .presets = {{"Easy", {5, 5}, "presses=4"},
                    {"Classic", {5, 5}},
                    {"All on", {5, 5}, "start=all-on"},
                    {"Large", {7, 7}},
                    {"Wrap", {6, 6}, "shape=wrap"},
                    {"Mixed shapes", {4, 4}, "shape=random"}},
    };
}

struct LightsOut {
    using Board = lights_out::Board;
    using Move = Cell;

    static constexpr auto info = describe;
    static constexpr auto shuffle = lights_out::shuffle;
    static constexpr auto move = press;
    static constexpr auto won = is_dark;
    static constexpr auto read_board = lights_out::read_board;
    static constexpr auto write_board = lights_out::write_board;
    static constexpr auto draw = lights_out::draw;

    static constexpr auto solve = lights_out::solve;
    static constexpr auto all_solutions = lights_out::all_solutions;
    static constexpr auto levels = lights_out::levels;
    static constexpr auto edit = lights_out::edit;
    static constexpr auto buttons = lights_out::buttons;
    static constexpr const char* edit_instructions = "Click a light to switch it on or off.";

    static Status status(const Board& board) { return {.counters = {{"Lit", board.lit.count()}}}; }
    static std::string explain(const Board& /*board*/, Cell cell) { return "press " + name_of(cell); }

    static std::vector<Cell> legal_moves(const Board& board) { return all_cells(board.size()).cells(); }
};

} // namespace

} // namespace lights_out

GRIDPLAY_EXPORT(lights_out::LightsOut)
