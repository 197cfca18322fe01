#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Fillomino : Puzzle<Fillomino> {
    static constexpr RegionSizes sizes{};
    static constexpr Layers layers{sizes};

    static constexpr PuzzLink puzz_link{"fillomino"};
    static constexpr Size largest_board = largest_published;
    static constexpr bool symmetric = true;

    static Info describe() {
        return {.id = "fillomino",
                .name = "Fillomino",
                .tagline = "Regions of their own size",
                .rules = "Put a number in each cell. Cells with the same number that share a side are one region, and each "
                         "region has as many cells as its number. A region may have several given numbers, or none.",
                .controls = "Choose a cell, and type or tap a number; drag from a number, or hold Shift with the arrows, to "
                            "spread it. A second digit makes a larger number. Space switches to pencil marks.",
                .notation = "A board is a puzz.link link, or a grid of numbers and dots. The move r2c3=12 enters a number, and "
                            "r2c3e erases. r2c3+5 and r2c3-5 add and drop a pencil mark, and r2c3x5 rules the number out.",
                .sample = "fillomino/5/5/zk",
                .sizes = {.min = {5, 5}, .max = {20, 20}, .initial = {7, 7}},
                .count = {"entry", "entries"},
                .presets = graded_presets({7, 10, 12})};
    }

    static void rules(const Board& /*board*/, Rules& rules) { regions_of_their_size(rules); }

    /// Larger regions need so many givens that little is left to solve.
    static constexpr int largest_region = 6;

    static bool fill_with_small_regions(Board& board, Rng& rng) {
        for (const Cell cell : board.cells()) {
            for (int size = largest_region + 1; size <= sizes.highest_key(board.size()); ++size) sizes.show(board[Place{cell}], {size, false});
        }
        return fill(board, rng);
    }

    /// Where two random rooms of one size touch, the search makes something else of their cells.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        for (const std::vector<Cell>& room : random_rooms(all_cells(deal.size), 2, largest_region, rng)) {
            const auto size = static_cast<int>(room.size());
            const auto has_twin_beside = [&](Cell cell) {
                return count_where(beside(deal.size, cell), [&](Cell next) { return board.value(next) == size; }) > 0;
            };
            const bool is_kept = size <= largest_region && count_where(room, has_twin_beside) == 0;
            for (const Cell cell : room) board.enter(cell, is_kept ? size : blank);
        }
        for (int tries = 0; tries < deal.size.area(); ++tries) {
            if (fill_with_small_regions(board, rng)) return board;
            free_a_region(board, rng);
        }
        return std::nullopt;
    }

    /// Empties one that is beside an empty cell.
    static void free_a_region(Board& board, Rng& rng) {
        const Cell empty = rng.pick(those_where(all_cells(board.size()), [&](Cell cell) { return board.value(cell) == blank; }));
        const Cell chosen = rng.pick(beside(board.size(), empty));
        const int size = board.value(chosen);
        for (const std::vector<Cell>& piece : pieces_where(board.size(), [&](Cell cell) { return board.value(cell) == size; })) {
            if (std::find(piece.begin(), piece.end(), chosen) == piece.end()) continue;
            for (const Cell cell : piece) board.erase(cell);
        }
    }
};

GRIDPLAY_EXPORT(Fillomino)
