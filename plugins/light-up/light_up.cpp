#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

constexpr int plain_wall = 'B';
constexpr std::string_view wall_marks = "B01234";

/// A link has a plain wall as a number that isn't shown.
struct NumberedWalls : Symbols {
    constexpr NumberedWalls() : Symbols(wall_marks) {}

    std::vector<int> read_code(LinkReader& link, int count) const override {
        std::vector<int> clues = link.small_numbers(count);
        std::replace(clues.begin(), clues.end(), unknown, plain_wall);
        return clues;
    }

    std::string write_code(const std::vector<int>& clues) const override {
        std::vector<int> numbers = clues;
        std::replace(numbers.begin(), numbers.end(), plain_wall, unknown);
        return link_code::small_numbers(numbers);
    }
};

struct LightUp : Puzzle<LightUp> {
    static constexpr NumberedWalls walls{};
    static constexpr Marks bulbs{};
    static constexpr Layers layers{walls, bulbs};

    static constexpr PuzzLink puzz_link{"akari lightup"};
    static constexpr Size largest_board = largest_published;
    static constexpr FewestCells fewest_cells{.hard = 12};
    static constexpr auto teach = light_up::teach;
    static constexpr auto varied_example = turned_at_random;

    static Info describe() {
        return {
            .id = "light-up",
            .name = "Light Up",
            .tagline = "Light every cell",
            .rules = "A bulb lights its row and column as far as a wall. Light every cell, with no bulb "
                     "shining on another. "
                     "A number says how many bulbs are beside that wall.",
            .controls = "Click to place a bulb; the other button crosses, and drags. With keys: Enter "
                        "places, and X crosses.",
            .notation =
                "A board is a puzz.link link, a game ID of Simon Tatham's Light Up, or a grid with B for a "
                "plain wall and dots for the floor. The move r2c3 places a bulb, r2c3x crosses and r2c3e "
                "erases.",
            .sample = "5x5:e2Bd2a3dBBe;r1c1,r2c4,r3c1",
            .sizes = {.min = {3, 3}, .max = {30, 30}, .initial = {7, 7}},
            .count = {"bulb", "bulbs"},
            .presets = graded_presets({7, 10, 14}),
            .family = "shading"};
    }

    static bool is_playable(const Board& board, Cell cell) {
        return board.size().contains(cell) && board.clue(cell) == blank;
    }
    static bool has_number(const Board& board, Cell cell) {
        return board.clue(cell) != blank && board.clue(cell) != plain_wall;
    }

    /// The cell, and the floor from it in those directions.
    static std::vector<Cell> seen_from(const Board& board, Cell cell,
                                       std::span<const Direction> ways = directions) {
        std::vector<Cell> seen{cell};
        for (const Direction way : ways) {
            for (Cell next = cell.step(way); is_playable(board, next); next = next.step(way))
                seen.push_back(next);
        }
        return seen;
    }

    static void rules(const Board& board, Rules& rules) {
        for (const Cell cell : board.cells()) {
            if (has_number(board, cell))
                rules.exactly(board.clue(cell), rules.are(beside(board.size(), cell)), the_clue(board, cell));
        }
        for (const Cell cell : board.cells()) {
            if (!is_playable(board, cell)) continue;
            rules.at_least(1, rules.are(seen_from(board, cell)), {"the dark cell at {cell}", rect_of(cell)})
                .by(light_up::last_light)
                .when_needed("{} can get light from only one place")
                .when_broken("{} would get no light");
            for (const Direction way : {Direction::right, Direction::down}) {
                if (is_playable(board, cell.step(way, -1)) || !is_playable(board, cell.step(way))) continue;
                const std::vector<Cell> corridor = seen_from(board, cell, std::array{way});
                const Size size{corridor.back().column - cell.column + 1, corridor.back().row - cell.row + 1};
                rules
                    .at_most(1, rules.are(corridor), block(cell, size, "the corridor from {cell}", 0).subject)
                    .obvious()
                    .when_broken("two bulbs would shine on each other");
            }
        }
        rules.pattern(light_up::diagonal, light_up::look_for_diagonal);
    }

