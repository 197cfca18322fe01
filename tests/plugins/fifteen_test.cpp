#include "plugins/fifteen/solver/constructive.hpp"
#include "plugins/fifteen/solver/exact_search.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/values/permutation.hpp>

#include <gmock/gmock.h>

#include <numeric>
#include <unordered_map>

namespace gridplay::test {
namespace {

using core::Answer;

const TextPuzzle& tiles() {
    static const TextPuzzle puzzle{"fifteen"};
    return puzzle;
}

/// One character a tile.
using Layout = std::string;

Layout goal_of(Size size) {
    Layout goal(static_cast<std::size_t>(size.area()), '\0');
    std::iota(goal.begin(), goal.end() - 1, '\1');
    return goal;
}

std::string text_of(const Layout& layout, Size size) {
    std::string text;
    for (const Cell cell : size.cells())
        text += concat(cell.column > 0 ? " "
                       : cell.row > 0  ? "/"
                                       : "",
                       int{layout[static_cast<std::size_t>(size.index_of(cell))]});
    return text;
}

/// Breadth-first search out from the goal, with rules of its own.
std::unordered_map<Layout, int> distances(Size size, std::size_t most = SIZE_MAX) {
    std::vector<Layout> queue{goal_of(size)};
    std::unordered_map<Layout, int> found{{queue.front(), 0}};
    for (std::size_t next = 0; next < queue.size() && queue.size() < most; ++next) {
        const std::size_t gap = queue[next].find('\0');
        for (const Cell cell : size.cells()) {
            if (distance(cell, size.cell_at(static_cast<int>(gap))) != 1) continue;
            Layout moved = queue[next];
            std::swap(moved[gap], moved[static_cast<std::size_t>(size.index_of(cell))]);
            if (found.try_emplace(moved, found[queue[next]] + 1).second) queue.push_back(moved);
        }
    }
    return found;
}

fifteen::Board random_board(Size size, Rng& rng) {
    while (true) {
        fifteen::Board board{shuffled(fifteen::Goal::usual(size).tiles(), rng)};
        if (fifteen::is_solvable(board)) return board;
    }
}

TEST(Fifteen, AMoveSaysWhereTheTileGoesAndNothingWraps) {
    EXPECT_EQ(tiles().after("1 2 3/4 0 5/6 7 8", "U"), "1 2 3/4 7 5/6 0 8");
    EXPECT_EQ(tiles().after("1 2 3/4 0 5/6 7 8", "R"), "1 2 3/0 4 5/6 7 8");
    EXPECT_NE(failure_of([] { tiles().after("1 2 0/3 4 5", "L"); }), "");
    EXPECT_NE(failure_of([] { tiles().after("1 2 3/0 4 5", "R"); }), "");
}

TEST(Fifteen, AClickSlidesTheWholeRunAndAnArrowOneTile) {
    const std::string board = "1 2 3/4 5 6/0 7 8";
    EXPECT_EQ(tiles().react(board, {click({2, 2})}).text, "L L");
    EXPECT_EQ(tiles().react(board, {click({0, 0})}).text, "D D");
    EXPECT_EQ(tiles().react(board, {click({1, 2})}).kind, GP_REFUSED);
    EXPECT_EQ(tiles().react(board, {key(Key::left)}).text, "L");
    EXPECT_EQ(tiles().react(board, {key(Key::right)}).kind, GP_REFUSED);
    EXPECT_EQ(tiles().react(board, {hover({2, 2})}).kind, GP_IGNORED);
}

TEST(Fifteen, SolvabilityAgreesWithSearchOnEveryArrangement) {
    for (const Size size : {Size{2, 2}, {3, 2}, {2, 3}, {4, 2}}) {
        const auto reachable = distances(size);
        Layout layout = goal_of(size);
        std::sort(layout.begin(), layout.end());
        do {
            Grid<fifteen::Tile> grid{size};
            for (int index = 0; index < size.area(); ++index)
                grid[index] = static_cast<unsigned char>(layout[static_cast<std::size_t>(index)]);
            ASSERT_EQ(fifteen::is_solvable(fifteen::Board{grid}), reachable.contains(layout))
                << text_of(layout, size);
        } while (std::next_permutation(layout.begin(), layout.end()));
    }
    const Answer answer = tiles().solve("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    EXPECT_EQ(answer.status, Answer::Status::unsolvable);
    EXPECT_THAT(answer.message, testing::HasSubstr("swapping any two tiles"));
}

TEST(Fifteen, TheSolverAgreesWithBreadthFirstSearch) {
    for (const Size size : {Size{2, 2},
                            {3, 2},
                            {2, 3},
                            {2, 4},
                            {3, 3},
                            {5, 2},
                            {2, 6},
                            {4, 3},
                            {3, 4},
                            {4, 4},
                            {5, 3},
                            {5, 5}}) {
        const auto fewest = distances(size, 190'000);
        std::size_t turn = 0;
        for (const auto& [layout, length] : fewest) {
            if (turn++ % (1 + fewest.size() / 400) != 0) continue;
            const Answer answer = tiles().solve(text_of(layout, size));
            ASSERT_TRUE(answer.optimal) << text_of(layout, size) << answer.message;
            ASSERT_EQ(answer.length, length) << text_of(layout, size);
        }
    }
}

TEST(Fifteen, TheTwoExactSearchesAgreeOnDeepBoards) {
    const core::Job job;
    const Job limits{job.abi()};
    Rng rng{4};
    for (const Size size : {Size{4, 3}, {3, 4}, {5, 2}, {2, 5}}) {
        for (int round = 0; round < 4; ++round) {
            const fifteen::Board board = random_board(size, rng);
            const Answer answer = tiles().solve(write_tiles(board.tiles));
            EXPECT_EQ(answer.length,
                      fifteen::search_with_conflicts(board, {1000, UINT64_MAX, limits}).lower_bound);
        }
    }
}

TEST(Fifteen, TheLineSolverSolvesEveryShape) {
    const core::Job job;
    Rng rng{5};
    std::vector<Size> sizes{{100, 2}, {2, 100}, {40, 33}};
    for (const Cell side : Size{7, 7}.cells())
        sizes.insert(sizes.end(), 100, {side.column + 2, side.row + 2});
    for (const Size size : sizes) {
        fifteen::Board board = random_board(size, rng);
        for (const Direction move : fifteen::solve_line_by_line(board, Job{job.abi()}))
            fifteen::slide(board, move);
        ASSERT_TRUE(fifteen::is_solved(board)) << to_text(size);
    }
}

TEST(Fifteen, ShufflesAreUniformOverTheUnsolvedSolvableBoards) {
    const Size size{3, 2};
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 35'900; ++seed) ++counts[tiles().deal(size, seed)];
    double chi_squared = 0;
    for (const auto& [layout, length] : distances(size)) {
        const int count = counts[text_of(layout, size)];
        if (length == 0) {
            EXPECT_EQ(count, 0);
        } else {
            chi_squared += (count - 100) * (count - 100) / 100.0;
        }
    }
    EXPECT_EQ(counts.size(), 360U);
    // With 358 degrees of freedom, chance exceeds this once in a thousand times.
    EXPECT_LT(chi_squared, 447);
}

TEST(Fifteen, AWalkIsNoFartherThanItsLengthAndNeverSolved) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        EXPECT_THAT(tiles().solve(tiles().deal({4, 4}, seed, "shuffle=14")).length,
                    testing::AllOf(testing::Gt(0), testing::Le(14)));
        // Twelve moves round a 2x2 board come back to the start.
        EXPECT_GT(tiles().solve(tiles().deal({2, 2}, seed, "shuffle=12")).length, 0);
    }
}

} // namespace
} // namespace gridplay::test
