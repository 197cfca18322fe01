// Lights Out with other shapes, states, holes and goals.

#include "core/solving/hint.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/values/grid.hpp>
#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

#include <cmath>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

TEST(LightsOutVariants, EachShapeChangesTheLightsThatItSays) {
    const TextPuzzle lights{"lights-out"};
    EXPECT_EQ(lights.after("shape=diagonal:000/000/000", "r2c2"), "shape=diagonal:101/010/101");
    EXPECT_EQ(lights.after("shape=block:000/000/000", "r1c1"), "shape=block:110/110/000");
    EXPECT_EQ(lights.after("shape=lines:0~0/000/000", "r1c1"), "shape=lines:1~1/100/100");
    EXPECT_EQ(lights.after("states=3:012", "r1c2"), "states=3:120");
    EXPECT_THAT(failure_of([&] { lights.after("0~0", "r1c2"); }), HasSubstr("hole"));
    EXPECT_THAT(failure_of([&] { lights.read("012/000"); }), HasSubstr("states=N"));
    EXPECT_THAT(failure_of([&] {
                    lights.read_with("states=3:012", {{"states", "4"}});
                }),
                HasSubstr("the board says states"));
    EXPECT_THAT(failure_of([&] { lights.read("states=3:goal=on:012"); }), HasSubstr("two states"));
}

TEST(LightsOutVariants, EveryOneAgreesWithExhaustiveSearch) {
    const TextPuzzle lights{"lights-out"};
    Rng rng{31};
    for (const char* shape : {"cross", "wrap", "diagonal", "block", "lines"}) {
        for (const auto& kind :
             {std::pair{2, Size{4, 3}}, {3, {3, 2}}, {4, {3, 2}}, {4, {2, 2}}, {4, {5, 1}}, {5, {2, 2}}}) {
            const int states = kind.first;
            const Size size = kind.second;
            const Cell hole = rng.coin() ? rng.cell(size) : Cell{-1, -1};
            const auto anything = [&] {
                Grid<char> cells{size};
                for (const Cell cell : size.cells())
                    cells[cell] = cell == hole ? '~' : static_cast<char>('0' + rng.below(states));
                return write_grid(cells, std::identity{});
            };
            const std::string goal = anything();
            const core::OptionTexts rules{{"shape", shape}, {"states", concat(states)}, {"goal", goal}};
            const auto fewest = distances_from(lights, lights.read_with(goal, rules), SIZE_MAX, states - 1);
            const auto boards =
                static_cast<std::size_t>(std::pow(states, size.area() - (hole.row < 0 ? 0 : 1)));
            for (int trial = 0; trial < 40; ++trial) {
                const std::string board =
                    trial % 2 == 0
                        ? lights.read_with(anything(), rules)
                        : std::next(fewest.begin(), rng.below(static_cast<int>(fewest.size())))->first;
                const core::Answer answer = lights.solve(
                    board, {.optimal = true, .list = trial % 4 == 1 ? std::optional{1000U} : std::nullopt});
                ASSERT_EQ(answer.solved(), fewest.contains(board)) << board;
                if (!answer.solved()) continue;
                ASSERT_EQ(answer.length, fewest.at(board)) << board;
                ASSERT_EQ(answer.solution_count, concat(boards / fewest.size())) << board;
                if (trial % 4 == 1) {
                    ASSERT_EQ(concat(answer.all.size()), answer.solution_count) << board;
                }
            }
        }
    }
}

TEST(LightsOutVariants, TheLargestAreDealtSolvedAndCounted) {
    const TextPuzzle lights{"lights-out"};
    for (const char* options : {"shape=block", "shape=lines states=3", "shape=block states=4",
                                "states=5 holes=100", "shape=random states=3", "shape=random goal=on"}) {
        const std::string board = lights.deal({32, 32}, 1, options);
        EXPECT_EQ(lights.read(board), board);
        const core::Answer answer = lights.solve(board, {});
        EXPECT_TRUE(answer.solved()) << options << answer.message;
        EXPECT_NE(answer.solution_count, "");
    }
    EXPECT_EQ(lights.solve(lights.deal({32, 32}, 1, "shape=block presses=3")).length, 3);
}

TEST(LightsOutVariants, FollowingTheChaseHintsWins) {
    const TextPuzzle lights{"lights-out"};
    const core::OptionValues options = lights.options("hints=chase");
    core::Job job;
    const auto hint_for = [&](const core::State& board) {
        return core::own_hint(*lights.puzzle(), board, options, job);
    };
    EXPECT_THAT(hint_for(lights->parse("00000/00000/00000/00000/10001")).sentence,
                HasSubstr("calls for columns 1 and 2"));
    for (int side = 2; side <= 9; ++side) {
        core::State board = lights->parse(lights.deal({side, side}, 5));
        for (int hints = 0; hints < 2 * side && !lights->is_won(board); ++hints)
            board = lights->apply(board, hint_for(board).moves).state;
        EXPECT_TRUE(lights->is_won(board)) << side;
    }
}

} // namespace
} // namespace gridplay::test
