#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Bridges : Puzzle<Bridges> {
    static constexpr Numbers islands{1, 8};
    static constexpr BridgeLines bridges{islands};
    static constexpr Layers layers{islands, bridges};

    static constexpr PuzzLink puzz_link{"hashi hashikake bridges"};
    static constexpr TathamGame tatham_game{"Bridges", "iemLd"};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = hashi::teach;
    static constexpr auto varied_example = turned_at_random;

    static Info describe() {
        return {
            .id = "bridges",
            .name = "Bridges",
            .tagline = "Join all the islands",
            .rules =
                "Join all the islands into one group, with bridges that run across or down and never cross. "
                "At most two bridges join the same two islands. A number counts its island's bridges.",
            .controls = "Drag from an island, or click between two, for one bridge and again for two; the "
                        "other button crosses. With keys: the arrows choose an island, Space and an arrow "
                        "build, and X switches to crosses.",
            .notation = "A board is a puzz.link link, a game ID of Simon Tatham's Bridges, or a grid of "
                        "digits and dots. The move r2c3R=2 builds "
                        "two bridges to the right from that island, and r2c3B=1 one downwards. r2c3Rx rules "
                        "out any, r2c3Rx2 rules out a second, and r2c3Re erases.",
            .sample = "hashi/7/7/"
                      "h1g4g31n2g5g5m4g6h2k1g21g2h1g;r1c7B=2,r2c1B=1,r3c7B=1,r5c1B=1,r5c3B=1,r1c5R=1,"
                      "r3c3R=1,r5c1R=2,r6c5R=1",
            .sizes = {.min = {7, 7}, .max = {30, 30}, .initial = {9, 9}},
            .count = {"entry", "entries"},
            .presets = graded_presets({9, 13, 17}),
            .family = "loops"};
    }

    static void island_rules(const Board& board, Rules& rules, Cell island, bool are_there_others) {
        const int number = board.clue(island);
        std::vector<Number> spans;
        spans.reserve(directions.size());
        for (const Direction way : directions) spans.push_back(rules.number(island, way));
        if (number == unknown) return;
        rules.sum(number, spans, the_number(number, island))
            .when_needed("{} can't get enough bridges any other way");
        for (const Direction way : right_and_down) {
            const std::optional<Cell> next = bridges.next_island(board, island, way);
            if (!next || board.clue(*next) != number || !are_there_others) continue;
            rules.not_all({rules.number(island, way).is(number)}, the_number(number, island))
                .by(hashi::closed_pair)
                .implied()
                .because("{} and its equal neighbour would finish each other, and be cut off from the rest");
        }
    }

    static void rules(const Board& board, Rules& rules) {
        const std::vector<Cell> all = board.cells_with_clues();
        Graph map;
        Grid<int> point_at{board.size()};
        for (const Cell island : all) point_at[island] = map.add_point(island);
        for (const Cell island : all) {
            island_rules(board, rules, island, all.size() > 2);
            for (const Direction way : right_and_down) {
                if (const std::optional<Cell> next = bridges.next_island(board, island, way))
                    map.links.push_back({point_at[island], point_at[*next], rules.line(island, way)});
            }
        }
        for (const Cell cell : board.cells()) {
            const std::optional<Place> across = bridges.span_from(board, cell, Direction::right);
            const std::optional<Place> down = bridges.span_from(board, cell, Direction::down);
            if (board.clue(cell) != blank || !across || !down) continue;
            rules
                .at_most(
                    1, {rules.line(across->cell, Direction::right), rules.line(down->cell, Direction::down)},
                    {"the crossing at {cell}", rect_of(cell).inset(0.1F)})
                .obvious()
                .when_broken("two bridges would cross at {cell}");
        }
        connected(rules, map, "the islands must all be joined").when_broken("some islands would be cut off");
        hashi::add_patterns(board, rules, bridges);
    }

    static int bridges_at(const Board& board, Cell cell, Direction way) {
        const std::optional<Place> span = bridges.span_from(board, cell, way);
        return span ? std::max(board[*span].value, 0) : 0;
    }

    static bool is_open_water(const Board& board, Cell cell) {
        return board.clue(cell) == blank &&
               bridges_at(board, cell, Direction::right) + bridges_at(board, cell, Direction::down) == 0;
    }

    /// Unless they would cross others.
    static void build(Board& board, Cell island, Direction way, int count) {
        const std::optional<Place> span = bridges.span_from(board, island, way);
        const auto is_clear = [&](Cell cell) {
            return board.clue(cell) == blank && bridges_at(board, cell, turned(way)) == 0;
        };
        const auto clear_cells = static_cast<int>(run(board.size(), island, way, is_clear).size());
        if (span && board.clue(island.step(way, clear_cells + 1)) != blank) board[*span].value = count;
    }

    static void count_bridges(Board& board) {
        for (const Cell island : board.cells_with_clues()) {
            int count = 0;
            for (const Direction way : directions) count += bridges_at(board, island, way);
            board.set_clue(island, count);
        }
    }

    /// Each new island is out in open water from an old one, and beside none. More bridges then make rings.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        std::vector<Cell> all{rng.cell(deal.size)};
        board.set_clue(all.front(), unknown);
        for (int tries = 0; tries < 20 * deal.size.area(); ++tries) {
            const Cell from = rng.pick(all);
            const Direction way = rng.pick(directions);
            const std::vector<Cell> water =
                run(deal.size, from, way, [&](Cell cell) { return is_open_water(board, cell); });
            const auto steps = static_cast<std::size_t>(rng.pick(std::array{2, 2, 2, 2, 3, 3, 4}));
            if (water.size() < steps) continue;
            const Cell island = water[steps - 1];
            if (count_where(beside(deal.size, island), [&](Cell cell) { return board.clue(cell) != blank; }) >
                0)
                continue;
            board.set_clue(all.emplace_back(island), unknown);
            build(board, from, way, rng.pick(std::array{1, 1, 2}));
        }
        for (const Cell island : all) {
            if (rng.coin()) build(board, island, rng.pick(directions), rng.between(1, 2));
        }
        count_bridges(board);
        return reaches_every_edge(deal.size, all) ? std::optional{board} : std::nullopt;
    }

    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        build(solved, in_doubt, rng.pick(directions), rng.between(0, 2));
        count_bridges(solved);
        return true;
    }

    static int weaker_clue(int clue, int /*plane*/) { return clue; }

    static void read_id(const TathamId& id, Board& board) {
        const std::size_t limit = id.parameters.find('m');
        if (limit != std::string::npos && id.parameters.substr(limit, 2) != "m2")
            throw Error(concat("this ID has a limit of ", id.parameters.substr(limit + 1, 1),
                               " on the bridges between two islands, a rule that gridplay lacks"));
        if (id.parameters.find('L') != std::string::npos)
            throw Error("this ID forbids loops, a rule that gridplay lacks");
        set_clues(board, run_lengths::read(id.body, id.size.area(), "12345678"));
    }

    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) {
        if (view.board.clue(cell) == blank)
            return canvas.circle(center_of(cell), 0.03F, colors::muted_text.faded(0.4F));
        const bool is_dim = look.is_met && view.mode == Mode::play;
        if (!view.on_paper) canvas.circle(center_of(cell), 0.44F, is_dim ? colors::cell : colors::wall);
        canvas.circle(center_of(cell), 0.45F, clue_color(view, look), look.is_broken ? 0.09F : 0.05F);
        draw_clue(view, canvas, cell, look);
    }
};

GRIDPLAY_EXPORT(Bridges)
