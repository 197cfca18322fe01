#include "core/solving/hint.hpp"
#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

#include <set>

namespace gridplay::test {
namespace {

enum class Pace : std::uint8_t { whole_hints, first_moves };

core::HintText method_hint(const TextPuzzle& puzzle, const core::State& board) {
    core::Job job;
    return core::own_hint(*puzzle.puzzle(), board, puzzle.options("hints=method"), job);
}

std::string method_sentence(const TextPuzzle& puzzle, std::string_view board) {
    return method_hint(puzzle, puzzle->parse(board)).sentence;
}

/// A hint depends on the position alone, so one that is met twice would be met for ever.
testing::AssertionResult method_wins(const TextPuzzle& puzzle, const std::string& start, Pace pace) {
    std::set<std::string> seen;
    for (std::string board = start; !puzzle->is_won(puzzle->parse(board));) {
        if (!seen.insert(board).second) return testing::AssertionFailure() << "hints come back to " << board;
        const core::HintText hint = method_hint(puzzle, puzzle->parse(board));
        if (hint.moves.empty() || hint.sentence.empty() || hint.technique.empty() || hint.marks.empty())
            return testing::AssertionFailure() << "a part of the hint is missing for " << board;
        const std::string first_move = hint.moves.substr(0, hint.moves.find(' '));
        board = puzzle.after(board, pace == Pace::whole_hints ? hint.moves : first_move);
    }
    return testing::AssertionSuccess();
}

void expect_method_wins_deals(const TextPuzzle& puzzle, Size size, std::string_view options = "") {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const std::string board = puzzle.deal(size, seed, options);
        EXPECT_TRUE(method_wins(puzzle, board, Pace::whole_hints));
        EXPECT_TRUE(method_wins(puzzle, board, Pace::first_moves));
    }
}

constexpr std::array method_sizes{Size{2, 2}, Size{3, 2}, Size{2, 3}, Size{3, 3}, Size{4, 3}, Size{3, 4},
                                  Size{4, 4}, Size{2, 6}, Size{7, 2}, Size{5, 4}, Size{5, 5}};

TEST(MethodHints, WinTheFifteenPuzzleWithEachNamedGoal) {
    const TextPuzzle puzzle{"fifteen"};
    for (const Size size : method_sizes) {
        for (const std::string_view goal : {"goal=last", "goal=first", "goal=snail"})
            expect_method_wins_deals(puzzle, size, goal);
    }
}

TEST(MethodHints, WinTheFifteenPuzzleWithAGoalOfThePlayersOwn) {
    const TextPuzzle puzzle{"fifteen"};
    for (const Size size : method_sizes) {
        // Any deal can be slid to any other, and their gaps fall anywhere.
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const std::string board =
                concat("goal=", puzzle.deal(size, seed), ':', puzzle.deal(size, seed + 4));
            EXPECT_TRUE(method_wins(puzzle, board, Pace::whole_hints));
            EXPECT_TRUE(method_wins(puzzle, board, Pace::first_moves));
        }
    }
}

TEST(MethodHints, WinLoopover) {
    const TextPuzzle puzzle{"loopover"};
    for (const Size size : method_sizes) expect_method_wins_deals(puzzle, size);
}

TEST(MethodHints, MendTwoSwappedTilesInLoopover) {
    const TextPuzzle puzzle{"loopover"};
    const std::string even_rows = "1 2 3 4/5 6 7 8/9 10 12 11";
    EXPECT_EQ(method_hint(puzzle, puzzle->parse(even_rows)).technique, "parity fix");
    EXPECT_TRUE(method_wins(puzzle, even_rows, Pace::first_moves));
    EXPECT_TRUE(method_wins(puzzle, "1 2 3/4 5 6/7 8 9/10 12 11", Pace::first_moves));
    EXPECT_TRUE(method_wins(puzzle, "1 2 3/4 6 5", Pace::first_moves));
}

TEST(MethodHints, NameTheTilesOfTheGoalInPlay) {
    const TextPuzzle puzzle{"fifteen"};
    EXPECT_EQ(method_sentence(puzzle, "1 3 4 8/5 2 6 0/9 10 7 11"), "bring 2 home, without disturbing 1");
    EXPECT_THAT(method_sentence(puzzle, "goal=first:3 1 2/6 4 5/0 7 8"),
                testing::StartsWith("start row 3: bring 6 home"));
    EXPECT_EQ(method_sentence(puzzle, "goal=snail:1 2 3/8 4 0/7 6 5"), "slide 4 home to finish");
}

TEST(MethodHints, AreLeftToTheSolverUnlessAskedForAndSolvable) {
    const TextPuzzle sliding{"fifteen"};
    const TextPuzzle wrapping{"loopover"};
    EXPECT_TRUE(method_hint(sliding, sliding->parse("2 1 3/4 5 6/7 8 0")).is_empty());
    EXPECT_TRUE(method_hint(wrapping, wrapping->parse("2 1 3/4 5 6/7 8 9")).is_empty());
    for (const TextPuzzle& puzzle : {sliding, wrapping}) {
        core::Job job;
        const core::State board = puzzle->parse(puzzle.deal({4, 4}, 1));
        EXPECT_TRUE(core::own_hint(*puzzle.puzzle(), board, puzzle.options(""), job).is_empty());
    }
}

} // namespace
} // namespace gridplay::test