    static void add_walls(Board& board, Cell cell) {
        for (const Cell wall : {cell, opposite_cell(board.size(), cell)}) board.set_clue(wall, plain_wall);
    }

    /// Keeps the bulbs that are there, adds more until all is lit, and numbers every wall.
    static bool light_and_number(Board& board, Rng& rng) {
        for (const Cell cell : board.cells()) {
            if (!is_playable(board, cell)) board.set_clue(cell, plain_wall);
            if (!is_playable(board, cell) || board.value(cell) == crossed) board.erase(cell);
        }
        if (!fill(board, rng)) return false;
        for (const Cell cell : board.cells()) {
            const auto has_bulb = [&](Cell side) { return board.value(side) == marked; };
            if (!is_playable(board, cell))
                board.set_clue(cell, count_where(beside(board.size(), cell), has_bulb));
        }
        return true;
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        constexpr int cells_for_each_pair_of_walls = 11;
        Board board{deal.size, layers};
        for (int pair = 0; pair <= deal.size.area() / cells_for_each_pair_of_walls; ++pair)
            add_walls(board, rng.cell(deal.size));
        return light_and_number(board, rng) ? std::optional{board} : std::nullopt;
    }

    /// Mostly the bulbs near the cell are placed afresh, as too many walls make a dull puzzle.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        constexpr int repairs_for_each_wall = 5;
        if (rng.below(repairs_for_each_wall) == 0) add_walls(solved, in_doubt);
        for (const Cell near : within(solved.size(), in_doubt, 1)) solved.erase(near);
        return light_and_number(solved, rng);
    }

    static int weaker_clue(int /*clue*/, int /*plane*/) { return plain_wall; }

    static Board read_puzzle(BoardText text) {
        const Cells cells = read_id_or_marks(text, {.name = "Light Up"}, wall_marks, {.max = largest_board});
        Board board{cells.size, layers};
        set_clues(board, cells.values);
        return board;
    }

    static std::string write_puzzle(const Board& board) {
        return concat(board.size(), ':', run_lengths::write(clues_of(board), true));
    }

    static void draw_bulb(Canvas& canvas, Point center, float size, Color color) {
        canvas.circle(center - Point{0, 0.07F} * size, 0.25F * size, color);
        canvas.fill(Rect::around(center + Point{0, 0.2F} * size, 0.22F * size, 0.26F * size), color,
                    0.06F * size);
        canvas.circle(center - Point{0, 0.07F} * size, 0.18F * size, colors::white);
    }

    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) {
        if (!is_playable(view.board, cell)) {
            canvas.fill(rect_of(cell).inset(view.on_paper ? 0 : 0.025F), Color::rgb(0x08090C),
                        view.on_paper ? 0 : 0.08F);
            if (has_number(view.board, cell))
                draw_clue(view, canvas, cell, {.is_met = look.is_met},
                          look.is_broken ? Color::rgb(0xFF8F87) : colors::white);
            if (look.is_broken) draw_error(canvas, cell);
            return;
        }
        draw_square(view, canvas, cell, look.is_met ? colors::lit.faded(0.85F) : colors::wall);
        const Color ink = look.is_met ? colors::ink.faded(0.6F) : colors::muted_text;
        if (view.board.value(cell) == crossed)
            draw_cross(canvas, center_of(cell), 0.1F, look.is_broken ? colors::bad : ink.faded(1 - view.win));
        if (view.board.value(cell) != marked) return;
        draw_bulb(canvas, center_of(cell), mix(0.5F, 1, growth(view, {cell})),
                  look.is_wrong ? Color::rgb(0xC4261D) : colors::ink);
        if (look.is_wrong) draw_cross(canvas, center_of(cell) - Point{0, 0.07F}, 0.08F, Color::rgb(0xC4261D));
    }
};

GRIDPLAY_EXPORT(LightUp)
