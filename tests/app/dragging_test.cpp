#include "tests/support/screen.hpp"

#include <gtest/gtest.h>

namespace gridplay::test {
namespace {

class Dragging : public testing::Test {
protected:
    void pointer(Event::Kind kind, Point place) {
        const std::uint32_t held = kind == Event::Kind::pointer_up ? 0 : GP_MOUSE_PRIMARY;
        screen.send({.event = {kind, GP_MOUSE_PRIMARY, screen.board_point(place, {0, 0, 6, 6}), held}});
    }

    float left_of_red_car() {
        const auto is_red = [](const core::Shape& shape) {
            return shape.color == core::Rgba{0xE5, 0x48, 0x4D};
        };
        return std::find_if(screen.scene().begin(), screen.scene().end(), is_red)->box.x;
    }

    Sandbox sandbox;
    Path plugin = sandbox.copy(fixture("gridlock"), sandbox.data() / "plugins/gridlock.so");
    Screen screen{{"-p", "gridlock", "--board", "....../....B./AA..B./....../....../......"}};
};

TEST_F(Dragging, APieceFollowsThePointerUpToItsLimitAndStaysWhereItIsDropped) {
    const float at_rest = left_of_red_car();
    pointer(Event::Kind::pointer_down, {0.5F, 2.5F});
    pointer(Event::Kind::pointer_move, {2.5F, 2.9F});
    const float at_limit = left_of_red_car();
    EXPECT_GT(at_limit, at_rest);
    pointer(Event::Kind::pointer_move, {5.5F, 0.5F});
    EXPECT_NEAR(left_of_red_car(), at_limit, 1);
    pointer(Event::Kind::pointer_up, {5.5F, 0.5F});
    EXPECT_NEAR(left_of_red_car(), at_limit, 1);
    EXPECT_EQ(screen.figure("Moves"), "2");
    screen.press("Ctrl+Z");
    EXPECT_EQ(screen.figure("Moves"), "0");
}

TEST_F(Dragging, TheExampleDealsTheDifficultyThatIsAskedFor) {
    const TextPuzzle gridlock{screen.app().session()->puzzle()};
    for (const int moves : {2, 7, 12})
        EXPECT_EQ(gridlock.solve(gridlock.deal({}, 1, concat("moves=", moves))).length, moves);
}

} // namespace
} // namespace gridplay::test
