#include "core/game/sources.hpp"
#include "core/text/wording.hpp"
#include "tests/support/oversized.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

TEST(Limits, WhatIsPastOneIsRefusedInHalfAGibibyte) {
    const Sandbox sandbox;
    for (const auto& [words, message] : oversized_commands(sandbox)) {
        const Finished finished = run_capped(words);
        SCOPED_TRACE(core::join(words, " "));
        EXPECT_EQ(finished.code, 2);
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_LT(finished.err.size(), 400U);
    }
}

TEST(Limits, TheLargestBoardsAreSolvedAndReplayedInHalfAGibibyte) {
    const Sandbox sandbox;
    for (const auto& [puzzle, side] : {std::pair{"fifteen", "100"}, std::pair{"lights-out", "4096"}}) {
        const Path board =
            sandbox.write("board", run_capped({"new", "-p", puzzle, "--size", side, "--seed", "1"}).out);
        const Finished solved = run_capped({"solve", "-p", puzzle, "--file", board, "--threads", "2"});
        ASSERT_EQ(solved.code, 0) << solved.err;
        const Finished applied =
            run_capped({"apply", "-p", puzzle, "--file", board, "--json", "-"}, solved.out);
        EXPECT_EQ(applied.code, 0) << applied.err;
        EXPECT_NE(applied.out.find("\"won\""), std::string::npos);
    }
}

TEST(Limits, ManyThreadsShareHalfAGibibyte) {
    const Sandbox sandbox;
    for (const char* puzzle : {"fifteen", "sokoban"}) {
        const std::string boards = run_capped({"new", "-p", puzzle, "--seed", "1", "--count", "70"}).out;
        const Finished solved = run_capped({"solve", "-p", puzzle, "--batch", "--threads", "64"}, boards);
        EXPECT_EQ(solved.code, 0) << solved.err;
    }
}

TEST(Limits, AGameOfAHundredThousandMovesIsOpenedUndoneAndResumed) {
    const Sandbox sandbox;
    const TextPuzzle tiles{"fifteen"};
    core::Game game = core::game_from_board(tiles.puzzle(), tiles->parse("0 1 2/3 4 5"));
    for (int move = 0; move < 100'000; ++move) game.play(move % 2 == 0 ? "L" : "R", move);
    Screen{{"--load", sandbox.write("long.json", core::to_json(game.saved(0)))}}.press("Ctrl+Z");
    Screen resumed{{"-p", "fifteen"}};
    EXPECT_EQ(resumed.board(), "1 0 2/3 4 5");
    EXPECT_EQ(resumed.figure("Moves"), "99,999");
}

} // namespace
} // namespace gridplay::test
