#include "sdk/template/puzzle.hpp"
#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using core::Answer;

/// The template's puzzle with a lower bound: a turn moves four tiles one step each.
struct Estimated : puzzle::Puzzle {
    static int estimate(const Board& board) {
        int steps = 0;
        for (const Cell cell : board.cells())
            steps += distance(cell, board.size().cell_at(board[cell] - 'A'));
        return steps / 4;
    }
};

/// Turning the left block costs five, and the right one nothing.
struct Weighted : puzzle::Puzzle {
    static int cost(Cell corner) { return corner.column == 0 ? 5 : 0; }
};

template <typename Puzzle>
TextPuzzle loaded() {
    return TextPuzzle{std::make_shared<const core::Puzzle>(plugin_table<Puzzle>())};
}

/// Relaxes every move until nothing improves: slow, and nothing like the search under test.
template <typename Puzzle>
std::map<std::string, int> cheapest_from_each_board() {
    std::map<std::string, int> cheapest{{"ABC/DEF", 0}};
    for (bool improved = true; std::exchange(improved, false);) {
        for (const auto& [text, cost] : cheapest) {
            for (const Cell corner : {Cell{0, 0}, Cell{0, 1}}) {
                Grid<char> before = Puzzle::read_board({text});
                for (int turn = 0; turn < 3; ++turn) Puzzle::move(before, corner);
                int& known = cheapest.try_emplace(write_grid(before), INT_MAX).first->second;
                const int offered = cost + cost_of<Puzzle>(corner);
                improved = improved || offered < known;
                known = std::min(known, offered);
            }
        }
    }
    return cheapest;
}

template <typename Puzzle>
void expect_exact_on_every_board() {
    const std::map<std::string, int> cheapest = cheapest_from_each_board<Puzzle>();
    const TextPuzzle turns = loaded<Puzzle>();
    std::string letters = "ABCDEF";
    do {
        const std::string board = concat(letters.substr(0, 3), '/', letters.substr(3));
        const Answer answer = turns.solve(board);
        ASSERT_EQ(answer.status,
                  cheapest.contains(board) ? Answer::Status::solved : Answer::Status::unsolvable)
            << board;
        ASSERT_EQ(answer.length, answer.solved() ? cheapest.at(board) : 0) << board;
    } while (std::next_permutation(letters.begin(), letters.end()));
}

TEST(Search, IsExactWithAndWithoutAnEstimateOrCosts) {
    expect_exact_on_every_board<puzzle::Puzzle>();
    expect_exact_on_every_board<Estimated>();
    expect_exact_on_every_board<Weighted>();
}

TEST(Search, AnEstimateSavesWork) {
    const std::string board = loaded<Estimated>().deal({4, 4}, 1);
    EXPECT_LT(10 * loaded<Estimated>().solve(board).nodes, loaded<puzzle::Puzzle>().solve(board).nodes);
}

TEST(Search, GivesUpHonestlyAtEitherBudget) {
    const TextPuzzle turns = loaded<puzzle::Puzzle>();
    const std::string far = "PONM/LKJI/HGFE/DCBA";
    const Answer hurried = turns.solve(far, {.time_limit = 0.05});
    EXPECT_EQ(hurried.status, Answer::Status::gave_up);
    EXPECT_THAT(hurried.message, testing::HasSubstr("time ran out"));

    core::Job small{{.memory_bytes = 1 << 20}};
    const Answer cramped =
        core::solve(*turns.puzzle(), turns->parse(far), turns.options(""), {.optimal = true}, small);
    EXPECT_EQ(cramped.status, Answer::Status::gave_up);
    EXPECT_THAT(cramped.message, testing::HasSubstr("out of memory"));
}

TEST(DefaultInput, TurnsAnIllegalClickIntoARefusalWithTheReason) {
    const TextPuzzle turns = loaded<puzzle::Puzzle>();
    EXPECT_EQ(turns.react("DAC/EBF", {click({0, 1})}).text, "r1c2");
    const core::Reaction refused = turns.react("DAC/EBF", {click({1, 2})});
    EXPECT_EQ(refused.kind, GP_REFUSED);
    EXPECT_EQ(refused.text, "no block of four starts there");
}

} // namespace
} // namespace gridplay::test
