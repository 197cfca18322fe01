#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Yajilin : Puzzle<Yajilin> {
    static constexpr Arrows arrows{};
    static constexpr CenterLines loop{};
    static constexpr Shading shaded{};
    static constexpr Layers layers{arrows, loop, shaded};

    /// The flag b only draws the clues' cells in grey.
    static constexpr PuzzLink puzz_link{"yajilin yajirin", "b"};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = yajilin::teach;

    static Info describe() {
        return {
            .id = "yajilin",
            .name = "Yajilin",
            .tagline = "Shade and loop",
            .rules = "Shade some cells, and draw one loop through all the others that have no clue. Shaded "
                     "cells never share a side. A number counts the shaded cells that its arrow points at.",
            .controls = "Drag from cell to cell for a line, and click a cell to shade it; the other button "
                        "crosses and dots. With keys: Space lowers the pen, the arrows draw, Enter shades, "
                        "and X switches to notes.",
            .notation = "A board is a puzz.link link, or a grid of dots and clues such as 2U, with spaces "
                        "between. The move r2c3 shades that cell, and r2c3R draws a line through its right "
                        "side; T, B and L are the others. An x after either rules it out, and an e erases.",
            .sample = "yajilin/6/6/"
                      "40b21j31g21a10b30h;r1c2B,r1c3B,r1c5B,r1c6B,r2c1B,r3c1B,r5c2B,r1c2R,r1c5R,r2c1R,r2c3R,"
                      "r4c1R,r6c2R,r3c2,r5c5,r6c1",
            .sizes = {.min = {6, 6}, .max = {20, 20}, .initial = {8, 8}},
            .count = {"entry", "entries"},
            .presets = graded_presets({8, 10, 12}),
            .family = "loops"};
    }

    static bool is_playable(const Board& board, Cell cell) { return board.clue(cell) == blank; }

    static void open_cell_rules(const Board& board, Rules& rules, Cell cell) {
        loop_visits(rules, cell, !rules.is(cell), the_cell(cell));
        // This follows from the rules, but players see it at a glance.
        for (const Direction way : directions) {
            if (!board.size().contains(cell.step(way))) continue;
            Facts other_lines = rules.sides(cell);
            other_lines[static_cast<std::size_t>(way)] = never;
            rules.at_least(2, other_lines, the_cell(cell))
                .only_if(rules.is(cell.step(way)))
                .by(yajilin::dead_end)
                .implied()
                .when_needed(
                    "{} is beside a shaded cell, which puts it on the loop, and has only two ways left")
                .when_broken("its neighbour {cell} would have to be on the loop, but would be a dead end");
        }
    }

    static void rules(const Board& board, Rules& rules) {
        rules.never_beside(marked, "shaded cells never share a side");
        for (const Cell cell : board.cells()) {
            const std::optional<Arrow> arrow = arrows.in(board, cell);
            if (!arrow) open_cell_rules(board, rules, cell);
            if (arrow && arrow->way && arrow->count != unknown)
                rules.exactly(arrow->count, rules.are(ray(board.size(), cell, *arrow->way)),
                              the_number(arrow->count, cell));
        }
        one_loop(rules);
        rules.pattern(yajilin::tight_arrow,
                      [](const Spot& spot) { yajilin::look_for_tight_arrow(spot, arrows); });
    }

    static void aim(Board& board, Cell cell, Direction way) {
        const int count =
            count_where(ray(board.size(), cell, way), [&](Cell seen) { return board.value(seen) == marked; });
        arrows.put(board, cell, {count, way});
    }

    /// An arrow that points at one cell or none says too little to be worth drawing.
    static Direction random_way(Size size, Cell cell, Rng& rng) {
        const Direction way = rng.pick(directions);
        return ray(size, cell, way).size() < 2 ? opposite(way) : way;
    }

    /// Completes the board round what is on it, with clues that don't point yet, and then counts for each
    /// arrow.
    static bool fill_and_count(Board& board, Rng& rng) {
        const Board with_arrows = board;
        for (const Cell cell : board.cells_with_clues()) arrows.put(board, cell, {});
        if (!fill(board, rng, 70)) return false;
        for (const Cell cell : board.cells_with_clues()) {
            const std::optional<Direction> way = arrows.in(with_arrows, cell)->way;
            aim(board, cell, way ? *way : random_way(board.size(), cell, rng));
        }
        return true;
    }

    static int most_clues(Size size) { return size.area() / 6; }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        for (int clue = 0; clue < most_clues(deal.size) / 2; ++clue)
            arrows.put(board, rng.cell(deal.size), {});
        return fill_and_count(board, rng) ? std::optional{board} : std::nullopt;
    }

    /// An arrow is turned towards the doubt, or the cells near it are solved afresh, perhaps with a clue more
    /// or less.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        const Direction way = rng.pick(directions);
        const std::vector<Cell> in_line =
            those_where(ray(solved.size(), rng.pick(within(solved.size(), in_doubt, 1)), way),
                        [&](Cell cell) { return !is_playable(solved, cell); });
        if (rng.coin() && !in_line.empty()) {
            aim(solved, rng.pick(in_line), opposite(way));
            return true;
        }
        Board changed = solved;
        for (const Cell near : within(solved.size(), in_doubt, 2)) changed.erase(near);
        changed.set_clue(rng.pick(within(solved.size(), in_doubt, rng.between(1, 2))), blank);
        if (rng.coin() && std::ssize(changed.cells_with_clues()) < most_clues(solved.size()))
            arrows.put(changed, in_doubt, {});
        if (fill_and_count(changed, rng)) solved = changed;
        return true;
    }
};

GRIDPLAY_EXPORT(Yajilin)
