// The 15-puzzle with other goals, and its other notations.

#include "tests/support/puzzles.hpp"

#include <gridplay/drawing/numbered_tiles.hpp>
#include <gridplay/values/permutation.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

std::string any_goal(Size size, Cell gap, Rng& rng) {
    Grid<Tile> tiles{size};
    for (int index = 0; index < size.area(); ++index) tiles[index] = static_cast<Tile>(index);
    tiles = shuffled(tiles, rng);
    std::swap(tiles[tiles.find(0).value()], tiles[gap]);
    return write_tiles(tiles);
}

TEST(FifteenGoals, TheNamedOnesAreWhatTheTextbooksSay) {
    const TextPuzzle tiles{"fifteen"};
    const auto goal_of = [&](const char* board) { return tiles->format(tiles->goal(tiles->parse(board))); };
    EXPECT_EQ(goal_of("goal=first:1 2 3/4 5 6/7 8 0"), "goal=first:0 1 2/3 4 5/6 7 8");
    EXPECT_EQ(goal_of("goal=snail:1 2 3 4/5 6 7 8/9 10 11 0"), "goal=snail:1 2 3 4/10 11 0 5/9 8 7 6");
    EXPECT_EQ(tiles.solve(tiles.read_with("2 8 3/1 6 4/7 0 5", {{"goal", "snail"}})).length, 5);
    EXPECT_EQ(tiles.read_with("1 2/0 3", {{"goal", "1,2,3,0"}}), "1 2/0 3");
    EXPECT_THAT(failure_of([&] {
                    tiles.read_with("goal=first:1 2/0 3", {{"goal", "last"}});
                }),
                HasSubstr("the board says goal='first'"));
    EXPECT_THAT(failure_of([&] {
                    tiles.deal({4, 4}, 1, "goal=1,2/3,0");
                }),
                HasSubstr("in the goal, the board is 2x2"));
}

TEST(FifteenGoals, UnsolvableNamesTheGoalAndAnotherThatCanBeReached) {
    EXPECT_THAT(TextPuzzle{"fifteen"}.solve("2 8 3/1 6 4/7 0 5").message,
                testing::AllOf(HasSubstr("the usual goal"), HasSubstr("goal=snail")));
}

TEST(FifteenGoals, TheSolverAgreesWithBreadthFirstSearchWhereverTheGapEnds) {
    const TextPuzzle tiles{"fifteen"};
    Rng rng{21};
    for (const Size size : {Size{3, 2}, {3, 3}, {2, 4}, {4, 3}, {5, 4}}) {
        for (const Cell gap : size.cells()) {
            const std::string goal = any_goal(size, gap, rng);
            // A far board first, so that the tables are built and the near ones use them too.
            if (size.area() <= 12)
                tiles.solve(tiles.deal(
                    size, 1, "goal=" + [](std::string text) {
                        std::replace(text.begin(), text.end(), ' ', ',');
                        return text;
                    }(goal)));
            std::size_t turn = 0;
            for (const auto& [board, fewest] :
                 distances_from(tiles, tiles.read_with(goal, {{"goal", goal}}), 1500)) {
                if (turn++ % 60 == 0) {
                    ASSERT_EQ(tiles.solve(board).length, fewest) << board;
                }
            }
        }
    }
}

TEST(FifteenGoals, TheWayThereIsAsLongAsTheWayBack) {
    const TextPuzzle tiles{"fifteen"};
    const std::string usual = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const std::string far = tiles.deal({4, 4}, seed, "shuffle=70");
        EXPECT_EQ(tiles.solve(tiles.read_with(usual, {{"goal", far}})).length, tiles.solve(far).length)
            << far;
    }
}

TEST(FifteenGoals, LargeBoardsReachAnyGoal) {
    const TextPuzzle tiles{"fifteen"};
    for (const Size size : {Size{7, 7}, {12, 5}, {2, 14}}) {
        for (const char* goal : {"goal=first", "goal=snail"})
            EXPECT_TRUE(tiles.solve(tiles.deal(size, 3, goal), {.time_limit = 0.2}).solved()) << goal;
    }
}

TEST(FifteenGoals, ThreadsFindTheSameLengths) {
    const TextPuzzle tiles{"fifteen"};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const std::string board = tiles.deal({4, 4}, seed);
        core::Job job{{.threads = 3}};
        EXPECT_EQ(core::solve(*tiles.puzzle(), tiles->parse(board), tiles.options(""), {.optimal = true}, job)
                      .length,
                  tiles.solve(board).length);
    }
}

TEST(FifteenNotations, EachIsReadAndWrittenAndNamedWhenItWouldBeLegal) {
    const TextPuzzle tiles{"fifteen"};
    const core::State board = tiles->parse("1 2 3/0 5 6/4 7 8");
    for (const auto& [notation, moves] :
         {std::pair{"tile", "U L L"}, {"gap", "D R R"}, {"numbers", "4 7 8"}}) {
        const core::OptionTexts given{{"notation", notation}};
        EXPECT_EQ(tiles->write_typed_moves(board, "U L L", given), moves);
        EXPECT_TRUE(tiles->is_won(tiles->apply(board, tiles->read_typed_moves(board, moves, given)).state));
    }
    EXPECT_THAT(failure_of([&] { tiles->read_typed_moves(board, "D R R", {}); }), HasSubstr("notation=gap"));
    EXPECT_THAT(failure_of([&] { tiles->read_typed_moves(board, "4 7 8", {}); }),
                HasSubstr("notation=numbers"));
    EXPECT_EQ(failure_of([&] {
                  tiles->read_typed_moves(board, "4 8", {{"notation", "numbers"}});
              }),
              "move 2, '8': tile 8 is not beside the gap");
}

} // namespace
} // namespace gridplay::test
