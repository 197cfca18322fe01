#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Fillomino : Puzzle<Fillomino> {
    static constexpr RegionSizes sizes{};
    static constexpr Layers layers{sizes};

    static constexpr PuzzLink puzz_link{"fillomino"};
    static constexpr TathamGame tatham_game{"Filling"};
    static constexpr Size largest_board = largest_published;
    static constexpr bool symmetric = true;
    static constexpr auto teach = fillomino::teach;
    static constexpr auto varied_example = turned_at_random;

    static Info describe() {
        return {
            .id = "fillomino",
            .name = "Fillomino",
            .tagline = "Size the regions",
            .rules = "Put a number in each cell. Cells with the same number that share a side are one "
                     "region, and each region has as many cells as its number. A region may have several "
                     "given numbers, or none.",
            .controls =
                "Choose a cell, and type or tap a number; drag from a number, or hold Shift with the arrows, "
                "to spread it. A second digit makes a larger number. Space switches to pencil marks.",
            .notation = "A board is a puzz.link link, a game ID of Simon Tatham's Filling, or a grid of "
                        "numbers and dots. The move r2c3=12 enters "
                        "a number, and r2c3e erases. r2c3+5 and r2c3-5 add and drop a pencil mark, and "
                        "r2c3x5 rules the number out.",
            .sample = "fillomino/5/5/"
                      "j2231g3k3g2132j;r1c2=3,r1c3=3,r1c4=2,r2c4=3,r3c3=2,r3c4=3,r5c2=2,r5c4=3,r5c5=3",
            .sizes = {.min = {5, 5}, .max = {20, 20}, .initial = {7, 7}},
            .count = {"entry", "entries"},
            .presets = graded_presets({7, 10, 12}),
            .family = "regions"};
    }

    static void rules(const Board& /*board*/, Rules& rules) { regions_of_their_size(rules); }

    /// Large regions need so many givens that little is left to solve, and many 1s are dull.
    static bool fill_with_usual_regions(Board& board, Rng& rng) {
        constexpr int largest_region = 7;
        constexpr int cells_for_each_single = 6;
        for (const Cell cell : board.cells()) {
            Slot& slot = board[Place{cell}];
            if (rng.below(cells_for_each_single) != 0) sizes.show(slot, {1, false});
            for (int size = largest_region + 1; size <= sizes.highest_key(board.size()); ++size)
                sizes.show(slot, {size, false});
        }
        const bool is_filled = fill(board, rng);
        for (Slot& slot : board.slots(0)) slot.ruled_out = 0;
        return is_filled;
    }

    static void give_pair(Board& board, Cell cell) {
        for (const Cell given : {cell, opposite_cell(board.size(), cell)})
            board.give(given, board.value(given));
    }

    /// As a person would, this lays out the givens first, and the repairs then fit the regions to them.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        if (!fill_with_usual_regions(board, rng)) return std::nullopt;
        for (int pairs = 0; pairs < deal.size.area() / 5; ++pairs) give_pair(board, rng.cell(deal.size));
        return board;
    }

    /// The regions at the doubt are made afresh. Now and then, the cell is given instead.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        constexpr int repairs_for_each_pair = 20;
        if (rng.below(repairs_for_each_pair) == 0) {
            give_pair(solved, in_doubt);
            return true;
        }
        Board changed = solved;
        const Cell other = rng.pick(around(solved.size(), in_doubt));
        const auto are_alike = [&](Cell cell, Cell next) { return solved.value(cell) == solved.value(next); };
        for (const std::vector<Cell>& piece : pieces(solved.size(), are_alike)) {
            if (count_where(piece, [&](Cell cell) { return cell == in_doubt || cell == other; }) == 0)
                continue;
            for (const Cell cell : piece) changed.enter(cell, blank);
        }
        if (fill_with_usual_regions(changed, rng)) solved = changed;
        return true;
    }

    /// Older IDs have a 0 for each blank.
    static void read_id(const TathamId& id, Board& board) {
        std::vector<int> givens = run_lengths::read(id.body, id.size.area(), "0123456789");
        std::replace(givens.begin(), givens.end(), 0, blank);
        set_givens(board, givens);
    }
};

GRIDPLAY_EXPORT(Fillomino)
