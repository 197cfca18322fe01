#include "tests/support/puzzles.hpp"

#include <gridplay/gridplay.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

TEST(Rng, GivesThePublishedSplitMix64Sequence) {
    Rng rng{1234567};
    for (const std::uint64_t expected : {6457827717110365317U, 3203168211198807973U, 9817491932198370423U})
        EXPECT_EQ(rng.next(), expected);
}

TEST(Rng, ShufflesIntoEveryOrderEquallyOften) {
    std::map<std::string, int> counts;
    Rng rng{1};
    for (int round = 0; round < 24'000; ++round) {
        std::string letters = "abcd";
        rng.shuffle(letters);
        ++counts[letters];
    }
    ASSERT_EQ(counts.size(), 24U);
    for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 130) << order;
}

TEST(Permutation, ParityAgreesWithCountingInversions) {
    std::array order{0, 1, 2, 3, 4, 5};
    do {
        std::ptrdiff_t inversions = 0;
        for (auto* at = order.begin(); at != order.end(); ++at)
            inversions += std::count_if(at, order.end(), [at](int later) { return later < *at; });
        ASSERT_EQ(is_odd_permutation(6, [&](int index) { return order[static_cast<std::size_t>(index)]; }),
                  inversions % 2 == 1);
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST(Cursor, TheFirstKeyOnlyShowsItAndItStopsAtAnEdge) {
    Cursor cursor;
    EXPECT_EQ(cursor.follow(key(Key::enter), {2, 2}), std::nullopt);
    for (const Key pressed : {Key::right, Key::right, Key::up}) cursor.follow(key(pressed), {2, 2});
    EXPECT_EQ(cursor.follow(key(Key::space), {2, 2}), (Cell{0, 1}));
    EXPECT_EQ(cursor.follow(click({1, 0}), {2, 2}), (Cell{1, 0}));
    EXPECT_EQ(cursor.keyboard_cell(), std::nullopt);
    EXPECT_EQ(cursor.follow(click({2, 0}), {2, 2}), std::nullopt);
}

TEST(Moves, CaseSpacesAndCommasDoNotMatter) {
    const TextPuzzle fifteen{"fifteen"};
    for (const char* moves : {"LLU", "l2u", " L, l ;\r\nU\n"})
        EXPECT_TRUE(fifteen.wins("1 2 3/0 4 5/7 8 6", moves)) << moves;
    EXPECT_TRUE(TextPuzzle{"lights-out"}.wins("11/11", "R1C1,r1c2\tr2c1r2C2"));
}

TEST(Moves, AWrongOneIsNamedByItsPosition) {
    const auto failure = [](std::string_view id, std::string_view board, std::string_view moves) {
        return failure_of([&] { TextPuzzle{id}.after(board, moves); });
    };
    EXPECT_EQ(failure("fifteen", "1 2/0 3", "L R Q2 L"), "move 3, 'Q2': expected U, D, L or R");
    EXPECT_THAT(failure("fifteen", "1 2/0 3", "D L2"), HasSubstr("move 3, 'L2': no tile can slide left"));
    EXPECT_THAT(failure("fifteen", "1 2/0 3", "U99999999999"), HasSubstr("at most 16777216"));
    EXPECT_THAT(failure("fifteen", "1 2/0 3", "L0"), HasSubstr("at least 1"));
    EXPECT_EQ(failure("lights-out", "11/11", "r1c1 r3c1"), "move 2, 'r3c1': that cell is off the 2x2 board");
    EXPECT_THAT(failure("lights-out", "11/11", "r1"), HasSubstr("such as r2c3"));
}

} // namespace
} // namespace gridplay::test
