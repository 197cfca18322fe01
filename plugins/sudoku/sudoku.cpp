#include "teaching.hpp"
#include "written_grid.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Sudoku : Puzzle<Sudoku> {
    static constexpr Digits digits{};
    static constexpr Layers layers{digits};

    static constexpr PuzzLink puzz_link{"sudoku"};
    static constexpr Size largest_board{sudoku::sides.back(), sudoku::sides.back()};
    static constexpr FewestCells fewest_cells{.medium = 36, .hard = 36, .expert = 64};
    static constexpr bool symmetric = true;
    static constexpr auto teach = sudoku::teach;

    static Info describe() {
        std::vector<Preset> presets = graded_presets({9});
        presets.push_back({"9 × 9 expert", {9, 9}, "difficulty=expert"});
        for (const int side : {4, 6, 8, 12, 16}) presets.push_back({concat(side, " × ", side), {side, side}});
        return {.id = "sudoku",
                .name = "Sudoku",
                .tagline = "Place each digit once",
                .rules = "Fill the grid so that each row, column and box holds every digit once. Past 9, the "
                         "digits are letters, from A.",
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
                .presets = presets,
                .file_types = "sdk ss",
                .family = "numbers"};
    }

    /// Boxes of another shape than the usual come from a Solo ID or a drawing. The variant is then their
    /// width.
    static Size box_size(const Board& board) {
        const int side = board.size().width;
        const int width = to_number(board.variant).value_or(sudoku::usual_box(side).width);
        return {width, side / width};
    }

    static std::vector<Group> boxes(const Board& board) {
        const Size box = box_size(board);
        std::vector<Group> all;
        for (const Cell place : Size{box.height, box.width}.cells())
            all.push_back(block({place.row * box.height, place.column * box.width}, box, "box {n}",
                                static_cast<int>(all.size()) + 1));
        return all;
    }

    static void rules(const Board& board, Rules& rules) {
        require_sudoku_size(board.size());
        for (const Group& box : boxes(board)) rules.all_different(box);
        for (const Group& line : rows_and_columns(board.size())) rules.all_different(line);
    }

    static void require_sudoku_size(Size size) {
        if (size.width != size.height || !sudoku::is_side(size.width))
            throw Error(concat(
                "a Sudoku is a square whose side is from 4 to 25 and no prime, such as 9, not ", size));
    }

    static Board empty_board(Size size) {
        require_sudoku_size(size);
        return {size, layers};
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board = empty_board(deal.size);
        return fill(board, rng) ? std::optional{board} : std::nullopt;
    }

    static Board varied_example(const Board& board, Rng& rng) {
        return sudoku::disguised(board, box_size(board), rng);
    }

    /// With an empty `box`, the boxes are the usual ones.
    static Board board_with_boxes(Size size, Size box) {
        Board board = empty_board(size);
        if (box.empty() || box == box_size(board)) return board;
        if (box.area() != size.width || std::min(box.width, box.height) == 1)
            throw Error(concat("Sudoku has no boxes of ", box));
        board.variant = concat(box.width);
        return board;
    }

    /// Solo gives the size in boxes: how many across, and how many down.
    static Board read_solo_id(const TathamId& id) {
        require_size(id.size, {2, 2}, {12, 12});
        Board board = board_with_boxes({id.size.area(), id.size.area()}, {id.size.height, id.size.width});
        set_givens(board, run_lengths::read(id.body, board.size().area()));
        return board;
    }

    static Board read_puzzle(BoardText text) {
        if (const std::optional<TathamId> id = find_tatham_id(text.text, {.name = "Solo"}))
            return read_solo_id(*id);
        const sudoku::WrittenGrid grid = sudoku::read_written_grid(text);
        Board board = board_with_boxes(grid.size, grid.box);
        set_givens(board, grid.digits);
        return board;
    }

    static std::string write_puzzle(const Board& board) {
        const Size box = box_size(board);
        if (!board.variant.empty())
            return concat(Size{box.height, box.width}, ':', run_lengths::write(givens_of(board), false));
        std::string line;
        for (const int digit : givens_of(board)) line += digit == blank ? '.' : symbol_of(digit);
        return line;
    }

    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look /*look*/) {
        draw_square(view, canvas, cell);
        const std::optional<Cell> chosen = view.win == 0 ? view.ui.selected : std::nullopt;
        if (chosen && (chosen->row == cell.row || chosen->column == cell.column))
            canvas.fill(rect_of(cell).inset(0.025F), colors::text.faded(0.06F), 0.08F);
    }

    static void draw_borders(const LogicView& view, Canvas& canvas) {
        for (const Group& box : boxes(view.board))
            canvas.outline(box.subject.area.inset(-0.025F), view.on_paper ? colors::text : colors::muted_text,
                           0.05F, view.on_paper ? 0 : 0.06F);
    }
};

GRIDPLAY_EXPORT(Sudoku)
