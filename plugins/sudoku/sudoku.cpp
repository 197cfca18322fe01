#include "teaching.hpp"
#include "variants.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Sudoku : Puzzle<Sudoku> {
    static constexpr Layers layers = sudoku::layers;

    static constexpr PuzzLink puzz_link{"sudoku"};
    static constexpr Size largest_board{sudoku::sides.back(), sudoku::sides.back()};
    static constexpr FewestCells fewest_cells{.medium = 36, .hard = 36, .expert = 64};
    static constexpr bool symmetric = true;
    static constexpr auto teach = sudoku::teach;
    static constexpr int diagonals_button = '\\';

    static Info describe() {
        std::vector<Preset> presets = graded_presets({9});
        presets.push_back({"9 × 9 expert", {9, 9}, "difficulty=expert"});
        presets.insert(presets.end(), {{"X", {9, 9}, "variant=x difficulty=medium"},
                                       {"Jigsaw", {9, 9}, "variant=jigsaw difficulty=medium"},
                                       {"Killer", {9, 9}, "variant=killer difficulty=medium"}});
        for (const int side : {4, 6, 8, 12, 16}) presets.push_back({concat(side, " × ", side), {side, side}});
        return {
            .id = "sudoku",
            .name = "Sudoku",
            .tagline = "Place each digit once",
            .rules = "Fill the grid so that each row, column and box holds every digit once. Past 9, the "
                     "digits are letters, from A. In X, so do the two diagonals, and a jigsaw has regions "
                     "for boxes. In Killer, the digits of a dashed cage all differ, and add up to its total.",
            .controls = "Choose a cell, and type or tap a digit. Space switches to Pencil, where a digit "
                        "adds or rubs out its mark. M pencils in all that are possible.",
            .notation = "A board is its cells on one line, with . or 0 for a blank, or any ordinary "
                        "grid, a puzz.link link, or a game ID of "
                        "Simon Tatham's Solo. The move r2c3=5 enters a digit, and r2c3e erases. r2c3+5 "
                        "and r2c3-5 add and "
                        "drop a pencil mark, and r2c3x5 rules the digit out.",
            .sample = "1.....5..3.2....4..4....2.3..1.....3;r1c2=3,r2c3=4,r4c4=2,r5c4=4",
            .sizes = {.min = {4, 4}, .max = {16, 16}, .initial = {9, 9}},
            .count = {"entry", "entries"},
            .options = {Option::choice(
                            "variant", "Variant",
                            {{"classic", "Classic"}, {"x", "X"}, {"jigsaw", "Jigsaw"}, {"killer", "Killer"}})
                            .explained("X adds the diagonals, a jigsaw has regions of any shape, and Killer "
                                       "has cages with totals.")},
            .presets = presets,
            .file_types = "sdk ss",
            .family = "numbers"};
    }

    static constexpr const char* edit_instructions =
        "Type the givens. Press / to draw regions or cages along the sides, and to type the cages' totals.";

    static void rules(const Board& board, Rules& rules) {
        const int side = board.size().width;
        if (side < sudoku::sides.front()) throw Error(concat("a Sudoku is at least 4x4, not ", board.size()));
        for (const Group& box : sudoku::boxes(board)) {
            if (std::ssize(box.cells) == side) {
                rules.all_different(box);
            } else {
                rules.at_least(1, {}, box.subject).when_broken("{} has another number of cells than a row");
            }
        }
        for (const Group& line : rows_and_columns(board.size())) rules.all_different(line);
        if (sudoku::has_diagonals(board)) {
            for (const Group& diagonal : sudoku::diagonals(side)) rules.all_different(diagonal);
        }
        if (sudoku::is_killer(board)) sudoku::add_cage_rules(board, rules);
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        const std::string_view variant = deal.options.text("variant");
        Board board =
            variant == "jigsaw" ? Board{deal.size, layers} : sudoku::board_with_boxes(deal.size, {});
        if (variant == "jigsaw") sudoku::draw_random_regions(board, rng);
        sudoku::set_diagonals(board, variant == "x");
        if (!fill(board, rng)) return std::nullopt;
        if (variant != "killer") return board;
        const Difficulty difficulty = read_difficulty(deal.options.text("difficulty"));
        sudoku::draw_random_cages(board, difficulty, rng);
        // Cages alone seldom need a chain, so an expert board has loose ones and a few givens.
        if (difficulty == Difficulty::expert) set_givens(board, values_on(board));
        return board;
    }

    static std::vector<int> values_on(const Board& board) {
        std::vector<int> values;
        for (const Cell cell : board.cells()) values.push_back(board.value(cell));
        return values;
    }

    static bool deals_givens(const Board& solved) {
        return !sudoku::is_killer(solved) || solved[Place{}].is_given;
    }
    static int weaker_clue(int clue, int /*plane*/) { return clue; }

    /// Only a Killer can stall with every clue.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        sudoku::recut_cages(solved, in_doubt, rng);
        return true;
    }

    static Board varied_example(const Board& board, Rng& rng) {
        return sudoku::is_killer(board) ? board : sudoku::disguised(board, sudoku::box_size(board), rng);
    }

    static Board read_puzzle(BoardText text) {
        if (const std::optional<TathamId> id = find_tatham_id(text.text, {"Solo", "jxk"}))
            return sudoku::read_solo_id(*id);
        const sudoku::WrittenGrid grid = sudoku::read_written_grid(text);
        Board board = sudoku::board_with_boxes(grid.size, grid.box);
        set_givens(board, grid.digits);
        return board;
    }

    /// The option can add the diagonals to a plain grid. Otherwise it must agree with the board.
    static Board read_board(BoardText text, const GivenOptions& given) {
        Board board = Puzzle::read_board(text);
        const std::optional<std::string_view> variant = given.text("variant");
        if (variant == "x") sudoku::set_diagonals(board, true);
        if (variant == "jigsaw" && !sudoku::is_jigsaw(board))
            throw Error("a jigsaw needs its regions; give a Solo ID, or draw them in the editor");
        if (variant == "killer" && !sudoku::is_killer(board))
            throw Error("a Killer needs its cages; give a Solo ID, or draw them in the editor");
        if (variant == "classic" && !is_classic(board))
            throw Error("the board is of another variant than classic");
        return board;
    }

    static bool is_classic(const Board& board) {
        return !sudoku::has_diagonals(board) && !sudoku::is_jigsaw(board) && !sudoku::is_killer(board);
    }

    static std::string write_puzzle(const Board& board) {
        if (!board.variant.empty() || !is_classic(board)) return sudoku::write_solo_id(board);
        std::string line;
        for (const int digit : givens_of(board)) line += digit == blank ? '.' : symbol_of(digit);
        return line;
    }

    static std::optional<Board> edit(const Board& board, Ui& ui, const Event& event) {
        if (key_of(event) != diagonals_button) return Puzzle::edit(board, ui, event);
        Board changed = board.fresh();
        sudoku::set_diagonals(changed, !sudoku::has_diagonals(board));
        return changed;
    }

    static std::vector<Button> buttons(const LogicView& view) {
        std::vector<Button> all = Puzzle::buttons(view);
        if (view.mode == Mode::edit)
            all.insert(all.end() - 1, {diagonals_button, "X", sudoku::has_diagonals(view.board)});
        return all;
    }

    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look /*look*/) {
        const Rect face = rect_of(cell).inset(view.on_paper ? 0 : 0.025F);
        const bool is_on_a_diagonal =
            cell.row == cell.column || cell.row + cell.column + 1 == view.board.size().width;
        draw_square(view, canvas, cell);
        if (is_on_a_diagonal && sudoku::has_diagonals(view.board))
            canvas.fill(face,
                        view.on_paper ? colors::muted_text.faded(0.22F) : Color::palette(6).faded(0.25F),
                        view.on_paper ? 0 : 0.08F);
        const std::optional<Cell> chosen = view.win == 0 ? view.ui.selected : std::nullopt;
        if (chosen && (chosen->row == cell.row || chosen->column == cell.column))
            canvas.fill(face, colors::text.faded(0.06F), 0.08F);
    }

    static void draw_borders(const LogicView& view, Canvas& canvas) {
        if (sudoku::is_jigsaw(view.board)) return;
        for (const Group& box : sudoku::boxes(view.board))
            canvas.outline(box.subject.area.inset(-0.025F), view.on_paper ? colors::text : colors::muted_text,
                           0.05F, view.on_paper ? 0 : 0.06F);
    }
};

GRIDPLAY_EXPORT(Sudoku)
