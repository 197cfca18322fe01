// Own boards, files, records and settings, as seen on the screen.

#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gridplay/text/move_reader.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

class Keeping : public testing::Test {
protected:
    static inline const std::vector<std::string> two_by_two{"-p", "lights-out", "--size",
                                                            "2",  "--option",   "start=all-on"};

    static void win_two_by_two(Screen& screen, double seconds) {
        for (const Cell cell : Size{2, 2}.cells()) {
            if (cell == Cell{1, 1}) screen.pass(seconds);
            screen.tap_cell(cell, {2, 2});
        }
    }

    Sandbox sandbox;
};

TEST_F(Keeping, EditingSaysWhetherTheBoardIsSolvableAndThenPlaysIt) {
    Screen screen{{"-p", "fifteen", "--board", "1 2 3/4 5 6/7 0 8"}};
    screen.tap("Edit");
    screen.tap_cell({0, 0}, {3, 3});
    screen.tap_cell({0, 1}, {3, 3});
    EXPECT_TRUE(screen.comes_to_show("Not solvable"));
    screen.tap_cell({1, 0}, {3, 3});
    screen.tap_cell({1, 1}, {3, 3});
    EXPECT_TRUE(screen.comes_to_show("Solvable in"));
    screen.tap("Play this board");
    EXPECT_EQ(screen.board(), "2 1 3/5 4 6/7 0 8");
}

TEST_F(Keeping, ARealPuzzleCanBeTypedInAndSolved) {
    Screen screen{{"-p", "fifteen", "--size", "3"}};
    screen.press("Ctrl+E");
    screen.type("4 1 3 7 0 5 8 2 6 ");
    EXPECT_EQ(screen.board(), "4 1 3/7 0 5/8 2 6");
    screen.press("F3");
    EXPECT_TRUE(screen.comes_to_show("0 / 8"));
}

TEST_F(Keeping, EditingLightsUsesThePluginsOwnButtonsAndCanBeCancelled) {
    Screen screen{two_by_two};
    screen.tap("Edit");
    screen.tap("puzzle button 0");
    screen.tap_cell({0, 1}, {2, 2});
    EXPECT_EQ(screen.board(), "01/00");
    screen.tap("Undo");
    EXPECT_EQ(screen.board(), "00/00");
    screen.tap("Cancel");
    EXPECT_EQ(screen.board(), "11/11");
}

TEST_F(Keeping, BoardsAndMovesGoThroughTheClipboard) {
    Screen screen{{"-p", "fifteen"}};
    screen.copied = "1,2,3\r\n,4,5\r\n7,8,6\r\n";
    screen.tap("File");
    screen.tap("Paste");
    screen.copied = "l2";
    screen.tap("File");
    screen.tap("Paste");
    screen.tap("Copy");
    screen.tap("The moves so far");
    EXPECT_EQ(screen.copied, "L L");
    screen.copied = "R R R";
    screen.press("Ctrl+V");
    EXPECT_TRUE(screen.shows("Can't paste: move 3"));
    EXPECT_EQ(screen.board(), "1 2 3/4 5 0/7 8 6");
}

TEST_F(Keeping, AGameIsSavedAndOpenedWithItsHistoryByTapsAlone) {
    sandbox.write("games/other.txt", "");
    Screen screen{{"-p", "fifteen", "--board", "0 1 2/3 4 5/6 7 8"}};
    for (const Key pressed : {Key::left, Key::left, Key::up}) screen.press(pressed);
    for (const char* id : {"Undo", "File", "Save…", "Entry: games", "Choose", "File", "Save…", "Choose"})
        screen.tap(id);
    EXPECT_TRUE(screen.shows("A file has that name already"));
    screen.tap("Close");
    EXPECT_EQ(nlohmann::json::parse(read_bytes(sandbox / "games/fifteen-game.json")).at("version"), 1);

    for (const char* id : {"All puzzles", "lights-out", "File", "Open…", "Entry: other.txt"}) screen.tap(id);
    EXPECT_TRUE(screen.shows("Can't open other.txt: the board is empty"));
    screen.tap("Entry: fifteen-game.json");
    screen.tap("Redo");
    EXPECT_EQ(screen.board(), "1 2 5/3 4 0/6 7 8");
    EXPECT_EQ((Screen{{"--load", sandbox / "games/fifteen-game.json"}}.board()), "1 2 0/3 4 5/6 7 8");
}

TEST_F(Keeping, APictureIsChosenFromTheFilesThatAreOne) {
    sandbox.write("photo.PNG", core::encode_png({{8, 4}, std::vector<std::uint8_t>(128, 255)}));
    sandbox.write("notes.txt", "");
    Screen screen{{"-p", "fifteen"}};
    screen.tap("Options");
    screen.tap("Picture: File…");
    EXPECT_FALSE(screen.offers("Entry: notes.txt"));
    screen.tap("Entry: photo.PNG");
    screen.tap("Choose");
    // The square board shows the middle half of the wide picture.
    const auto is_cropped_corner = [](const core::Shape& shape) {
        return shape.picture && std::abs(shape.source.x - 0.25F) < 0.01F;
    };
    EXPECT_TRUE(eventually(
        [&] { return std::any_of(screen.scene().begin(), screen.scene().end(), is_cropped_corner); }));
}

