#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Slitherlink : Puzzle<Slitherlink> {
    static constexpr Numbers numbers{0, 4};
    static constexpr SideLines loop{};
    static constexpr Layers layers{numbers, loop};

    static constexpr PuzzLink puzz_link{"slither slitherlink"};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = slitherlink::teach;

    static Info describe() {
        return {
            .id = "slitherlink",
            .name = "Slitherlink",
            .tagline = "Draw a single loop",
            .rules = "Join the dots into one loop, which never branches or crosses itself. A number says how "
                     "many of its four sides are on the loop.",
            .controls = "Click or drag between dots; the other button crosses. With keys: Space lowers the "
                        "pen, the arrows draw, and X switches to crosses.",
            .notation =
                "A board is a puzz.link link, a game ID of Simon Tatham's Loopy on squares, or a grid of "
                "digits and dots. The move r2c3T draws that cell's top side; B, L and R are the others. An x "
                "after it crosses, and an e erases.",
            .sample = "4x4t0:2310b01b2a2b2;r1c1T,r1c2T,r2c2T,r1c1L,r1c3L,r2c1L,r2c2L,r3c2L,r4c2T",
            .sizes = {.min = {3, 3}, .max = {30, 30}, .initial = {7, 7}},
            .count = {"line", "lines"},
            .presets = graded_presets({7, 10, 15}),
            .family = "loops"};
    }

    static void rules(const Board& board, Rules& rules) {
        for (const Cell cell : board.cells()) {
            if (board.clue(cell) >= 0)
                rules.exactly(board.clue(cell), rules.sides(cell), the_clue(board, cell));
        }
        one_loop(rules);
        slitherlink::add_patterns(rules);
    }

    static void count_lines(Board& board) {
        for (const Cell cell : board.cells()) board.set_clue(cell, lines_round(board, cell));
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        draw_random_loop(board, rng);
        count_lines(board);
        return board;
    }

    static bool repair(Board& solved, Cell in_doubt, Rng& /*rng*/) {
        push_loop_over(solved, in_doubt);
        count_lines(solved);
        return true;
    }

    static Board read_puzzle(BoardText text) {
        const Cells cells =
            read_id_or_marks(text, {.name = "Loopy", .parameters = "t"}, "01234?", {.max = largest_board});
        if (!cells.parameters.empty() && cells.parameters != "t0")
            throw Error("only Loopy's grid of squares, t0, is read");
        Board board{cells.size, layers};
        set_clues(board, cells.values);
        return board;
    }

    static std::string write_puzzle(const Board& board) {
        return concat(board.size(), "t0:", run_lengths::write(clues_of(board), true));
    }
};

GRIDPLAY_EXPORT(Slitherlink)
