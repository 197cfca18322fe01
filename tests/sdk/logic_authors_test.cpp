// Puzzles that don't ship, written on the logic kit as an author would.

#include "tests/support/puzzles.hpp"

#include <gridplay/logic.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using logic::Entry;
using testing::HasSubstr;

/// Layer 0 is the sign to a cell's right and layer 1 that below it: 1 if the cell is the less.
struct Futoshiki : logic::Puzzle<Futoshiki> {
    static constexpr Entry entry = Entry::digits;
    static constexpr std::array ways{Direction::right, Direction::down};

    static Info describe() { return {.id = "futoshiki", .sizes = {{4, 4}, {7, 7}, {5, 5}}}; }

    static void rules(const Board& board, logic::Rules& rules) {
        for (const logic::Group& line : logic::rows_and_columns(board.size())) rules.all_different(line);
        for (const Cell cell : board.cells()) {
            for (const int layer : {0, 1}) {
                const Cell next = cell.step(ways[static_cast<std::size_t>(layer)]);
                if (board.clue(cell, layer) == 1) rules.less(cell, next);
                if (board.clue(cell, layer) == 0) rules.less(next, cell);
            }
        }
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        std::optional<Board> board = Puzzle::solved_board(deal, rng);
        for (const Cell cell : board ? board->cells() : Size{}.cells()) {
            for (const int layer : {0, 1}) {
                const int next = board->value(cell.step(ways[static_cast<std::size_t>(layer)]));
                if (next != logic::blank) board->set_clue(cell, board->value(cell) < next ? 1 : 0, layer);
            }
        }
        return board;
    }
};

struct Hitori : logic::Puzzle<Hitori> {
    static constexpr Entry entry = Entry::marks;
    static constexpr std::string_view clue_marks = "123456789";
    static constexpr logic::Adjectives adjectives{"shaded", "unshaded"};

    static Info describe() {
        return {.id = "hitori", .sizes = {{3, 3}, {9, 9}, {5, 5}}, .count = {"shaded cell", "shaded cells"}};
    }

    static void rules(const Board& board, logic::Rules& rules) {
        for (const logic::Group& line : logic::rows_and_columns(board.size())) {
            for (int number = 1; number <= 9; ++number) {
                const auto same =
                    logic::those_where(line.cells, [&](Cell cell) { return board.clue(cell) == number; });
                if (same.size() > 1)
                    rules.at_most(1, rules.are(same, logic::crossed), logic::region(same).subject);
            }
            for (std::size_t place = 1; place < line.cells.size(); ++place) {
                const logic::Group pair = logic::region({line.cells[place - 1], line.cells[place]});
                rules.at_most(1, rules.are(pair.cells), pair.subject).when_full("shaded cells can't touch");
            }
        }
        logic::one_region(rules, logic::crossed);
    }
};

template <typename P>
TextPuzzle through_the_host() {
    return TextPuzzle{std::make_shared<const core::Puzzle>(plugin_table<P>())};
}

/// The hints from here to the win.
template <typename P>
std::vector<Hint<logic::Move>> hints_to_win(logic::Board board) {
    const core::Job host;
    const std::shared_ptr<const logic::Rules> rules = P::rules_for(board);
    std::vector<Hint<logic::Move>> hints;
    while (!P::won(board) && hints.size() < 1000) {
        hints.push_back(
            logic::hint_for(*rules, board, {P::describe().count, P::adjectives}, Job{host.abi()}));
        for (const logic::Move& move : hints.back().moves) P::move(board, move);
    }
    return hints;
}

TEST(LogicAuthors, APuzzleWithSignsDealsGradedUniqueBoardsThatReadBack) {
    const TextPuzzle futoshiki = through_the_host<Futoshiki>();
    for (const std::string difficulty : logic::difficulty_names) {
        const std::string board = futoshiki.deal({5, 5}, 1, "difficulty=" + difficulty);
        EXPECT_EQ(futoshiki.read(board), board);
        EXPECT_EQ(futoshiki.solve(board).solution_count, "1");
        EXPECT_EQ(hardest_hint_to_win(futoshiki, board), difficulty);
    }
    EXPECT_THAT(failure_of([&] { futoshiki.deal({6, 4}, 1); }), HasSubstr("must be square"));
}

TEST(LogicAuthors, BothDigitsOfABrokenSignAreWrong) {
    for (const Cell digits : Size{4, 4}.cells()) {
        logic::Board board = Futoshiki::read_board({"4x4:p,g1zb"});
        board.enter({0, 0}, digits.row + 1);
        board.enter({0, 1}, digits.column + 1);
        const logic::Marking marking{*Futoshiki::rules_for(board), board};
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}})
            EXPECT_EQ(marking.look_of(cell).is_wrong, digits.row >= digits.column) << concat(digits);
    }
}

TEST(LogicAuthors, AClueThatPointsOffTheBoardIsRefusedAsItIsRead) {
    const TextPuzzle futoshiki = through_the_host<Futoshiki>();
    EXPECT_THAT(failure_of([&] { futoshiki.read("4x4:p,j1y"); }), HasSubstr("r1c5 is outside the 4x4 grid"));
    EXPECT_THAT(failure_of([&] { futoshiki.read("4x4:p,zj,y1j"); }), HasSubstr("r5c1 is outside"));
}

TEST(LogicAuthors, AHintRulesOutOnlyWhatLeadsToTheNextDigit) {
    // Row 1's sign settles nothing, and row 4 rises all the way.
    logic::Board board{{4, 4}, Entry::digits};
    for (const Cell cell : {Cell{0, 0}, Cell{3, 0}, Cell{3, 1}, Cell{3, 2}}) board.set_clue(cell, 1);
    for (const Hint<logic::Move>& hint : hints_to_win<Futoshiki>(board)) {
        EXPECT_EQ(hint.moves.at(0).place.cell.row, 3) << hint.sentence;
        if (hint.moves.at(0).action == logic::Move::Action::put) break;
        EXPECT_THAT(hint.sentence, testing::ContainsRegex("cell r4c. must be (less|greater) than r4c., so"));
    }
}

TEST(LogicAuthors, APuzzleOfShadingReadsAPlainGridAndHintsInItsOwnWords) {
    std::string all;
    for (const Hint<logic::Move>& hint : hints_to_win<Hitori>(Hitori::read_board({"1 1 1\n2 3 4\n3 4 2"}))) {
        all += hint.sentence + '\n';
        for (const MarkedArea& area : hint.areas)
            EXPECT_LE(area.box.width * area.box.height, 1) << hint.sentence;
    }
    EXPECT_THAT(all, HasSubstr("so r1c1 is shaded"));
    EXPECT_THAT(all, testing::Not(testing::ContainsRegex("gap|so r.c. has")));
}

} // namespace
} // namespace gridplay::test
