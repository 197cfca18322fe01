#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Nurikabe : Puzzle<Nurikabe> {
    static constexpr Numbers sizes{1, largest_published.area()};
    static constexpr Shading sea{};
    static constexpr Layers layers{sizes, sea};

    static constexpr Adjectives adjectives{"sea", "land"};
    static constexpr PuzzLink puzz_link{"nurikabe"};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = nurikabe::teach;
    static constexpr auto varied_example = turned_at_random;

    static Info describe() {
        return {.id = "nurikabe",
                .name = "Nurikabe",
                .tagline = "Islands in one sea",
                .rules = "Shade the sea, so that each number is left on an island of that many cells, with "
                         "no other number. The sea is all one piece, and has no 2 × 2 pool. Cells join by "
                         "their sides, and not by their corners.",
                .controls = "Click or drag to shade; the other button dots a cell that stays clear. With "
                            "keys: Enter shades, and X dots.",
                .notation = "A board is a puzz.link link, or a grid of numbers and dots. The move r2c3 "
                            "shades that cell, r2c3x dots it, and r2c3e erases.",
                .sample =
                    "nurikabe/6/6/o5m3h3g1h1o3;r3c5,r4c1,r4c2,r4c4,r4c6,r5c1,r5c3,r5c4,r5c5,r6c1,r6c2,r6c3",
                .sizes = {.min = {6, 6}, .max = {20, 20}, .initial = {7, 7}},
                .count = {"shaded cell", "shaded cells"},
                .presets = graded_presets({7, 10, 12}),
                .family = "shading"};
    }

    static bool is_playable(const Board& board, Cell cell) { return board.clue(cell) == blank; }

    static void rules(const Board& board, Rules& rules) {
        std::vector<Island> clues;
        for (const Cell cell : board.cells_with_clues()) clues.push_back({cell, board.clue(cell)});
        islands(rules, crossed, clues);
        for (const Group& square : blocks(board.size(), {2, 2})) {
            rules.not_all(rules.are(square.cells), square.subject)
                .by(nurikabe::no_pool)
                .because("one more shaded cell would make a 2 × 2 pool")
                .when_broken("there would be a 2 × 2 pool at {cell}");
        }
        one_region(rules, marked, "the sea must be one piece").when_broken("the sea would be cut in two");
    }

    static constexpr std::size_t largest_island = 9;

    static std::vector<std::vector<Cell>> cells_holding(const Board& board, int value) {
        return pieces_where(board.size(), [&](Cell cell) { return board.value(cell) == value; });
    }

    /// Unless that would part the sea, or make an island too large.
    static void raise_land(Board& board, Cell cell) {
        if (board.value(cell) != marked) return;
        board.enter(cell, crossed);
        bool suits = cells_holding(board, marked).size() == 1;
        for (const std::vector<Cell>& island : cells_holding(board, crossed))
            suits = suits && island.size() <= largest_island;
        if (!suits) board.enter(cell, marked);
    }

    static bool is_pool(const Board& board, const Group& square) {
        return count_where(square.cells, [&](Cell cell) { return board.value(cell) == marked; }) == 4;
    }

    /// An island keeps its number where it is, if it has one. Returns how many are of one cell.
    static int number_islands(Board& board, Rng& rng) {
        const Board before = board;
        for (const Cell cell : board.cells()) board.set_clue(cell, blank);
        int single_cells = 0;
        for (const std::vector<Cell>& island : cells_holding(board, crossed)) {
            const std::vector<Cell> numbered =
                those_where(island, [&](Cell cell) { return before.clue(cell) != blank; });
            board.set_clue(rng.pick(numbered.empty() ? island : numbered), static_cast<int>(island.size()));
            single_cells += island.size() == 1 ? 1 : 0;
        }
        return single_cells;
    }

    /// Land rises from a sea that covers everything: in each pool, and then beside each lone cell.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        for (const Cell cell : board.cells()) board.enter(cell, marked);
        std::vector<Group> squares = blocks(deal.size, {2, 2});
        rng.shuffle(squares);
        for (Group& square : squares) {
            rng.shuffle(square.cells);
            for (const Cell cell : square.cells) {
                if (is_pool(board, square)) raise_land(board, cell);
            }
            if (is_pool(board, square)) return std::nullopt;
        }
        for (const std::vector<Cell>& island : cells_holding(board, crossed)) {
            if (island.size() > 1) continue;
            for (const Cell next : beside(deal.size, island.front())) {
                if (rng.coin()) raise_land(board, next);
            }
        }
        number_islands(board, rng);
        return board;
    }

    /// A cell or two near the doubt change sides, or a number there moves. Many 1s would make a dull puzzle.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        constexpr int cells_for_each_single = 30;
        Board changed = solved;
        const std::vector<Cell> near = within(solved.size(), in_doubt, 1);
        const int singles_before = number_islands(changed, rng);
        for (int flips = rng.below(3); flips > 0; --flips) {
            const Cell cell = rng.pick(near);
            changed.value(cell) == marked ? raise_land(changed, cell) : changed.enter(cell, marked);
        }
        if (changed == solved) {
            for (const Cell cell : within(solved.size(), in_doubt, rng.between(1, 2)))
                changed.set_clue(cell, blank);
        }
        if (number_islands(changed, rng) <=
            std::max(singles_before, solved.size().area() / cells_for_each_single))
            solved = changed;
        return true;
    }

    static int weaker_clue(int clue, int /*plane*/) { return clue; }
};

GRIDPLAY_EXPORT(Nurikabe)
