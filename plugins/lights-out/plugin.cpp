#include "chase_hint.hpp"
#include "deal.hpp"
#include "levels.hpp"
#include "notation.hpp"
#include "solver/solver.hpp"
#include "teaching.hpp"
#include "view.hpp"

#include <gridplay/export/export.hpp>

namespace lights_out {

namespace {

Info describe() {
    return {
        .id = "lights-out",
        .name = "Lights Out",
        .tagline = "Turn every light off",
        .rules = "Pressing a cell toggles its light and the four beside it. Turn every light off. The order "
                 "of the "
                 "presses doesn't matter. With more states, a press adds one to each, and the last wraps "
                 "round to off. "
                 "With another goal, a dot in a light's corner shows what it must become.",
        .controls = "Click a cell to press it, or move with the arrow keys and press Enter or Space.",
        .notation =
            "A board is its rows joined by '/', with 1 for a lit cell and ~ for a hole: 010/111/010. Other "
            "rules go in front, as in wrap:, shape=block:, states=3: or goal=on:. A game ID of Simon "
            "Tatham's "
            "Flip is read too. A move is a row and a column: r2c3.",
        .sample = "01010/11011/01110/01110/00100",
        .sizes = {.min = {1, 1}, .max = largest_cross, .initial = {5, 5}, .max_in_window = {64, 64}},
        .count = {"press", "presses"},
        .options =
            {Option::choice("start", "Start", {{"random", "Random"}, {"all-on", "All on"}})
                 .explained("Every start can be solved."),
             Option::integer("presses", "Presses", 1, largest_cross.area(), 1)
                 .or_by_default({"any", "Any", 0})
                 .explained("Makes a random start with this many presses; fewer is easier."),
             // In the order of `Shape`.
             Option::choice("shape", "Shape",
                            {{"cross", "Cross"},
                             {"wrap", "Wrap"},
                             {"random", "Mixed"},
                             {"diagonal", "Diagonal"},
                             {"block", "Block"},
                             {"lines", "Lines"}})
                 .explained("The lights that a press changes. Any but the cross goes up to 32x32."),
             Option::integer("states", "States", 2, most_states, 2).explained("Three is Lights Out 2000."),
             Option::integer("holes", "Holes", 0, largest_other_shape.area() - 1, 0)
                 .explained("Cells with no light."),
             Option::text("goal", "Goal", {{"off", "All off"}, {"on", "All lit"}})
                 .explained("Your own is any board of the same size, such as 010/111/010."),
             Option::choice("hints", "Hints", {{"shortest", "Shortest way"}, {"chase", "Teach chasing"}})
                 .preference()
                 .explained("Chasing the lights down is the method that people use on the plain board.")},
        .presets = {{"Easy", {5, 5}, "presses=4"},
                    {"Classic", {5, 5}},
                    {"All on", {5, 5}, "start=all-on"},
                    {"Large", {7, 7}},
                    {"Wrap", {6, 6}, "shape=wrap"},
                    {"Mixed shapes", {4, 4}, "shape=random"},
                    {"Three states", {5, 5}, "states=3"},
                    {"Diagonal", {5, 5}, "shape=diagonal"},
                    {"Holes", {6, 6}, "holes=6"}},
        .family = "shading",
        .is_featured = true,
    };
}

struct LightsOut {
    using Board = lights_out::Board;
    using Move = Cell;
    using Ui = lights_out::Ui;

    static constexpr auto info = describe;
    static constexpr auto shuffle = lights_out::shuffle;
    static constexpr auto move = press;
    static constexpr auto won = is_solved;
    static constexpr auto read_board = lights_out::read_board;
    static constexpr auto write_board = lights_out::write_board;
    static constexpr auto input = lights_out::input;
    static constexpr auto draw = lights_out::draw;

    static constexpr auto solve = lights_out::solve;
    static constexpr auto all_solutions = lights_out::all_solutions;
    static constexpr auto hint = lights_out::hint;
    static constexpr auto course = lights_out::course;
    static constexpr auto rule_pictures = lights_out::rule_pictures;
    static constexpr auto levels = lights_out::levels;
    static constexpr auto edit = lights_out::edit;
    static constexpr auto buttons = lights_out::buttons;
    static constexpr const char* edit_instructions = "Click a light to change it.";

    static Status status(const Board& board) {
        int wrong = 0;
        if (board.states() == 2) {
            wrong = wrong_lights(board).count();
        } else {
            for (const Cell cell : board.size().cells())
                wrong += board.lights[cell] != board.goal_at(cell) ? 1 : 0;
        }
        return {.counters = {{board.goal ? "Wrong" : "Lit", wrong}}};
    }

    static Board goal(Board board) {
        board.lights = board.goal ? *board.goal : Lights{board.size(), board.states()};
        return board;
    }

    static std::string explain(const Board& /*board*/, Cell cell) { return "press " + name_of(cell); }

    static std::vector<Cell> legal_moves(const Board& board) { return all_on(board).bits().cells(); }
};

} // namespace

} // namespace lights_out

GRIDPLAY_EXPORT(lights_out::LightsOut)