TEST_F(Keeping, EachPuzzlesGameIsResumedWithItsHistoryAndClock) {
    {
        Screen screen{two_by_two};
        screen.tap_cell({0, 0}, {2, 2});
        screen.pass(12);
    }
    Screen screen;
    EXPECT_TRUE(screen.shows("Continue · 0:12 · 2 × 2"));
    screen.press(Key::enter);
    EXPECT_EQ(screen.board(), "00/01");
    screen.press("Ctrl+Z");
    EXPECT_EQ(screen.board(), "11/11");
}

TEST_F(Keeping, AFinishedGameIsStoredOnceWhateverFollows) {
    {
        Screen screen{two_by_two};
        win_two_by_two(screen, 3);
        for (const char* keys : {"Ctrl+Z", "Ctrl+Y", "Ctrl+Z"}) screen.press(keys);
        screen.tap_cell({1, 1}, {2, 2});
        screen.press("Ctrl+Z");
    }
    EXPECT_THAT(shelved_boards(), testing::IsEmpty());
    Screen{{"-p", "lights-out"}}.press("Ctrl+Y");
    ASSERT_EQ(records().size(), 1U);
    EXPECT_EQ(records()[0].at("puzzle"), "lights-out");
    EXPECT_EQ(records()[0].at("length"), 4);
    EXPECT_EQ(records()[0].at("seconds"), 3);
    EXPECT_EQ(records()[0].at("ranked"), true);
}

TEST_F(Keeping, RecordsShowBestsAveragesAChartAndReplays) {
    {
        Screen screen{two_by_two};
        for (const double seconds : {21.662, 13.972, 19.391, 18.985, 15.613, 17.350, 31.398, 20.526, 16.639,
                                     28.678, 18.152, 17.857}) {
            win_two_by_two(screen, seconds);
            EXPECT_EQ(screen.shows("A new best time"), seconds == 13.972);
            screen.press("Ctrl+R");
        }
        EXPECT_EQ(screen.figure("Best"), "0:13.9");
        screen.tap("Records");
        EXPECT_TRUE(screen.shows("fewest 4 Average of 5 0:18.845 best 0:17.316 Average of 12 0:19.485"));
        EXPECT_TRUE(std::any_of(screen.scene().begin(), screen.scene().end(),
                                [](const core::Shape& shape) { return shape.points.size() == 12; }));
        screen.tap("Replay 2");
        for (int tick = 0; tick < 40; ++tick) screen.pass(0.1);
        EXPECT_TRUE(screen.shows("4 / 4"));
        EXPECT_EQ(screen.figure("Time"), "0:18.1");
    }
    EXPECT_THAT(run({program, "records"}).out,
                testing::ContainsRegex("All on +12 +12 +0:13.972 +4 +0:18.845 +0:19.485"));
    EXPECT_THAT(run({program, "records", "--csv"}).out,
                HasSubstr(",lights-out,2 × 2 · All on,4,21.662,true\n"));
}

TEST_F(Keeping, LevelProgressIsKeptAndLeadsOn) {
    {
        Screen screen{{"-p", "lights-out"}};
        screen.tap("Levels");
        screen.tap("Level 1");
        screen.tap_cell(MoveReader{TextPuzzle{"lights-out"}.solve(screen.board()).moves}.cell(), {3, 3});
        screen.tap("Next level");
        EXPECT_TRUE(screen.comes_to_show("Par 2"));
    }
    Screen screen;
    EXPECT_TRUE(screen.shows("1 of 60 levels"));
    screen.tap("lights-out");
    EXPECT_TRUE(screen.shows("Level 2"));
    screen.press("Ctrl+L");
    EXPECT_TRUE(screen.shows("1 of 60 solved"));
    EXPECT_EQ(records().at(0).at("ranked"), true);
}

TEST_F(Keeping, SettingsTakeEffectAndAreKept) {
    {
        Screen screen{{"--mute"}};
        for (const char* id : {"Settings", "Theme: Light", "Animation: Off", "Interface size: more"})
            screen.tap(id);
    }
    Screen screen{{"-p", "fifteen", "--board", "0 1 2/3 4 5"}};
    EXPECT_EQ(&screen.app().theme(), &core::Theme::light());
    EXPECT_FLOAT_EQ(screen.app().scale(), 1.1F);
    EXPECT_TRUE(screen.app().makes_sound());
    ASSERT_TRUE(screen.comes_to_show("Par 15"));
    screen.press(Key::left);
    const core::Scene at_once = screen.scene();
    screen.pass(0.05);
    EXPECT_EQ(screen.scene(), at_once);
}

} // namespace
} // namespace gridplay::test
