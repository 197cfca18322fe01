// Strokes, drags and editors of the shipped puzzles, through the whole interface.

#include "tests/support/screen.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

class Painting : public testing::Test {
protected:
    static Point pixel_of(Screen& screen, Point place) {
        return screen.board_point(place, screen.app().session()->shown_bounds());
    }
    static void tap(Screen& screen, Cell cell) { screen.tap_at(pixel_of(screen, center_of(cell))); }

    static void drag(Screen& screen, const std::vector<Point>& places) {
        const auto send = [&](Event::Kind kind, Point place, std::uint32_t held) {
            screen.send({.event = {kind, GP_MOUSE_PRIMARY, pixel_of(screen, place), held}});
        };
        send(Event::Kind::pointer_down, places.front(), GP_MOUSE_PRIMARY);
        for (const Point place : places) send(Event::Kind::pointer_move, place, GP_MOUSE_PRIMARY);
        send(Event::Kind::pointer_up, places.back(), 0);
    }

    Sandbox sandbox;
};

TEST_F(Painting, AStrokeThatPlaysAsItGoesIsOneUndoStep) {
    Screen screen{{"-p", "slitherlink", "--board", "3x3t0:i"}};
    screen.tap_at(pixel_of(screen, {2.5F, 3}));
    drag(screen, {{0.5F, 0}, {2, 0}, {2, 2}});
    EXPECT_EQ(screen.app().session()->game()->moves(), "r3c3B r1c1T r1c2T r1c3L r2c3L");
    screen.press("Ctrl+Z");
    EXPECT_EQ(screen.board(), "3x3t0:i;r3c3B");
    screen.press("Ctrl+Y");
    EXPECT_EQ(screen.figure("Lines"), "5");
    EXPECT_FALSE(screen.shows("Par"));
}

TEST_F(Painting, APuzzleIsCopiedFromANewspaperByKeysOrTaps) {
    Screen screen{{"-p", "sudoku", "--size", "4"}};
    screen.tap("Edit");
    screen.tap("puzzle button 134");
    screen.type("12 4");
    EXPECT_TRUE(screen.comes_to_show("This puzzle has 12 solutions"));
    screen.tap("puzzle button 51");
    EXPECT_EQ(screen.board(), "12.43...........");
}

TEST_F(Painting, ALoopoverDragTurnsACorner) {
    Screen screen{{"-p", "loopover", "--board", "2 3 1/4 5 6/7 8 9"}};
    drag(screen, {{0.5F, 1.5F}, {2.5F, 1.5F}, {2.5F, 2.5F}});
    EXPECT_EQ(screen.app().session()->game()->moves(), "r2R r2R c3D");
    screen.press("Ctrl+Z");
    screen.tap("Edit");
    for (const Cell cell : {Cell{0, 0}, Cell{0, 1}}) tap(screen, cell);
    EXPECT_TRUE(screen.comes_to_show("Not solvable"));
    EXPECT_EQ(screen.board(), "3 2 1/4 5 6/7 8 9");
}

TEST_F(Painting, ASokobanBoxGoesWhereItIsDraggedOrSent) {
    const std::string level = "######|#----#|#@$--#|#---.#|######";
    Screen screen{{"-p", "sokoban", "--board", level}};
    screen.tap("Hint");
    EXPECT_TRUE(screen.comes_to_show("push the box at row 3, column 3 to the goal at row 4, column 5"));
    drag(screen, {{2.5F, 2.5F}, {3.5F, 1.5F}});
    EXPECT_EQ(screen.figure("Pushes"), "2");
    screen.press(Key::backspace);
    EXPECT_EQ(screen.board(), level);
    for (const Cell cell : {Cell{2, 2}, Cell{3, 4}}) tap(screen, cell);
    EXPECT_TRUE(screen.shows("Complete!"));
}

TEST_F(Painting, SokobanKeepsTheFewestPushesAndItsEditorGrowsTheRoom) {
    const Path pack = sandbox.write("two.sok", "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n");
    Screen screen{{"-p", "sokoban", "--file", pack, "--level", "1"}, {1040, 900}};
    screen.press(Key::right);
    EXPECT_EQ(screen.figure("Fewest pushes"), "1");
    screen.press("Ctrl+R");
    screen.tap("Edit");
    tap(screen, {0, 1});
    EXPECT_EQ(screen.board(), "###|#-###|#@$.#|#####");
    screen.tap("puzzle button 1");
    tap(screen, {1, 1});
    EXPECT_TRUE(screen.comes_to_show("as many goals as boxes"));
    screen.tap("Play this board");
    EXPECT_TRUE(screen.offers("Play this board"));
}

TEST_F(Painting, ParDropsWhenAWinIsShorter) {
    setenv("GRIDPLAY_TEST_FAULT", "detour", 1);
    sandbox.copy(fixture("faulty"), sandbox.data() / "plugins/faulty.so");
    Screen screen{{"-p", "faulty", "--board", "5 3"}};
    ASSERT_TRUE(screen.comes_to_show("Par at most 3"));
    screen.press(Key::right);
    EXPECT_EQ(screen.figure("Par at most"), "1");
    unsetenv("GRIDPLAY_TEST_FAULT");
}

TEST_F(Painting, ANonogramsTitleShowsOnlyOnceItIsWon) {
    Screen screen{{"-p", "nonogram", "--level", "1", "--option", "auto-cross=on"}};
    screen.press("Ctrl+L");
    EXPECT_FALSE(screen.shows("Heart"));
    screen.press("Esc");
    drag(screen, {{1.5F, 3.5F}, {3.5F, 3.5F}});
    EXPECT_THAT(screen.board(), testing::EndsWith("/x###x/....."));
    screen.copied = TextPuzzle{"nonogram"}.solve(screen.board()).moves;
    screen.press("Ctrl+V");
    EXPECT_TRUE(screen.shows("Heart!"));
}

TEST_F(Painting, ANonogramLineThatCannotMeetItsClueTurnsRedAndThatIsNoHelp) {
    Screen screen{{"-p", "nonogram", "--level", "1"}};
    const auto has_red_text = [&] {
        return std::any_of(screen.scene().begin(), screen.scene().end(), [&](const core::Shape& shape) {
            return shape.kind == GP_SHAPE_TEXT &&
                   shape.color == screen.app().theme().resolve(colors::bad.abi());
        });
    };
    EXPECT_FALSE(has_red_text());
    drag(screen, {{0.5F, 4.5F}, {1.5F, 4.5F}});
    EXPECT_TRUE(has_red_text());
    EXPECT_FALSE(screen.shows("Not ranked"));
}

} // namespace
} // namespace gridplay::test
