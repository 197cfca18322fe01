#include "layers.hpp"
#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Tents : Puzzle<Tents> {
    static constexpr Counts counts{0, 50, Where::top_and_left};
    static constexpr tents::Trees trees{};
    static constexpr tents::Canvases pitched{};
    static constexpr Layers layers{counts, trees, pitched};

    static constexpr PuzzLink puzz_link{"tents"};
    static constexpr TathamGame tatham_game{"Tents", "det"};
    static constexpr Size largest_board = largest_published;
    static constexpr FewestCells fewest_cells{.hard = 64};
    static constexpr auto teach = tents::teach;

    static Info describe() {
        return {.id = "tents",
                .name = "Tents",
                .tagline = "A tent for every tree",
                .rules = "Give each tree a tent of its own, in a cell that shares a side with it. Tents "
                         "never touch, even at a corner. A number counts the tents in its row or column.",
                .controls = "Click to pitch a tent; the other button lays grass, and drags. With keys: Enter "
                            "pitches, and X lays grass.",
                .notation = "A board is a puzz.link link, or a game ID of Simon Tatham's Tents. The move "
                            "r2c3 pitches a tent, r2c3x lays grass, and r2c3e erases.",
                .sample = "tents/6/6/111211110212o0934330;r1c2,r2c4,r4c4,r4c6",
                .sizes = {.min = {6, 6}, .max = {20, 20}, .initial = {8, 8}},
                .count = {"tent", "tents"},
                .presets = graded_presets({8, 10, 15}),
                .family = "shading"};
    }

    static bool is_playable(const Board& board, Cell cell) { return board.clue(trees, cell) == blank; }

    /// Which tent is whose is hidden, so two pairings of the same tents are one solution.
    static void pair_off(const Board& board, Rules& rules) {
        Grid<Facts> owners{board.size()};
        for (const Cell tree :
             those_where(all_cells(board.size()), [&](Cell cell) { return !is_playable(board, cell); })) {
            const Subject subject{"the tree at {cell}", rect_of(tree)};
            const std::vector<Cell> spots = beside(board.size(), tree);
            Facts choices;
            for (const Cell spot : spots) {
                if (is_playable(board, spot))
                    owners[spot].push_back(choices.emplace_back(rules.hidden_fact()));
            }
            rules.at_least(1, rules.are(spots), subject)
                .by(tents::last_spot)
                .when_needed("{} has only one free cell beside it")
                .when_broken("{} would have no tent");
            rules.exactly(1, choices, subject)
                .by(tents::pairing)
                .implied()
                .when_needed("{} has only one choice left for a tent of its own")
                .when_full("{} has its own tent")
                .when_broken("{} would have no tent of its own");
        }
        for (const Cell cell : board.cells()) {
            if (!is_playable(board, cell)) continue;
            const bool has_no_tree = owners[cell].empty();
            owners[cell].push_back(!rules.is(cell));
            rules.exactly(1, owners[cell], the_cell(cell))
                .by(has_no_tree ? tents::no_tree : tents::pairing)
                .when_needed(has_no_tree ? "{} is beside no tree"
                                         : "no tree is free to have a tent at {cell}")
                .when_full("a tree has its tent at {cell}")
                .when_broken("a tent at {cell} would have no tree of its own");
        }
    }

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) {
            const Cell clue = line.cells.front().step(line.is_row() ? Direction::left : Direction::up);
            if (board.clue(clue) >= 0)
                rules.exactly(board.clue(clue), rules.are(line.cells), line.subject.with_clue_at(clue));
        }
        rules.never_touching("two tents would touch");
        pair_off(board, rules);
        rules.pattern(tents::tight_line, rows_and_columns(board.size()), tents::look_for_tight_line);
    }

    /// A tent there, and its tree beside it, unless there is no room.
    static bool pitch(Board& board, Cell cell, Rng& rng) {
        const auto has_tent = [&](Cell near) { return board.value(near) == marked; };
        const Cell tree = rng.pick(beside(board.size(), cell));
        if (!is_playable(board, cell) || !is_playable(board, tree) ||
            count_where(within(board.size(), cell, 1), has_tent) > 0)
            return false;
        board.enter(cell, marked);
        board.set_clue(trees, tree, tents::tree);
        return true;
    }

    static void count_tents(Board& board) {
        for (const Place& clue : counts.places(board.size())) {
            const std::vector<Cell> line =
                ray(board.size(), clue.cell, inwards_from(board.size(), clue.cell));
            board.set_clue(clue.cell,
                           count_where(line, [&](Cell cell) { return board.value(cell) == marked; }));
        }
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        constexpr int cells_for_each_tent = 5;
        Board board{deal.size, layers};
        int wanted = deal.size.area() / cells_for_each_tent;
        for (int tries = 0; tries < 4 * deal.size.area() && wanted > 0; ++tries)
            wanted -= pitch(board, rng.cell(deal.size), rng) ? 1 : 0;
        count_tents(board);
        return board;
    }

    /// A tent near the doubt goes with its tree, and another is pitched close by.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        const auto tents_near = those_where(within(solved.size(), in_doubt, 1),
                                            [&](Cell cell) { return solved.value(cell) == marked; });
        if (tents_near.empty()) return true;
        const Cell tent = rng.pick(tents_near);
        Board changed = solved;
        changed.erase(tent);
        changed.set_clue(trees,
                         rng.pick(those_where(beside(solved.size(), tent),
                                              [&](Cell cell) { return !is_playable(solved, cell); })),
                         blank);
        for (int tries = 0; tries < 20; ++tries) {
            if (!pitch(changed, rng.pick(within(solved.size(), tent, 1)), rng)) continue;
            count_tents(changed);
            solved = changed;
            break;
        }
        return true;
    }

    static int weaker_clue(int clue, int /*plane*/) { return clue; }

    static void read_id(const TathamId& id, Board& board) {
        std::string_view rest = id.body;
        trees.read_id(board, take_until(rest, ','));
        read_id_numbers(board, counts, rest, ',');
    }
};

GRIDPLAY_EXPORT(Tents)
