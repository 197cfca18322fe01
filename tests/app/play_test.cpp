// Playing, and the solver's help, as seen on the screen.

#include "tests/support/fault.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>

#include <set>

namespace gridplay::test {
namespace {

using render::Sound;

class Play : public testing::Test {
protected:
    static std::vector<std::string> tiles(const std::string& board) {
        return {"-p", "fifteen", "--board", board};
    }
    static std::vector<std::string> all_on(int side) {
        return {"-p", "lights-out", "--size", concat(side), "--option", "start=all-on"};
    }

    static std::ptrdiff_t count_of(Screen& screen, std::uint32_t kind, Color color) {
        const core::Scene& scene = screen.scene();
        const core::Rgba wanted = screen.app().theme().resolve(color.abi());
        return std::count_if(scene.begin(), scene.end(), [&](const core::Shape& shape) {
            return shape.kind == kind && shape.color == wanted;
        });
    }

    Sandbox sandbox;
};

TEST_F(Play, ThePickerOpensAPuzzleAndEscapeGoesBack) {
    Screen screen;
    EXPECT_TRUE(screen.shows("Lights Out"));
    screen.tap("lights-out");
    EXPECT_EQ(screen.app().title(), "Lights Out - gridplay");
    screen.press("Esc");
    screen.press(Key::left);
    screen.press(Key::enter);
    EXPECT_EQ(screen.app().title(), "15-puzzle - gridplay");
}

TEST_F(Play, AWinLocksTheBoardUntilAnUndo) {
    Screen screen{tiles("1 2 3/4 5 6/0 7 8")};
    screen.tap_cell({2, 2}, {3, 3});
    EXPECT_TRUE(screen.shows("Complete!"));
    EXPECT_EQ(screen.figure("Moves"), "2");
    EXPECT_EQ(screen.figure("Slides"), "1");
    screen.press(Key::right);
    EXPECT_EQ(screen.board(), "1 2 3/4 5 6/7 8 0");
    screen.tap("Undo");
    EXPECT_FALSE(screen.shows("Complete!"));
    EXPECT_EQ(screen.board(), "1 2 3/4 5 6/0 7 8");
    screen.tap("Redo");
    EXPECT_TRUE(screen.shows("Complete!"));
}

TEST_F(Play, KeysFasterThanTheAnimationAllCount) {
    Screen screen{tiles("0 1 2/3 4 5/6 7 8")};
    for (const Key pressed : {Key::left, Key::left, Key::up, Key::up, Key::right}) screen.press(pressed);
    EXPECT_EQ(screen.board(), "1 2 5/3 4 8/6 0 7");
}

TEST_F(Play, NothingIsRedrawnWhileNothingChanges) {
    Screen screen{all_on(5)};
    ASSERT_TRUE(screen.comes_to_show("Par 15"));
    EXPECT_FALSE(screen.pass(5));
    screen.point_at({3, 3});
    EXPECT_FALSE(screen.pass(5));
    screen.tap_cell({0, 0}, {5, 5});
    EXPECT_TRUE(screen.pass(0.01));
    EXPECT_TRUE(screen.pass(1.01));
    // Only the clock's next second is worth a frame.
    EXPECT_FALSE(screen.pass(0.9));
    EXPECT_TRUE(screen.pass(0.1));
}

TEST_F(Play, TheClockStartsWithTheFirstMoveAndPausesWithoutFocus) {
    Screen screen{all_on(5)};
    screen.pass(30);
    screen.tap_cell({0, 0}, {5, 5});
    screen.pass(2);
    screen.send({.kind = ui::Input::Kind::focus_lost});
    screen.pass(30);
    EXPECT_EQ(screen.figure("Time · paused"), "0:02.0");
    screen.send({.kind = ui::Input::Kind::focus_gained});
    screen.pass(1.5);
    EXPECT_EQ(screen.figure("Time"), "0:03");
}

TEST_F(Play, ParSaysWhenItIsUnprovenOrThereIsNone) {
    EXPECT_TRUE((Screen{{"-p", "fifteen", "--size", "8", "--seed", "1"}}.comes_to_show("Par at most")));
    EXPECT_TRUE(Screen{tiles("2 1/3 0")}.comes_to_show("This board can't be solved"));
}

TEST_F(Play, AHintIsSaidInWordsAndFollowingHintsReachesTheGoal) {
    Screen screen{{"-p", "fifteen", "--size", "6", "--seed", "1"}};
    screen.tap("Hint");
    ASSERT_TRUE(screen.comes_to_show("Hint: slide "));
    const std::string par = screen.figure("Par at most");
    const std::map<std::string, Key> keys{
        {" up.", Key::up}, {" down.", Key::down}, {" left.", Key::left}, {" right.", Key::right}};
    for (int turn = 0; turn < 2000 && !screen.shows("Complete!"); ++turn) {
        // Each comes at once, from the plan, with no new search.
        const auto said = std::find_if(keys.begin(), keys.end(),
                                       [&](const auto& entry) { return screen.shows(entry.first); });
        ASSERT_NE(said, keys.end()) << screen.text();
        screen.press(said->second);
        screen.press("F2");
    }
    EXPECT_EQ(screen.figure("Moves"), par);
    EXPECT_TRUE(screen.shows("Not ranked: you had help"));
}

TEST_F(Play, AskingForAHintAgainPlaysIt) {
    Screen screen{all_on(3)};
    screen.press("F2");
    ASSERT_TRUE(screen.comes_to_show("Hint: press row 1, column 1. This game will not count"));
    EXPECT_EQ(count_of(screen, GP_SHAPE_ELLIPSE, colors::badge), 1);
    screen.press("F2");
    EXPECT_EQ(screen.board(), "001/011/111");
}

TEST_F(Play, ThePlayerBarPlaysStepsScrubsAndHandsOver) {
    Screen screen{tiles("4 1 3/7 0 5/8 2 6")};
    screen.tap("Solve");
    ASSERT_TRUE(screen.comes_to_show("0 / 8 · shortest"));
    screen.tap("Step forward");
    screen.tap("Step forward");
    screen.tap("Step back");
    EXPECT_TRUE(screen.shows("1 / 8"));
    screen.tap("scrubber");
    EXPECT_TRUE(screen.shows("4 / 8"));

    screen.press(Key::home);
    screen.tap("Speed: more");
    screen.tap("Play or pause");
    for (int tick = 0; tick < 12; ++tick) screen.pass(0.05);
    screen.press(Key::space);
    screen.pass(5);
    EXPECT_TRUE(screen.shows("3 / 8"));

    screen.tap("Take over from here");
    EXPECT_EQ(screen.figure("Moves"), "3");
    EXPECT_EQ(TextPuzzle{"fifteen"}.solve(screen.board()).length, 5);
}

TEST_F(Play, LeavingThePlayerBarLeavesTheGameAsItWas) {
    Screen screen{tiles("4 1 3/7 0 5/8 2 6")};
    screen.press("F3");
    ASSERT_TRUE(screen.comes_to_show("0 / 8"));
    screen.press(Key::end);
    screen.press("Esc");
    EXPECT_EQ(screen.board(), "4 1 3/7 0 5/8 2 6");
}

TEST_F(Play, LightsOutMarksEveryPressAndPagesThroughTheSolutions) {
    Screen screen{all_on(4)};
    screen.tap("Solve");
    ASSERT_TRUE(screen.comes_to_show("Solution 1 of 16"));
    EXPECT_EQ(count_of(screen, GP_SHAPE_ELLIPSE, colors::badge), 4);
    std::set<std::string> seen;
    for (int page = 1; page <= 16; ++page) {
        EXPECT_TRUE(screen.shows(concat(page, " of 16")));
        screen.tap("Copy the moves");
        EXPECT_TRUE(TextPuzzle{"lights-out"}.wins("1111/1111/1111/1111", screen.copied));
        seen.insert(screen.copied);
        screen.press(Key::page_down);
    }
    EXPECT_EQ(seen.size(), 16U);
    EXPECT_FALSE(screen.offers("Next solution"));
}

TEST_F(Play, TheMarksStayWhileThePlayerPressesThemInAnyOrder) {
    Screen screen{all_on(3)};
    screen.tap("Solve");
    ASSERT_TRUE(screen.comes_to_show("0 / 5"));
    for (const Cell cell : {Cell{2, 2}, {0, 0}, {1, 1}, {2, 0}}) screen.tap_cell(cell, {3, 3});
    EXPECT_EQ(count_of(screen, GP_SHAPE_ELLIPSE, colors::badge), 1);
    screen.tap_cell({0, 2}, {3, 3});
    EXPECT_TRUE(screen.shows("Complete!"));
}

TEST_F(Play, LongWorkShowsProgressStopsOnEscapeAndNeverBlocksPlay) {
    const Fault fault{sandbox, "slow-solver"};
    Screen screen{{"-p", "faulty", "--board", "5 1"}};
    screen.press(Key::right);
    screen.tap("Solve");
    ASSERT_TRUE(eventually([&] { return screen.pass(0.05) && screen.shows("Pondering"); }));
    screen.press("Esc");
    EXPECT_TRUE(screen.shows("Stopped."));
    screen.press(Key::right);
    EXPECT_EQ(screen.board(), "5 3");
}

TEST_F(Play, APluginThatThrowsBecomesAMessageInTheWindow) {
    for (const std::string where : {"deal", "draw", "input", "move"}) {
        const Sandbox fresh;
        const Fault fault{fresh, ("throw-in-" + where).c_str()};
        Screen screen{{"-p", "faulty"}};
        screen.press(Key::right);
        EXPECT_TRUE(screen.comes_to_show("Faulty failed: trouble in " + where)) << screen.text();
    }
}

TEST_F(Play, UndoingALossOrCopyingASecretBoardIsHelp) {
    for (const bool by_losing : {true, false}) {
        const Sandbox fresh;
        const Fault fault{fresh, "cliff"};
        Screen screen{{"-p", "faulty"}};
        while (screen.shows("Game over")) screen.press("Ctrl+N");
        EXPECT_FALSE(screen.shows("Not ranked"));
        for (int step = 0; by_losing && step < 5; ++step) screen.press(Key::left);
        EXPECT_EQ(screen.shows("Game over"), by_losing);
        screen.press(by_losing ? "Ctrl+Z" : "Ctrl+C");
        EXPECT_TRUE(screen.shows("Not ranked"));
    }
}

TEST_F(Play, ThePointerPreviewsWhatAPressToggles) {
    Screen screen{{"-p", "lights-out", "--board", "100/000/000"}};
    const std::size_t at_rest = screen.scene().size();
    screen.point_at(screen.board_point({1.5F, 1.5F}, {0, 0, 3, 3}));
    EXPECT_EQ(screen.scene().size(), at_rest + 5);
    screen.point_at(screen.board_point({2.5F, 2.5F}, {0, 0, 3, 3}));
    EXPECT_EQ(screen.scene().size(), at_rest + 3);
    screen.point_at({3, 3});
    EXPECT_EQ(screen.scene().size(), at_rest);
}

TEST_F(Play, TilesInPlaceAreTickedAndTheGoalCanBeSeen) {
    Screen screen{tiles("1 2 3/4 6 0/7 5 8")};
    EXPECT_EQ(count_of(screen, GP_SHAPE_ELLIPSE, colors::badge), 5);
    EXPECT_EQ(count_of(screen, GP_SHAPE_RECT, colors::good), 5);
    EXPECT_EQ(count_of(screen, GP_SHAPE_RECT, Color::palette(0)), 5);
    screen.tap("More");
    screen.tap("Goal");
    EXPECT_TRUE(screen.shows("The goal 1 2 3 4 5 6 7 8"));
}

TEST_F(Play, SpeedSolversCanHoverAndReverseTheArrows) {
    Screen screen{tiles("0 1 2/3 4 5/6 7 8")};
    screen.tap("Options");
    screen.tap("Slide without clicking");
    screen.tap("Reverse the arrows");
    screen.tap("Close");
    for (const Point way_in : {Point{0.5F, 2.5F}, Point{0.5F, 1.5F}, Point{0.5F, 0.5F}, Point{2.5F, 0.5F}})
        screen.point_at(screen.board_point(way_in, {0, 0, 3, 3}));
    screen.press(Key::down);
    EXPECT_EQ(screen.board(), "1 2 5/3 4 0/6 7 8");
}

TEST_F(Play, PictureTilesCanDropTheirNumbersAndEndAsTheWholePicture) {
    Screen screen{{"-p", "fifteen", "--board", "1 2/0 3", "--image", "builtin"}};
    ASSERT_TRUE(eventually([&] { return count_of(screen, GP_SHAPE_IMAGE, colors::white) == 3; }));
    EXPECT_TRUE(screen.shows("1 2 3 "));
    screen.tap("Options");
    screen.tap("Numbers on the picture");
    screen.press("Esc");
    EXPECT_FALSE(screen.shows("1 2 3 "));

    screen.press(Key::left);
    screen.pass(2);
    const core::Scene& scene = screen.scene();
    const auto top = std::find_if(scene.rbegin(), scene.rend(),
                                  [](const core::Shape& shape) { return shape.kind == GP_SHAPE_IMAGE; });
    EXPECT_EQ(top->source, (Rect{0, 0, 1, 1}));
    EXPECT_EQ(top->color.alpha, 255);
}

TEST_F(Play, APictureThatCannotBeReadGetsAMessageAndNumbers) {
    Screen screen{{"-p", "fifteen", "--board", "1 2/0 3", "--image", sandbox.write("x.png", "text")}};
    EXPECT_TRUE(screen.comes_to_show("not a PNG"));
    EXPECT_EQ(count_of(screen, GP_SHAPE_RECT, Color::palette(0)), 3);
}

TEST_F(Play, MovesRefusalsAndWinsHaveSoundsUnlessMuted) {
    for (const bool muted : {false, true}) {
        std::vector<std::string> flags = tiles("1 2 3/0 4 5");
        if (muted) flags.emplace_back("--mute");
        Screen screen{flags};
        for (const Key pressed : {Key::right, Key::left, Key::left}) screen.press(pressed);
        EXPECT_EQ(screen.sounds,
                  (muted ? std::vector<Sound>{} : std::vector{Sound::refused, Sound::move, Sound::win}));
    }
    const std::vector<std::int16_t> samples = render::synthesize(Sound::win);
    EXPECT_GT(*std::max_element(samples.begin(), samples.end()), 4000);
    EXPECT_EQ(samples.front(), 0);
    EXPECT_EQ(samples.back(), 0);
}

TEST_F(Play, ADifficultyIsNotOfferedForASizeThatCannotHaveIt) {
    Screen screen{{"-p", "sudoku", "--size", "6", "--option", "difficulty=hard"}};
    screen.tap("Options");
    EXPECT_TRUE(screen.offers("Difficulty: Hard"));
    screen.tap("Width: less");
    EXPECT_FALSE(screen.offers("Difficulty: Hard"));
}

TEST_F(Play, TheOptionsDialogDealsFromThePluginsDataAndShowsARefusal) {
    Screen screen{{"-p", "lights-out"}};
    screen.tap("Options");
    screen.tap("Width: less");
    screen.tap("Height");
    screen.type("2");
    screen.tap("Start: All on");
    screen.tap("Presses: more");
    screen.tap("New game");
    EXPECT_TRUE(screen.comes_to_show("is for a random start"));
    screen.tap("Presses: less");
    screen.tap("Shape: more");
    screen.press(Key::enter);
    ASSERT_TRUE(screen.comes_to_show("4 × 2 · Wrap · All on"));
    EXPECT_EQ(screen.board(), "wrap:1111/1111");
}

TEST_F(Play, ASeedDealsWhatTheCommandLineDeals) {
    EXPECT_EQ((Screen{{"-p", "fifteen", "--seed", "9"}}.board()), (TextPuzzle{"fifteen"}.deal({4, 4}, 9)));
}

} // namespace
} // namespace gridplay::test
