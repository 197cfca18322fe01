#include "plugins/lights-out/solver/solution_space.hpp"
#include "plugins/lights-out/solver/walsh.hpp"
#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

#include <set>

namespace gridplay::test {
namespace {

using core::Answer;
using testing::HasSubstr;

const TextPuzzle& lights() {
    static const TextPuzzle puzzle{"lights-out"};
    return puzzle;
}

std::string board_text(Size size, unsigned lit, std::string_view prefix = "") {
    std::string text{prefix};
    for (const Cell cell : size.cells())
        text += concat(cell.column == 0 && cell.row > 0 ? "/" : "", (lit >> size.index_of(cell)) & 1U);
    return text;
}

/// For each board that presses can make, the sizes of all the sets that make it. It uses rules of its own.
std::map<unsigned, std::multiset<int>> every_set_of_presses(Size size, bool wraps) {
    std::vector<unsigned> toggles;
    for (const Cell cell : size.cells()) {
        toggles.push_back(0);
        for (const Cell other : size.cells()) {
            const auto apart = [wraps](int a, int b, int side) {
                return wraps ? std::min(std::abs(a - b), side - std::abs(a - b)) : std::abs(a - b);
            };
            if (apart(cell.row, other.row, size.height) + apart(cell.column, other.column, size.width) <= 1)
                toggles.back() |= 1U << size.index_of(other);
        }
    }
    std::map<unsigned, std::multiset<int>> sets;
    for (unsigned presses = 0; presses < 1U << size.area(); ++presses) {
        unsigned lit = 0;
        for (std::size_t index = 0; index < toggles.size(); ++index)
            lit ^= ((presses >> index) & 1U) != 0 ? toggles[index] : 0;
        sets[lit].insert(std::popcount(presses));
    }
    return sets;
}

TEST(LightsOut, APressTogglesTheCrossAndStopsAtTheEdge) {
    EXPECT_EQ(lights().after("000/000/000", "r2c2"), "010/111/010");
    EXPECT_EQ(lights().after("000/000/000", "r1c3"), "011/001/000");
    EXPECT_EQ(lights().after("wrap:000/000/000", "r1c1"), "wrap:111/100/100");
    EXPECT_EQ(lights().after("wrap:000/000", "r1c1"), "wrap:111/100");
}

TEST(LightsOut, TheSolverAgreesWithBruteForceOnSmallBoards) {
    for (const bool wraps : {false, true}) {
        for (const Size size :
             {Size{1, 1}, {2, 1}, {1, 5}, {2, 2}, {3, 2}, {2, 3}, {3, 3}, {5, 2}, {4, 3}, {3, 5}, {4, 4}}) {
            const auto sets = every_set_of_presses(size, wraps);
            for (unsigned lit = 0; lit<1U << size.area(); lit += size.area()> 12 ? 37 : 1) {
                const std::string board = board_text(size, lit, wraps ? "wrap:" : "");
                const Answer best = lights().solve(board);
                ASSERT_EQ(best.status,
                          sets.contains(lit) ? Answer::Status::solved : Answer::Status::unsolvable)
                    << board;
                if (!best.solved()) continue;
                ASSERT_EQ(best.length, *sets.at(lit).begin()) << board;
                ASSERT_EQ(best.solution_count, concat(sets.at(lit).size())) << board;

                const std::vector<std::string> all = lights().solve(board, {.list = 1000}).all;
                std::vector<int> lengths(all.size());
                std::transform(all.begin(), all.end(), lengths.begin(), [](const std::string& moves) {
                    return std::count(moves.begin(), moves.end(), 'r');
                });
                ASSERT_EQ(lengths, std::vector(sets.at(lit).begin(), sets.at(lit).end())) << board;
                ASSERT_EQ(std::set(all.begin(), all.end()).size(), all.size()) << board;
            }
        }
    }
}

TEST(LightsOut, ChasingAgreesWithEliminationAcrossWordBoundaries) {
    Rng rng{3};
    for (const int width : {5, 11, 17, 23, 63, 64, 65, 127, 128, 129}) {
        for (int height = 1; height <= 11; ++height) {
            lights_out::Board board{lights_out::Lights{{width, height}, 2}};
            for (int press = 0; press < 40; ++press) lights_out::press(board, rng.cell(board.size()));
            if (rng.coin()) board.lights.bits().flip(rng.cell(board.size()));
            const auto chased = lights_out::solve_by_chasing(board.lights.bits());
            const auto eliminated = lights_out::solve_by_elimination(board);
            ASSERT_EQ(chased.has_value(), eliminated.has_value()) << width << 'x' << height;
            if (!chased) continue;
            ASSERT_EQ(chased->nullity, eliminated->nullity);
            for (const Cell cell : chased->solution(rng.next() % (1U << chased->nullity)).cells())
                lights_out::press(board, cell);
            ASSERT_TRUE(lights_out::is_solved(board)) << width << 'x' << height;
        }
    }
}

TEST(LightsOut, BothVectorPathsRankAsCountingEachSolutionDoes) {
    const core::Job job;
    // The second has too many cells for 16-bit lanes.
    for (const Size size : {Size{19, 19}, Size{194, 179}}) {
        const auto space = lights_out::solve_by_chasing(lights_out::all_cells(size));
        const int patterns = std::min(space->nullity, size.width < 100 ? 16 : 8);
        ASSERT_GT(patterns, 0);
        const std::vector<lights_out::BitGrid> quiet = space->first_quiet_patterns(patterns, Job{job.abi()});
        std::vector<lights_out::Candidate> counted;
        lights_out::BitGrid presses = space->presses;
        for (std::uint64_t step = 0; step < 1U << patterns; ++step) {
            if (step > 0) presses ^= quiet[static_cast<std::size_t>(std::countr_zero(step))];
            counted.push_back({presses.count(), step ^ (step >> 1U)});
        }
        std::sort(counted.begin(), counted.end());
        counted.resize(std::min<std::size_t>(counted.size(), 50));
        for (const auto vectors : {lights_out::Vectors::widest, lights_out::Vectors::portable}) {
            EXPECT_EQ(lights_out::rank_solutions(space->presses, quiet, 50, Job{job.abi()}, vectors).best,
                      counted);
        }
    }
}

TEST(LightsOut, TheClassicBoardsMatchTheOeis) {
    // A075464 and A075462.
    for (const auto& [side, fewest, count] :
         {std::tuple{5, 15, "4"}, {9, 25, "256"}, {19, 141, "65536"}, {30, 376, "1048576"}}) {
        const Answer answer = lights().solve(lights().deal({side, side}, 0, "start=all-on"));
        EXPECT_EQ(answer.length, fewest);
        EXPECT_EQ(answer.solution_count, count);
        EXPECT_EQ(concat(answer.nodes), count);
    }
}

TEST(LightsOut, WithTooManySolutionsItFindsAShortOneButClaimsNoProof) {
    const std::string board = lights().deal({79, 79}, 1, "presses=12");
    const Answer answer = lights().solve(board, {});
    EXPECT_EQ(answer.solution_count, "18446744073709551616");
    EXPECT_EQ(answer.length, 12);
    EXPECT_FALSE(answer.optimal);
    EXPECT_EQ(lights().solve(board, {.optimal = true}).status, Answer::Status::gave_up);
}

TEST(LightsOut, EveryDealIsSolvableAndNotSolved) {
    for (const std::string shape : {"shape=cross", "shape=wrap", "shape=random"}) {
        for (const Size size : {Size{1, 1}, {1, 2}, {2, 2}, {4, 4}, {5, 5}, {7, 3}}) {
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                EXPECT_GT(lights().solve(lights().deal(size, seed, shape)).length, 0);
                EXPECT_GT(lights().solve(lights().deal(size, seed, shape + " start=all-on")).length, 0);
                const int presses = std::min(size.area(), 3);
                EXPECT_THAT(
                    lights().solve(lights().deal(size, seed, concat(shape, " presses=", presses))).length,
                    testing::AllOf(testing::Gt(0), testing::Le(presses)));
            }
        }
    }
    EXPECT_THAT(failure_of([] { lights().deal({3, 3}, 0, "presses=10"); }), HasSubstr("from 1 to 9"));
    EXPECT_THAT(failure_of([] { lights().deal({33, 3}, 0, "shape=wrap"); }), HasSubstr("32x32"));
}

TEST(LightsOut, ReadsAndWritesFlipIds) {
    EXPECT_EQ(lights().read("3x2:d3a6665cb,70"), "011/100");
    // The first cell toggles both lights, and the second only its own.
    EXPECT_EQ(lights().after("2x1:d,0", "r1c1"), "2x1:d,c");
    EXPECT_EQ(lights().solve("2x1:D,8").moves, "r1c1 r1c2");
    EXPECT_THAT(failure_of([] { lights().read("3x2:d3a6665c,70"); }),
                HasSubstr("matrix has 8 digits where its size needs 9"));
    EXPECT_THAT(failure_of([] { lights().read("3x2:d3a6665cb,7z"); }), HasSubstr("'z' at digit 2"));
}

TEST(LightsOut, EachLevelHasAParOneAboveTheLast) {
    const std::vector<Level> levels = lights()->levels();
    ASSERT_EQ(levels.size(), 60U);
    for (std::size_t index = 0; index < levels.size(); ++index)
        EXPECT_EQ(lights().solve(levels[index].board).length, static_cast<std::int64_t>(index + 1));
}

} // namespace
} // namespace gridplay::test
