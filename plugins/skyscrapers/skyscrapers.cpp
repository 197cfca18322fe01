#include "sight.hpp"
#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

/// A link has no part for the givens unless there are some.
struct Heights : Digits {
    void read_link(Board& board, LinkReader& link) const override {
        if (!link.is_at_end()) Digits::read_link(board, link);
    }

    std::string write_link(const Board& board) const override {
        const std::vector<int> givens = givens_of(board);
        return std::count(givens.begin(), givens.end(), blank) == std::ssize(givens)
                   ? ""
                   : Digits::write_link(board);
    }
};

struct Skyscrapers : Puzzle<Skyscrapers> {
    static constexpr Counts counts{1, 16, Where::margin};
    static constexpr Heights heights{};
    static constexpr Layers layers{counts, heights};

    static constexpr PuzzLink puzz_link{"skyscrapers skyscraper building"};
    static constexpr TathamGame tatham_game{"Towers", "dehxu"};
    static constexpr Size largest_board{16, 16};
    static constexpr FewestCells fewest_cells{.hard = 25};
    static constexpr auto teach = skyscrapers::teach;

    static Info describe() {
        return {.id = "skyscrapers",
                .name = "Skyscrapers",
                .tagline = "Towers in sight",
                .rules = "Each digit is the height of a tower, and each row and column has every height "
                         "once. A number outside the grid counts the towers that are seen from there: a "
                         "tower hides all the lower ones behind it.",
                .controls = "Choose a cell, and type or tap a digit. Space switches to Pencil, where a digit "
                            "adds or rubs out its mark. M pencils in all that are possible.",
                .notation = "A board is a puzz.link link, or a game ID of Simon Tatham's Towers. The move "
                            "r2c3=5 enters a digit, and r2c3e erases. r2c3+5 and r2c3-5 add and drop a "
                            "pencil mark, and r2c3x5 rules the digit out.",
                .sample =
                    "skyscrapers/4/4/233j2h2k;r1c1=3,r1c2=1,r1c3=2,r1c4=4,r2c1=4,r2c2=3,r2c3=1,r2c4=2,r3c1=2",
                .sizes = {.min = {4, 4}, .max = {9, 9}, .initial = {5, 5}},
                .count = {"entry", "entries"},
                .presets = graded_presets({5, 6, 7}),
                .family = "numbers"};
    }

    static std::vector<Cell> seen_from(const Board& board, Cell clue) {
        return ray(board.size(), clue, inwards_from(board.size(), clue));
    }

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) rules.all_different(line);
        for (const Cell clue : board.cells_with_clues()) {
            if (board.clue(clue) == unknown) continue;
            const skyscrapers::Sight sight{rules.numbers(seen_from(board, clue)), board.clue(clue),
                                           the_clue(board, clue)};
            skyscrapers::add_limits(rules, sight);
            rules
                .add(sight.facts(), sight.subject, "",
                     [sight](Findings& findings) { skyscrapers::count_towers(sight, findings); })
                .by(skyscrapers::count_the_roofs)
                .when_broken("{} would see another number of towers");
        }
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        const Grid<int> square = random_latin_square(deal.size.width, rng);
        for (const Cell cell : board.cells()) board.enter(cell, square[cell]);
        for (const Place& clue : counts.places(deal.size)) {
            int tallest = 0;
            int seen = 0;
            for (const Cell cell : seen_from(board, clue.cell)) {
                seen += square[cell] > tallest ? 1 : 0;
                tallest = std::max(tallest, square[cell]);
            }
            board.set_clue(clue.cell, seen);
        }
        return board;
    }

    static void read_id(const TathamId& id, Board& board) {
        std::string_view givens = id.body;
        read_id_numbers(board, counts, take_until(givens, ','), '/');
        if (!givens.empty()) set_givens(board, run_lengths::read(givens, id.size.area()));
    }

    /// A tower stands behind its digit.
    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) {
        Puzzle::draw_cell(view, canvas, cell, look);
        if (view.on_paper || view.board.value(cell) == blank) return;
        const float share =
            static_cast<float>(view.board.value(cell)) / static_cast<float>(view.board.size().width);
        const float height = 0.86F * share * growth(view, {cell});
        canvas.fill({rect_of(cell).x + 0.16F, rect_of(cell).bottom() - 0.04F - height, 0.68F, height},
                    colors::accent.faded(0.17F), 0.04F);
    }

    static void draw_borders(const LogicView& view, Canvas& canvas) {
        if (view.on_paper) draw_outer_wall(view, canvas);
    }
};

GRIDPLAY_EXPORT(Skyscrapers)
