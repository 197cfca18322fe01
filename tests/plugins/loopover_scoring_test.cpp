#include "plugins/loopover/scoring.hpp"

#include <gtest/gtest.h>

namespace gridplay::test {
namespace {

TEST(LoopoverScoring, AfterEachMoveItAgreesWithScoringTheWholeBoard) {
    Rng rng{3};
    for (const Size size : {Size{2, 2}, Size{2, 5}, Size{5, 5}, Size{7, 4}, Size{6, 8}, Size{20, 20}}) {
        SCOPED_TRACE(concat(size));
        const loopover::Scorer scorer{size, 2.2};
        loopover::Board board = loopover::goal(loopover::Board{size});
        loopover::Layer layer = scorer.layer_of(board);
        std::uint32_t parent = 0;
        for (int played = 0; played < 1000; ++played) {
            const auto move = static_cast<std::uint32_t>(rng.below(static_cast<int>(scorer.moves().size())));
            loopover::shift(board, scorer.moves()[move]);
            // Another board goes first, so that the one followed isn't at the start of its lists.
            loopover::Layer next;
            scorer.add(scorer.child_of(layer, {parent, 0}), layer, next);
            scorer.add(scorer.child_of(layer, {parent, move}), layer, next);
            layer = std::move(next);
            parent = 1;

            const loopover::Layer whole = scorer.layer_of(board);
            ASSERT_EQ(layer.ratings.back(), whole.ratings.back());
            ASSERT_TRUE(std::equal(whole.tiles.rbegin(), whole.tiles.rend(), layer.tiles.rbegin()));
            ASSERT_TRUE(std::equal(whole.changes.rbegin(), whole.changes.rend(), layer.changes.rbegin()));
            ASSERT_EQ(whole.ratings.back().score == 0, loopover::is_solved(board));
        }
    }
}

TEST(LoopoverScoring, TwoSwappedTilesCountAgainstABoardAndATurnedLineDoesNot) {
    const loopover::Scorer scorer{{6, 6}, 2.2};
    loopover::Board board = loopover::goal(loopover::Board{Size{6, 6}});
    loopover::shift(board, {2, Direction::left});
    EXPECT_FALSE(scorer.layer_of(board).ratings.back().ends_in_a_swap);
    std::swap(board[0], board[1]);
    EXPECT_TRUE(scorer.layer_of(board).ratings.back().ends_in_a_swap);
}

} // namespace
} // namespace gridplay::test
