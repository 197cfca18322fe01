#include "cages.hpp"
#include "results.hpp"
#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Calcudoku : Puzzle<Calcudoku> {
    static constexpr Rooms cages{};
    static constexpr calcudoku::Results results{cages};
    static constexpr Digits digits{};
    static constexpr Layers layers{cages, results, digits};

    static constexpr TathamGame tatham_game{"Keen", "denhxum"};
    static constexpr Size largest_board{16, 16};
    static constexpr FewestCells fewest_cells{.hard = 25};
    static constexpr bool has_givens = false;
    static constexpr auto teach = calcudoku::teach;

    static Info describe() {
        return {.id = "calcudoku",
                .name = "Calcudoku",
                .tagline = "Cages of arithmetic",
                .rules = "Fill the grid so that each row and column holds every digit once. The digits of a "
                         "cage give its number when they are added, multiplied, or the smaller is taken from "
                         "or divided into the larger, as its sign says. A digit may repeat in a cage.",
                .controls = "Choose a cell, and type or tap a digit. Space switches to Pencil, where a digit "
                            "adds or rubs out its mark. M pencils in all that are possible.",
                .notation =
                    "A board is a game ID of Simon Tatham's Keen. The move r2c3=5 enters a digit, and r2c3e "
                    "erases. r2c3+5 and r2c3-5 add and drop a pencil mark, and r2c3x5 rules the digit out.",
                .sample = "4:aa_a__a__a_aaba,a7a10s1s2s1d4d2;r1c1=3,r1c2=4,r1c3=1,r1c4=2,r2c1=2,r2c2=1,r2c3="
                          "4,r2c4=3,r3c1=1",
                .sizes = {.min = {4, 4}, .max = {9, 9}, .initial = {6, 6}},
                .count = {"entry", "entries"},
                .presets = graded_presets({5, 6, 8}),
                .family = "numbers"};
    }

    static constexpr const char* edit_instructions =
        "Drag along the walls. Then press /, and type each cage's number, and +, -, * or D.";

    static void rules(const Board& board, Rules& rules) {
        for (const Group& line : rows_and_columns(board.size())) rules.all_different(line);
        for (Group& cage : cages.of(board)) {
            const int clue = board.clue(results, cage.cells.front());
            if (clue == blank) continue;
            cage.subject.name = "the {n} cage at {cell}";
            cage.subject.text = results.text_of(clue);
            calcudoku::add_cage(rules, cage, calcudoku::Result::from(clue));
        }
    }

    /// A pair divides where it can, and mostly subtracts where it can't.
    static void give_result(Board& board, const std::vector<Cell>& cage, Rng& rng) {
        using calcudoku::Operation;
        std::vector<int> values;
        for (const Cell cell : cage) {
            values.push_back(board.value(cell));
            board.set_clue(results, cell, blank);
        }
        Operation operation = cage.size() > 1 && rng.coin() ? Operation::multiply : Operation::add;
        if (cage.size() == 2 && rng.coin()) operation = Operation::subtract;
        if (calcudoku::outcome(Operation::divide, values) > 0 && rng.coin()) operation = Operation::divide;
        const auto number = static_cast<int>(calcudoku::outcome(operation, values));
        board.set_clue(results, *std::min_element(cage.begin(), cage.end()),
                       calcudoku::Result{number, operation}.clue());
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        const Grid<int> square = random_latin_square(deal.size.width, rng);
        for (const Cell cell : board.cells()) board.enter(cell, square[cell]);
        const int most = deal.options.text("difficulty") == "easy" ? 2 : 3;
        const auto all = random_rooms(all_cells(deal.size), 2, most, rng);
        cages.put(board, all);
        for (const std::vector<Cell>& cage : all) give_result(board, cage, rng);
        return board;
    }

    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        for (const std::vector<Cell>& cage : recut_rooms(solved, cages, in_doubt, 2, 3, rng))
            give_result(solved, cage, rng);
        return true;
    }

    static int weaker_clue(int clue, int /*plane*/) { return clue; }

    static void read_id(const TathamId& id, Board& board) {
        std::string_view rest = id.body;
        read_id_walls(board, cages, take_until(rest, ','));
        for (const Group& cage : cages.of(board))
            board.set_clue(results, cage.cells.front(),
                           calcudoku::Results::take_from_id(rest, cage.cells.front()));
        if (!rest.empty()) throw Error(concat("the ID goes on past its last cage, with ", quote(rest)));
    }

    static std::string write_puzzle(const Board& board) {
        std::string id = concat(board.size().width, ':', write_id_walls(board, cages, true), ',');
        for (const Group& cage : cages.of(board))
            id += calcudoku::Results::id_text_of(board.clue(results, cage.cells.front()));
        return id;
    }
};

GRIDPLAY_EXPORT(Calcudoku)
