#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

using masyu::black_pearl, masyu::white_pearl;

/// They lie over the loop.
struct Pearls : Symbols {
    constexpr Pearls() : Symbols("WB") {}

    std::vector<EditKey> edit_keys(const Board& /*board*/) const override {
        return {{'W', "White"}, {'B', "Black"}};
    }
    void draw_cell(const LogicView& /*view*/, Canvas& /*canvas*/, Cell /*cell*/,
                   Look /*look*/) const override {}

    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override {
        for (const Cell cell : view.board.cells_with_clues()) {
            const bool is_black = view.board.clue(cell) == black_pearl;
            canvas.circle(center_of(cell), 0.31F, is_black ? Color::rgb(0x08090C) : colors::white);
            canvas.circle(center_of(cell), 0.33F, view.on_paper ? colors::text : colors::muted_text, 0.04F);
            if (looks.of({cell}).is_broken) draw_error(canvas, cell);
        }
    }
};

struct Masyu : Puzzle<Masyu> {
    static constexpr Pearls pearls{};
    static constexpr CenterLines loop{};
    static constexpr Layers layers{pearls, loop};

    static constexpr PuzzLink puzz_link{"masyu mashu pearl"};
    static constexpr TathamGame tatham_game{"Pearl", "detn"};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = masyu::teach;
    static constexpr auto varied_example = turned_at_random;

    static Info describe() {
        return {.id = "masyu",
                .name = "Masyu",
                .tagline = "Thread the pearls",
                .rules = "Draw one loop through every pearl. It goes straight through a white pearl, and "
                         "turns in the cell before or after. It turns on a black pearl, and goes straight "
                         "through the cells before and after.",
                .controls = "Drag from cell to cell, or click between two; the other button crosses. With "
                            "keys: Space lowers the pen, the arrows draw, and X switches to crosses.",
                .notation = "A board is a puzz.link link, a game ID of Simon Tatham's Pearl, or a grid of W, "
                            "B and dots. The move r2c3R draws a "
                            "line through that cell's right side; T, B and L are the others. An x after it "
                            "crosses, and an e erases.",
                .sample =
                    "masyu/6/6/"
                    "0009f70109i0;r2c1B,r2c6B,r3c1B,r3c2B,r3c6B,r4c1B,r4c2B,r4c6B,r5c1B,r2c1R,r3c2R,r3c3R,"
                    "r3c4R,r5c2R,r6c1R,r6c2R",
                .sizes = {.min = {6, 6}, .max = {25, 25}, .initial = {8, 8}},
                .count = {"line", "lines"},
                .presets = graded_presets({8, 10, 14}),
                .family = "loops"};
    }

    static void white_rules(Rules& rules, Cell cell, const Subject& pearl) {
        for (const Direction way : right_and_down) {
            const Direction back = opposite(way);
            rules.same(rules.line(cell, way), rules.line(cell, back), pearl)
                .by(masyu::straight_through)
                .because("the loop goes straight through {}")
                .when_broken("the loop couldn't go straight through {}");
            rules
                .not_all({rules.line(cell.step(back), back), rules.line(cell, way),
                          rules.line(cell.step(way), way)},
                         pearl)
                .by(masyu::turn_by_white)
                .because("the loop must turn next to {}")
                .when_broken("the loop wouldn't turn next to {}");
        }
    }

    static void black_rules(Rules& rules, Cell cell, const Subject& pearl) {
        for (const Direction way : right_and_down) {
            rules.exactly(1, {rules.line(cell, way), rules.line(cell, opposite(way))}, pearl)
                .by(masyu::turn_on_black)
                .because("the loop turns on {}")
                .when_broken("the loop couldn't turn on {}");
        }
        for (const Direction way : directions) {
            const Cell next = cell.step(way);
            for (const Fact straight_on : {rules.line(next, way), !rules.line(next, turned(way)),
                                           !rules.line(next, opposite(turned(way)))}) {
                rules.implies({rules.line(cell, way)}, straight_on, pearl)
                    .by(masyu::two_from_black)
                    .because("a line from {} goes straight for two cells")
                    .when_broken("a line from {} would turn too soon");
            }
        }
    }

    static void rules(const Board& board, Rules& rules) {
        for (const Cell cell : board.cells_with_clues()) {
            const bool is_white = board.clue(cell) == white_pearl;
            const Subject pearl{is_white ? "the white pearl at {cell}" : "the black pearl at {cell}",
                                rect_of(cell)};
            is_white ? white_rules(rules, cell, pearl) : black_rules(rules, cell, pearl);
            loop_visits(rules, cell, always, pearl);
        }
        one_loop(rules);
        masyu::add_patterns(rules);
    }

    /// The pearl that the loop allows in the cell, if any.
    static int pearl_for(const Board& board, Cell cell) {
        int lines = 0;
        int long_lines = 0;
        bool is_straight = false;
        for (const Direction way : directions) {
            if (board.value(cell, way) != marked) continue;
            ++lines;
            long_lines += board.value(cell.step(way), way) == marked ? 1 : 0;
            is_straight = board.value(cell, opposite(way)) == marked;
        }
        if (lines == 0) return blank;
        if (is_straight) return long_lines < 2 ? white_pearl : blank;
        return long_lines == 2 ? black_pearl : blank;
    }

    static void place_pearls(Board& board) {
        for (const Cell cell : board.cells()) board.set_clue(cell, pearl_for(board, cell));
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        draw_random_loop(board, rng, {.straightness = 70});
        place_pearls(board);
        return board;
    }

    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        for (int pushes = rng.between(1, 4); pushes > 0; --pushes)
            push_loop_over(solved, rng.pick(within(solved.size(), in_doubt, 1)));
        place_pearls(solved);
        return true;
    }

    static void read_id(const TathamId& id, Board& board) {
        set_clues(board, run_lengths::read(id.body, id.size.area(), "WB"));
    }
};

GRIDPLAY_EXPORT(Masyu)
