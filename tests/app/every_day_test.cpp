// Dailies, levels, checkpoints, and what a speed solver needs.

#include "core/storage/daily_record.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gridplay/text/move_reader.hpp>

#include <gmock/gmock.h>

#include <numeric>

namespace gridplay::test {
namespace {

class EveryDay : public testing::Test {
protected:
    static void win_lights(Screen& screen) {
        const Size size = screen.app().session()->game()->standing().size;
        const std::string moves = TextPuzzle{"lights-out"}.solve(screen.board()).moves;
        for (MoveReader reader{moves}; reader.next_move(); screen.pass(0.5))
            screen.tap_cell(reader.cell(), size);
    }

    static std::string daily(const std::string& day) {
        return std::string{trim(run({program, "new", "-p", "lights-out", "--daily", day}).out)};
    }

    Sandbox sandbox;
};

TEST_F(EveryDay, ADailyIsTheSameEverywhereAndRankedOnce) {
    EXPECT_EQ(core::daily_seed("lights-out", *core::to_day("2026-01-01")), 14208465346877623718U);
    EXPECT_NE(daily("2026-01-01"), daily("2026-01-02"));
    EXPECT_EQ(run({program, "new", "-p", "lights-out", "--daily", "2026-02-30"}).code, 2);

    Screen screen;
    screen.tap("Daily: lights-out");
    EXPECT_EQ(screen.board(), daily("today"));
    win_lights(screen);
    screen.tap("Heading");
    EXPECT_TRUE(screen.shows("Streak: 1 day"));
    screen.tap(core::day_text(core::today()));
    EXPECT_TRUE(screen.shows("Not ranked"));
    win_lights(screen);
    ASSERT_EQ(records().size(), 2U);
    EXPECT_EQ(records()[0].at("ranked"), true);
    EXPECT_EQ(records()[1].at("ranked"), false);
}

TEST_F(EveryDay, ADailyThatWasHelpedOrIsYetToComeIsNotRanked) {
    {
        Screen screen{{"-p", "lights-out", "--daily", "2020-05-05"}};
        screen.press("F2");
        ASSERT_TRUE(screen.comes_to_show("Hint: "));
        screen.press("Ctrl+N");
    }
    EXPECT_TRUE((Screen{{"-p", "lights-out", "--daily", "2020-05-05"}}.shows("Not ranked")));
    EXPECT_TRUE((Screen{{"-p", "lights-out", "--daily", "2999-01-01"}}.shows("Not ranked")));
    EXPECT_FALSE((Screen{{"-p", "lights-out", "--daily", "2020-05-06"}}.shows("Not ranked")));
}

TEST_F(EveryDay, AStreakCountsTheDaysThatWereWonOnTheDay) {
    const std::int64_t now = std::time(nullptr);
    const std::int64_t day = 86'400;
    core::Contents contents;
    const auto win = [&](int days_ago, int played_days_ago) {
        contents.results.push_back({.id = "",
                                    .puzzle = "p",
                                    .kind = core::daily_kind(core::day_at(now - days_ago * day)),
                                    .label = "",
                                    .finished_at = now - played_days_ago * day});
    };
    win(1, 1);
    win(2, 2);
    win(3, 0);
    win(4, 4);
    EXPECT_EQ(core::DailyRecord(contents, "p").streak(core::day_at(now)), 2);
}

TEST_F(EveryDay, LevelsShowTheBestAndAreReachedByTheHeadingAndByKeys) {
    Screen screen{{"-p", "lights-out", "--level", "2"}};
    ASSERT_TRUE(screen.comes_to_show("Par 2"));
    win_lights(screen);
    EXPECT_TRUE(open_database().contents().results.at(0).par.has_value());
    screen.press("Ctrl+→");
    EXPECT_TRUE(screen.shows("Level 3"));
    screen.press("Ctrl+←");
    screen.press("Ctrl+←");
    EXPECT_TRUE(screen.shows("Level 1"));
    screen.tap("Heading");
    EXPECT_TRUE(screen.shows("2 · 0:00"));
    EXPECT_EQ(std::count_if(screen.scene().begin(), screen.scene().end(),
                            [](const core::Shape& shape) { return shape.points.size() == 10; }),
              1)
        << "a star";
    screen.press("Esc");
    screen.press("Esc");
    EXPECT_TRUE(screen.shows("1 of 60"));
}

TEST_F(EveryDay, ThePickerFindsAPuzzleAsItIsTyped) {
    Screen screen;
    screen.type("soko");
    screen.pass(0);
    EXPECT_FALSE(screen.offers("fifteen"));
    screen.press(Key::enter);
    EXPECT_EQ(screen.app().title(), "Sokoban - gridplay");
}

TEST_F(EveryDay, ThePickerScrollsToThePuzzleThatWasJustLeft) {
    Screen screen{{"-p", "yajilin"}, {640, 480}};
    screen.tap("All puzzles");
    screen.tap("yajilin");
    EXPECT_EQ(screen.app().title(), "Yajilin - gridplay");
}

TEST_F(EveryDay, ACheckpointIsComeBackToEvenAfterARestartOfTheWindow) {
    {
        Screen screen{{"-p", "fifteen", "--board", "0 1 2/3 4 5/6 7 8"}};
        screen.press(Key::left);
        screen.press("Ctrl+K");
        screen.type("aW");
        EXPECT_EQ(screen.board(), "1 2 5/3 4 0/6 7 8");
    }
    Screen screen{{"-p", "fifteen"}};
    screen.tap("More");
    screen.tap("Back to the checkpoint");
    EXPECT_EQ(screen.board(), "1 0 2/3 4 5/6 7 8");
    EXPECT_TRUE(screen.offers("Redo"));
}

TEST_F(EveryDay, AWinShowsThousandthsAndSpaceDealsTheNext) {
    Screen screen{{"-p", "fifteen", "--board", "1 2 3/0 4 5"}};
    screen.press(Key::left);
    screen.pass(1.234);
    screen.press(Key::left);
    EXPECT_TRUE(screen.shows("2 moves in 0:01.234, 1.62 a second")) << screen.text();
    screen.send({.event = key(Key::space), .repeats = true});
    EXPECT_TRUE(screen.shows("Complete!"));
    screen.press(Key::space);
    EXPECT_FALSE(screen.shows("Complete!"));
}

TEST_F(EveryDay, LongAveragesDropATwentiethAtEachEnd) {
    std::vector<double> times(100);
    std::iota(times.begin(), times.end(), 1);
    std::fill(times.begin() + 97, times.end(), 1000);
    EXPECT_DOUBLE_EQ(core::trimmed_average(times, 100).value(), 50.5);
    EXPECT_DOUBLE_EQ(core::trimmed_average(times, 50).value(), 75.5);
    EXPECT_DOUBLE_EQ(core::best_trimmed_average(times, 5).value(), 3);
}

TEST_F(EveryDay, AResultIsDeletedWithUndoOrFromTheCommandLine) {
    Screen screen{{"-p", "lights-out", "--size", "3"}};
    for (int game = 0; game < 3; ++game, screen.press(Key::space)) win_lights(screen);
    EXPECT_THAT(screen.figure("Recent"), testing::MatchesRegex("0:0.*0:0.*0:0.*"));
    screen.tap("Records");
    screen.tap("Overview");
    screen.tap("Kind 1");
    screen.tap("Delete 1");
    screen.tap("Delete 1");
    screen.tap("Undo");
    screen.tap("Close");
    ASSERT_EQ(records().size(), 2U);
    EXPECT_EQ(run({program, "records", "--delete", records()[0].at("id")}).code, 0);
    EXPECT_EQ(records().size(), 1U);
}

TEST_F(EveryDay, TilesSlideUnderThePointerOnlyOnceItHasReachedTheGap) {
    Screen screen{{"-p", "fifteen", "--board", "1 2 3/4 0 5/6 7 8", "--option", "hover=on"}};
    const auto point_at = [&](Cell cell) {
        screen.point_at(screen.board_point(center_of(cell), {0, 0, 3, 3}));
    };
    point_at({1, 0});
    EXPECT_EQ(screen.figure("Moves"), "0");
    point_at({1, 1});
    point_at({1, 2});
    EXPECT_EQ(screen.board(), "1 2 3/4 5 0/6 7 8");
}

TEST_F(EveryDay, TheGoalCanStayBesideTheBoard) {
    {
        Screen screen{{"-p", "fifteen"}};
        EXPECT_FALSE(screen.shows("The goal"));
        screen.press("Ctrl+G");
        screen.tap("Keep it beside the board");
    }
    EXPECT_TRUE((Screen{{"-p", "fifteen"}}.shows("The goal")));
}

} // namespace
} // namespace gridplay::test
