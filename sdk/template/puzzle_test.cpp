#include "puzzle.hpp"

#include <gridplay/testing.hpp>

using puzzle::Puzzle;

TEST(Plugin, PassesTheChecks) {
    EXPECT_TRUE(gridplay::passes_checks());
}

TEST(Rules, ABlockTurnsClockwise) {
    Puzzle::Board board = Puzzle::read_board({"ABC/DEF"});
    Puzzle::move(board, {0, 0});
    EXPECT_EQ(Puzzle::write_board(board), "DAC/EBF");
}
