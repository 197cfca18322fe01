#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

#include <unordered_map>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

const TextPuzzle& loops() {
    static const TextPuzzle puzzle{"loopover"};
    return puzzle;
}

/// Breadth-first search from the goal with rules of its own, over boards of one digit a tile.
std::unordered_map<std::string, int> distances_by_shifts(Size size) {
    std::vector<std::string> queue{std::string{"123456789"}.substr(0, static_cast<std::size_t>(size.area()))};
    std::unordered_map<std::string, int> found{{queue.front(), 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Direction way : directions) {
            for (int line = 0; line < (is_vertical(way) ? size.width : size.height); ++line) {
                std::string moved = queue[next];
                for (const Cell cell : size.cells()) {
                    if ((is_vertical(way) ? cell.column : cell.row) != line) continue;
                    moved[static_cast<std::size_t>(size.index_of(size.wrap(cell.step(way))))] =
                        queue[next][static_cast<std::size_t>(size.index_of(cell))];
                }
                if (found.try_emplace(moved, found[queue[next]] + 1).second) queue.push_back(moved);
            }
        }
    }
    return found;
}

Event dragged_to(Point point, Event::Kind kind = Event::Kind::pointer_move) {
    return {kind, GP_MOUSE_PRIMARY, point, kind == Event::Kind::pointer_up ? 0U : 1U};
}

TEST(Loopover, LinesWrapAndTakeCounts) {
    EXPECT_EQ(loops().after("1 2 3/4 5 6", "r1R"), "3 1 2/4 5 6");
    EXPECT_EQ(loops().after("3x2:1,2,3,4,5,6", "r2l2 C1U"), "6 2 3/1 4 5");
    EXPECT_THAT(failure_of([] { loops().after("1 2/3 4", "r1U"); }), HasSubstr("a row moves L or R"));
    EXPECT_THAT(failure_of([] { loops().after("1 2/3 4", "c3U"); }), HasSubstr("no column 3"));
    EXPECT_THAT(failure_of([] { loops().read("1 2/3 0"); }), HasSubstr("no tile 0"));
}

TEST(Loopover, TheSolverAgreesWithBreadthFirstSearch) {
    for (const Size size : {Size{2, 2}, {3, 2}, {2, 3}, {4, 2}, {3, 3}}) {
        const auto fewest = distances_by_shifts(size);
        std::string digits = std::string{"123456789"}.substr(0, static_cast<std::size_t>(size.area()));
        std::size_t turn = 0;
        do {
            if (turn++ % (1 + fewest.size() / 150) != 0) continue;
            std::string flat;
            for (const char digit : digits) flat += concat(digit, ' ');
            const core::Answer answer = loops().solve(loops().read(flat, size));
            ASSERT_EQ(answer.status, fewest.contains(digits) ? core::Answer::Status::solved
                                                             : core::Answer::Status::unsolvable)
                << flat << answer.message;
            ASSERT_EQ(answer.length, answer.solved() ? fewest.at(digits) : 0) << flat;
        } while (std::next_permutation(digits.begin(), digits.end()));
    }
}

TEST(Loopover, EveryDealOfEverySizeIsSolved) {
    for (const Cell sides : Size{19, 19}.cells()) {
        const std::string board = loops().deal({sides.column + 2, sides.row + 2}, 1);
        const core::Answer answer = loops().solve(board, {.time_limit = 1e-6});
        ASSERT_GT(answer.length, 0) << board << answer.message;
    }
}

TEST(Loopover, DealsAreUniform) {
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 23'000; ++seed) ++counts[loops().deal({2, 2}, seed)];
    ASSERT_EQ(counts.size(), 23U);
    for (const auto& [board, count] : counts) EXPECT_NEAR(count, 1000, 130) << board;
}

TEST(Loopover, ADraggedLineFollowsThePointerAndMovesAsItGoes) {
    const std::string board = "1 2 3 4/5 6 7 8/9 10 11 12";
    EXPECT_EQ(loops().react(board, {click({1, 0}), dragged_to({2.7F, 1.6F})}).text, "r2R r2R");
    EXPECT_EQ(loops().react(board, {click({1, 3}), dragged_to({3.5F, 0.4F}, Event::Kind::pointer_up)}).text,
              "c4U");
    EXPECT_EQ(loops()
                  .react(board, {click({1, 0}),
                                 dragged_to({2.7F, 1.6F}),
                                 {},
                                 dragged_to({2.7F, 1.6F}, Event::Kind::pointer_up)})
                  .kind,
              GP_IGNORED);

    const core::State state = loops()->parse(board);
    const core::UiState ui = loops()->new_ui();
    for (const Event& event : {click({1, 0}), dragged_to({0.9F, 1.5F})})
        loops()->input(state, ui, event, loops().options(""));
    std::vector<float> places;
    for (const core::Shape& shape :
         loops().scene({.state = state, .options = loops().options(""), .ui = ui, .mode = Mode::play})) {
        if (shape.text == "8") places.push_back(std::round(shape.box.center().x));
    }
    EXPECT_THAT(places, testing::ElementsAre(390, -10));
}

TEST(Loopover, ItIsPlayedByKeysOrSingleTaps) {
    const std::string board = "1 2 3/4 5 6";
    EXPECT_EQ(loops().react(board, {key(Key::down), key(Key::down), key(Key::left, GP_SHIFT)}).text, "r2L");
    EXPECT_EQ(loops().react(board, {key(Key::down), key(Key::right), key(Key::space), key(Key::down)}).text,
              "c2D");
    EXPECT_EQ(loops().react(board, {click({-1, 2})}).text, "c3U");
}

} // namespace
} // namespace gridplay::test
