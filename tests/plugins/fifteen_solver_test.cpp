// The parts of the 15-puzzle's solver that are there for speed.

#include "plugins/fifteen/solver/pattern_beam.hpp"
#include "plugins/fifteen/solver/reorderer.hpp"
#include "plugins/fifteen/solver/table_cache.hpp"
#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/values/permutation.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <numeric>

namespace gridplay::test {
namespace {

namespace fs = std::filesystem;

std::uint64_t nodes_for_ten_boards(std::string_view options) {
    const TextPuzzle tiles{"fifteen"};
    std::uint64_t nodes = 0;
    std::int64_t moves = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const core::Answer answer = tiles.solve(tiles.deal({4, 4}, seed), {.optimal = true}, options);
        nodes += answer.nodes;
        moves += answer.length;
    }
    EXPECT_EQ(moves, 531);
    return nodes;
}

TEST(FifteenSolver, ReorderingManySetsAtOnceAgreesWithMovingEachBit) {
    using Bits = std::vector<std::uint64_t>;
    Rng rng{7};
    for (const std::size_t size : {1U, 24U, 64U, 120U, 720U}) {
        std::vector<std::uint16_t> reordering(size);
        std::iota(reordering.begin(), reordering.end(), 0);
        rng.shuffle(reordering);
        // Two full batches and part of a third, with targets that are shared.
        std::vector<Bits> sources(150, Bits((size + 63) / 64));
        std::vector<Bits> targets(100, sources.front());
        std::vector<Bits> expected = targets;
        fifteen::Reorderer reorderer{reordering};
        for (std::size_t set = 0; set < sources.size(); ++set) {
            const std::size_t target = set % targets.size();
            for (std::size_t bit = 0; bit < size; ++bit) {
                if (rng.below(3) != 0) continue;
                sources[set][bit / 64] |= std::uint64_t{1} << (bit % 64);
                expected[target][reordering[bit] / 64] |= std::uint64_t{1} << (reordering[bit] % 64);
            }
            reorderer.add(sources[set].data(), targets[target].data());
        }
        reorderer.finish();
        EXPECT_EQ(targets, expected) << size;
    }
}

TEST(FifteenSolver, ExpandsTheSameNodesOnAnyMachine) {
    EXPECT_EQ(nodes_for_ten_boards("tables=small"), 932416U);
}

TEST(FifteenSolver, TwoProcessesShareOneBuildOfTheLargeTablesAfterOneWasInterrupted) {
    const Sandbox sandbox;
    const Path folder = sandbox / "cache/gridplay/fifteen";
    const std::vector<std::string> solve{
        program,     "solve",    "-p",           "fifteen",
        "--optimal", "--option", "tables=large", TextPuzzle{"fifteen"}.deal({4, 4}, 0)};
    Process interrupted{solve};
    ASSERT_TRUE(eventually([&] { return fs::exists(folder); }));
    interrupted.signal(SIGINT);
    EXPECT_EQ(interrupted.wait().code, 128 + SIGINT);

    Process first{solve};
    const Finished second = run(solve);
    EXPECT_EQ(second.code, 0);
    EXPECT_EQ(first.wait().out, second.out);
    EXPECT_EQ(nodes_for_ten_boards("tables=large"), 123879U);
}

class TableCache : public testing::Test {
protected:
    /// The table's bytes, and whether it had to be built.
    static std::pair<std::string, bool> table_from(const Path& folder) {
        const core::Job job{{.cache_folder = folder}};
        bool built = false;
        const fifteen::PatternTable table =
            fifteen::cached_table({4, 4}, {1, 2, 3, 4, 5}, 15, Job{job.abi()}, [&](double) { built = true; });
        return {{reinterpret_cast<const char*>(table.bits().data()), table.bits().bytes()}, built};
    }

    Sandbox sandbox;
    Path file = sandbox / "tables/4x4-1-2-3-4-5.table";
};

TEST_F(TableCache, IsBuiltOnceAndRebuiltIfDamagedInAnyWay) {
    const std::string table = table_from(sandbox / "tables").first;
    EXPECT_TRUE(table_from(sandbox / "tables") == std::pair(table, false));

    const std::string whole = read_bytes(file);
    const auto flipped = [&](std::size_t at) {
        return std::string{whole}.replace(at, 1, 1, static_cast<char>(whole[at] ^ 1));
    };
    for (const std::string& damaged : {flipped(whole.size() / 2), flipped(whole.size() - 16),
                                       whole.substr(0, 5000), whole + "more", std::string{}}) {
        sandbox.write(file, damaged);
        sandbox.write(file.string() + ".part", "left by a process that was killed");
        EXPECT_TRUE(table_from(sandbox / "tables") == std::pair(table, true));
        EXPECT_TRUE(read_bytes(file) == whole);
    }
}

TEST_F(TableCache, AFolderThatCannotBeWrittenOnlyCostsTheBuild) {
    EXPECT_TRUE(table_from(sandbox.write("a-file", "") / "tables") == table_from(sandbox / "tables"));
}

TEST(FifteenSolver, TheBeamOverTablesSolvesSquareAndOblongBoards) {
    const core::Job job;
    for (const Size size : {Size{3, 3}, Size{5, 2}}) {
        std::vector<fifteen::PatternTable> tables;
        for (const std::vector<Tile>& group :
             {std::vector<Tile>{1, 2, 3, 4},
              size.width == 3 ? std::vector<Tile>{5, 6, 7, 8} : std::vector<Tile>{5, 6, 7, 8, 9}}) {
            tables.emplace_back(fifteen::PatternIndex{size, static_cast<int>(group.size())}, group,
                                size.area() - 1, [](double) {});
        }
        fifteen::Board board = fifteen::solved_board(fifteen::Goal::usual(size));
        Rng rng{9};
        for (int step = 0; step < 301; ++step) fifteen::slide(board, rng.pick(fifteen::legal_moves(board)));
        const std::array sides{fifteen::Side{board, tables, false}};
        for (const Direction move :
             fifteen::beam_with_patterns(board, sides, {.most_moves = 200}, Job{job.abi()}).moves)
            fifteen::slide(board, move);
        EXPECT_TRUE(fifteen::is_solved(board)) << to_text(size);
    }
}

TEST(FifteenSolver, BeamSearchSolvesEveryShapeWithAnyTimeToSpareAndUndoesNoMove) {
    const core::Job job;
    Rng rng{8};
    for (const Size size : {Size{2, 2}, {3, 3}, {2, 12}, {11, 3}, {5, 5}, {7, 7}, {6, 9}, {12, 12}}) {
        for (const fifteen::Approach approach : {fifteen::Approach{16, 2}, fifteen::Approach{64, 1.6}}) {
            for (const double seconds : {0.0, 0.002, 0.03}) {
                fifteen::Board board = fifteen::solved_board(fifteen::Goal::usual(size));
                do {
                    board = fifteen::Board{shuffled(board.tiles, rng)};
                } while (!fifteen::is_solvable(board));
                std::optional<Direction> last_move;
                for (const Direction move :
                     fifteen::improve(board, approach, seconds, Job{job.abi()}).moves) {
                    ASSERT_FALSE(last_move == opposite(move)) << "a move is undone at " << to_text(size);
                    fifteen::slide(board, move);
                    last_move = move;
                }
                ASSERT_TRUE(fifteen::is_solved(board)) << to_text(size);
            }
        }
    }
}

} // namespace
} // namespace gridplay::test
