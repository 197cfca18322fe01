#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Kakuro : Puzzle<Kakuro> {
    static constexpr int highest_digit = 9;
    static constexpr int usual_percent_blocks = 26;
    static constexpr int most_percent_blocks = 38;
    static constexpr Sums sums{};
    static constexpr Digits digits{highest_digit};
    static constexpr Layers layers{sums, digits};

    static constexpr PuzzLink puzz_link{"kakuro"};
    static constexpr Size largest_board = largest_published;
    static constexpr bool has_givens = false;
    static constexpr auto teach = kakuro::teach;

    static Info describe() {
        return {.id = "kakuro",
                .name = "Kakuro",
                .tagline = "A crossword of sums",
                .rules =
                    "Put a digit from 1 to 9 in each open cell. A run is an unbroken line of them, across or "
                    "down. It adds up to the total on its left or above it, and has no digit twice.",
                .controls = "Choose a cell, and type or tap a digit. Space switches to Pencil, where a digit "
                            "adds or rubs out its mark. M pencils in all that are possible.",
                .notation =
                    "A board is a puzz.link link, or a grid with spaces between: a dot is an open cell, # a "
                    "block, and 3\\16 a block's totals down and across. The top row and the left column are "
                    "margins, so r1c1 is inside them. The move r2c3=5 enters a digit, and r2c3e erases. "
                    "r2c3+5 and r2c3-5 add and drop a pencil mark, and r2c3x5 rules the digit out.",
                .sample = "kakuro/6/6/"
                          "-5l.J-B-Ahlehz-6l...-hl.OASCg;r1c2=4,r1c3=1,r2c2=8,r2c3=9,r3c2=6,r4c2=7,r5c1=7,"
                          "r5c2=9,r6c5=9",
                .sizes = {.min = {6, 6}, .max = {20, 20}, .initial = {7, 7}},
                .count = {"entry", "entries"},
                .presets = graded_presets({7, 8, 10}),
                .family = "numbers"};
    }

    static constexpr const char* edit_instructions =
        "# makes a block, and Delete opens it. Choose each half of a block, and type its total.";

    static bool is_playable(const Board& board, Cell cell) { return !sums.is_block(board, cell); }

    static void rules(const Board& board, Rules& rules) {
        for (const Sums::Run& run : sums.runs(board)) {
            const int total = sums.total(board, run.block, run.way);
            if (total == blank) rules.all_different(run.group);
            if (total != blank) rules.different_sum(total, run.group);
        }
    }

    /// Adds the block and its opposite, and then one wherever a run of one cell is left.
    static void add_blocks(Board& board, Cell cell) {
        if (sums.is_block(board, cell)) return;
        for (const Cell block : {cell, opposite_cell(board.size(), cell)}) {
            board.set_clue(block, Sums::plain_block);
            board.erase(block);
        }
        for (const Direction way : directions) {
            if (sums.is_block(board, cell.step(way, 2))) add_blocks(board, cell.step(way));
        }
        for (const Direction way : directions) {
            const Cell twin = opposite_cell(board.size(), cell);
            if (sums.is_block(board, twin.step(way, 2))) add_blocks(board, twin.step(way));
        }
    }

    static void add_up(Board& board) {
        for (const Sums::Run& run : sums.runs(board)) {
            int total = 0;
            for (const Cell cell : run.group.cells) total += board.value(cell);
            sums.set_total(board, run.block, run.way, total);
        }
    }

    /// Unless that would part the open cells, or make too many blocks.
    static void try_blocks(Board& board, Cell cell, int most_percent) {
        constexpr int most_added_at_once = 6;
        const auto count_blocks = [](const Board& of) {
            return count_where(all_cells(of.size()), [&](Cell each) { return !is_playable(of, each); });
        };
        Board changed = board;
        add_blocks(changed, cell);
        const int most =
            std::min(count_blocks(board) + most_added_at_once, board.size().area() * most_percent / 100);
        const bool is_whole =
            pieces_where(board.size(), [&](Cell each) { return is_playable(changed, each); }).size() == 1;
        if (is_whole && count_blocks(changed) <= most) board = changed;
    }

    /// Blocks go mostly into the longest runs.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        for (int tries = 0; tries < deal.size.area(); ++tries) {
            const std::vector<Sums::Run> runs = sums.runs(board);
            std::vector<Cell> longest;
            for (int look = 0; look < 6; ++look) {
                if (const Sums::Run run = rng.pick(runs); run.group.cells.size() > longest.size())
                    longest = run.group.cells;
            }
            try_blocks(board, rng.pick(longest), usual_percent_blocks);
        }
        for (const Sums::Run& run : sums.runs(board)) {
            if (std::ssize(run.group.cells) > highest_digit) return std::nullopt;
        }
        if (!fill(board, rng)) return std::nullopt;
        add_up(board);
        return board;
    }

    /// The cells that share a run with this one, and have that digit.
    static std::vector<Cell> holders_of(const Board& board, Cell cell, int digit) {
        std::vector<Cell> holders;
        for (const Direction way : directions) {
            for (const Cell next :
                 run(board.size(), cell, way, [&](Cell seen) { return is_playable(board, seen); })) {
                if (board.value(next) == digit) holders.push_back(next);
            }
        }
        return holders;
    }

    /// Very low and very high totals have the fewest combinations, so such digits come most often.
    static void change_digit(Board& board, Cell cell, Rng& rng) {
        const int digit = rng.pick(std::array{1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 9});
        const int old_digit = board.value(cell);
        const std::vector<Cell> holders = holders_of(board, cell, digit);
        if (holders.size() > 1 ||
            (holders.size() == 1 && holders_of(board, holders.front(), old_digit).size() > 1))
            return change_digit(board, cell, rng);
        board.enter(cell, digit);
        for (const Cell holder : holders) board.enter(holder, old_digit);
    }

    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        constexpr int repairs_for_each_block = 40;
        if (rng.below(repairs_for_each_block) == 0) {
            try_blocks(solved, in_doubt, most_percent_blocks);
        } else {
            change_digit(solved, in_doubt, rng);
        }
        sums.tidy(solved);
        add_up(solved);
        return true;
    }
};

GRIDPLAY_EXPORT(Kakuro)
