#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Futoshiki : Puzzle<Futoshiki> {
    static constexpr Signs signs{};
    static constexpr Digits digits{};
    static constexpr Layers layers{signs, digits};

    static constexpr TathamGame tatham_game{"Unequal", "adtekxr"};
    static constexpr Size largest_board{16, 16};
    static constexpr FewestCells fewest_cells{.medium = 25, .hard = 25};
    static constexpr auto teach = futoshiki::teach;

    static Info describe() {
        return {.id = "futoshiki",
                .name = "Futoshiki",
                .tagline = "Greater and less",
                .rules = "Fill the grid so that each row and column holds every digit once. A sign between "
                         "two cells points at the one with the lower digit.",
                .controls = "Choose a cell, and type or tap a digit. Space switches to Pencil, where a digit "
                            "adds or rubs out its mark. M pencils in all that are possible.",
                .notation =
                    "A board is a game ID of Simon Tatham's Unequal: each cell's digit or 0, with U, D, L or "
                    "R for each neighbour that is less. The move r2c3=5 enters a digit, and r2c3e erases. "
                    "r2c3+5 and r2c3-5 add and drop a pencil mark, and r2c3x5 rules the digit out.",
                .sample = "4:0R,0,0,0,0,3,0,0,0D,0,3,0,0,0,0U,0,;r1c1=3,r1c2=1,r1c3=2,r1c4=4,r2c1=4,r2c3=1,"
                          "r2c4=2,r3c1=2",
                .sizes = {.min = {4, 4}, .max = {9, 9}, .initial = {5, 5}},
                .count = {"entry", "entries"},
                .presets = graded_presets({5, 6, 7}),
                .family = "numbers"};
    }

    static constexpr const char* edit_instructions =
        "Choose a side, and type or tap its sign. Press / for the given digits.";

    /// The sign on that side of a cell that is greater than its neighbour.
    static int sign_of_greater(Direction way) {
        return way == Direction::right || way == Direction::down ? '>' : '<';
    }

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) rules.all_different(line);
        for (const Cell cell : board.cells()) {
            for (const Direction way : directions) {
                if (board.clue(signs, cell, way) == sign_of_greater(way)) rules.less(cell.step(way), cell);
            }
        }
        rules.pattern(futoshiki::between_two,
                      [](const Spot& spot) { futoshiki::look_between_two(spot, signs); });
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        const Grid<int> square = random_latin_square(deal.size.width, rng);
        for (const Cell cell : board.cells()) board.enter(cell, square[cell]);
        for (const Place& side : signs.places(deal.size))
            signs.set(board, side, square[side.cell] < square[side.cell.step(*side.side)] ? '<' : '>');
        return board;
    }

    static void read_cell(Board& board, Cell cell, std::string_view text) {
        constexpr std::string_view way_letters = "UDLR";
        const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
        const std::optional<int> digit = to_number(text.substr(0, length));
        if (!digit || text.find_first_not_of(way_letters, length) != std::string_view::npos)
            throw Error(concat("the ID has ", quote(text), " for ", name_of(cell),
                               ", which is not a number and its signs"));
        if (*digit != 0) board.give(cell, *digit);
        for (const char letter : text.substr(length)) {
            const Direction way = directions[way_letters.find(letter)];
            if (!board.size().contains(cell.step(way)))
                throw Error(concat("a sign of ", name_of(cell), " points off the grid"));
            if (board.clue(signs, cell, way) == sign_of_greater(opposite(way)))
                throw Error(concat(name_of(cell), " and its neighbour are each greater than the other"));
            board.set_clue(signs, cell, way, sign_of_greater(way));
        }
    }

    static void read_id(const TathamId& id, Board& board) {
        if (id.parameters.starts_with('a'))
            throw Error("this ID is of Unequal's Adjacent mode, a rule that gridplay lacks");
        std::vector<std::string_view> cells = split(id.body, ',');
        if (cells.back().empty()) cells.pop_back();
        if (std::ssize(cells) != id.size.area())
            throw Error(concat("the ID has ", cells.size(), " cells, where a ", id.size, " board has ",
                               id.size.area()));
        for (int index = 0; const std::string_view text : cells)
            read_cell(board, id.size.cell_at(index++), text);
    }

    static std::string write_puzzle(const Board& board) {
        std::string id = concat(board.size().width, ':');
        for (const Cell cell : board.cells()) {
            id += concat(board[Place{cell}].is_given ? board.value(cell) : 0);
            for (const Direction way : {Direction::up, Direction::right, Direction::down, Direction::left}) {
                if (board.clue(signs, cell, way) == sign_of_greater(way)) id += to_text(way);
            }
            id += ',';
        }
        return id;
    }

    /// The cells stand apart, with the signs in the gaps.
    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look /*look*/) {
        if (view.on_paper) return canvas.outline(rect_of(cell).inset(0.17F), colors::muted_text, 0.025F);
        const Rect face = rect_of(cell).inset(0.1F);
        canvas.fill(face, colors::cell, 0.12F);
        canvas.fill(face, colors::good.faded(0.5F * win_wave(view.board.size(), cell, view.win)), 0.12F);
    }
};

GRIDPLAY_EXPORT(Futoshiki)
