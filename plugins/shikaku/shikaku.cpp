#include "teaching.hpp"
#include "walls.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Shikaku : Puzzle<Shikaku> {
    static constexpr Numbers areas{1, 9999};
    static constexpr shikaku::RectangleWalls walls{};
    static constexpr Layers layers{areas, walls};

    static constexpr PuzzLink puzz_link{"shikaku"};
    static constexpr TathamGame tatham_game{"Rectangles", "ea."};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = shikaku::teach;
    static constexpr auto varied_example = turned_at_random;

    static Info describe() {
        return {.id = "shikaku",
                .name = "Shikaku",
                .tagline = "Cut it into rectangles",
                .rules = "Divide the grid into rectangles. Each has just one number in it, which is how many "
                         "cells it has.",
                .controls = "Drag from the middle of a cell to draw a rectangle, or click a side for one "
                            "wall; the other button crosses. With keys: Space lowers the pen, the arrows "
                            "draw, and X switches to crosses.",
                .notation = "A board is a puzz.link link, a game ID of Simon Tatham's Rectangles, or a grid "
                            "of numbers and dots. The move r2c3R puts a wall on that cell's right side; T, B "
                            "and L are the others. An x after it crosses, and an e erases.",
                .sample = "shikaku/6/6/"
                          "4i8o6m642k2g22h;r2c1B,r2c2B,r2c3B,r2c4B,r2c5B,r2c6B,r1c2R,r2c2R,r4c1B,r4c2B,r4c3B,"
                          "r3c3R,r4c3R",
                .sizes = {.min = {6, 6}, .max = {25, 25}, .initial = {10, 10}},
                .count = {"wall", "walls"},
                .presets = graded_presets({7, 10, 14}),
                .family = "regions"};
    }

    static void rules(const Board& board, Rules& rules) {
        const auto is_free = [&](Cell cell) { return board.clue(cell) == blank; };
        std::vector<Piece> fitting;
        for (const Cell clue : board.cells_with_clues()) {
            const int area = board.clue(clue);
            for (Piece& piece : rectangles_over(
                     board.size(), clue, area == unknown ? std::nullopt : std::optional{area}, is_free))
                fitting.push_back(std::move(piece));
        }
        divided_into_pieces(rules, fitting);
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        const int largest = std::min(16, deal.size.area() / 4);
        Board board{deal.size, layers};
        for (const Piece& piece : random_rectangles(deal.size, largest, rng)) {
            board.set_clue(rng.pick(piece), static_cast<int>(piece.size()));
            for (const Move& move : shikaku::RectangleWalls::moves_round(board, piece.front(), piece.back()))
                Puzzle::move(board, move);
        }
        return board;
    }

    /// The number moves within its rectangle.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        const Cell cell = rng.coin() ? in_doubt : rng.pick(beside(solved.size(), in_doubt));
        const Piece piece = shikaku::room_round(solved, cell);
        for (const Cell each : piece) solved.set_clue(each, blank);
        solved.set_clue(rng.pick(piece), static_cast<int>(piece.size()));
        return true;
    }

    static int weaker_clue(int clue, int /*plane*/) { return clue; }

    static void read_id(const TathamId& id, Board& board) {
        set_clues(board, run_lengths::read(id.body, id.size.area()));
    }
};

GRIDPLAY_EXPORT(Shikaku)
