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

struct Keyed : puzzle::Puzzle {
    static std::uint64_t search_key(const Board& board) {
        std::uint64_t key = 0;
        for (const Cell cell : board.cells()) key = key * 16 + static_cast<std::uint64_t>(board[cell] - 'A');
        return key;
    }
};

struct Hinting : puzzle::Puzzle {
    static Hint<Cell> hint(const Board& /*board*/, const Task& /*task*/) { return {{}, "think"}; }
};

struct HintingAndSearching : Hinting {
    static constexpr bool solves_by_search = true;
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
    expect_exact_on_every_board<Keyed>();
}

TEST(Search, APuzzleWithHintsGetsItOnlyByAsking) {
    EXPECT_FALSE(loaded<Hinting>()->abilities().solves());
    EXPECT_EQ(loaded<HintingAndSearching>().solve("DAC/EBF").length, 3);
}

TEST(Search, AsAValueAgreesWithTheOracle) {
    const core::Job host;
    const Job job{host.abi()};
    const std::map<std::string, int> cheapest = cheapest_from_each_board<puzzle::Puzzle>();
    for (const auto& [text, cost] : cheapest)
        ASSERT_EQ(std::ssize(shortest_path<Keyed>(Keyed::read_board({text}), job).value()), cost) << text;
    EXPECT_FALSE(shortest_path<Keyed>(Keyed::read_board({"BAC/DEF"}), job));

    const std::map<std::string, int> distances = distances_from(loaded<Keyed>(), "ABC/DEF");
    const auto by_distance = explore<puzzle::Puzzle>({Keyed::read_board({"ABC/DEF"})}, job);
    std::map<std::string, int> found;
    for (std::size_t moves = 0; moves < by_distance.size(); ++moves) {
        for (const Grid<char>& board : by_distance[moves]) found[write_grid(board)] = static_cast<int>(moves);
    }
    EXPECT_EQ(found, distances);
    EXPECT_EQ(explore<Keyed>({Keyed::read_board({"ABC/DEF"})}, job, 3).size(), 2U);
}

TEST(Search, PlaysMovesAgainWhenThereIsNoRoomForBoards) {
    const TextPuzzle turns = loaded<puzzle::Puzzle>();
    const core::State board = turns->parse(turns.deal({4, 4}, 1));
    const auto length_within = [&](std::size_t bytes) {
        core::Job job{{.memory_bytes = bytes}};
        return core::solve(*turns.puzzle(), board, turns.options(""), {.optimal = true}, job).length;
    };
    // The least budget that is enough has no room for most of them.
    std::size_t bytes = 100'000;
    while (length_within(bytes) == 0) bytes += bytes / 4;
    EXPECT_EQ(length_within(bytes), length_within(100 * bytes));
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
