// Ranked means unaided.

#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gridplay/text/move_reader.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using Flags = std::vector<std::string>;

class Ranking : public testing::Test {
protected:
    static inline const Flags random_deal{"-p", "lights-out", "--size", "5"};
    static inline const Flags fixed_start{"-p", "lights-out", "--size", "5", "--option", "start=all-on"};
    static inline const Flags level{"-p", "lights-out", "--level", "9"};

    static void press_cell(Screen& screen, Cell cell) {
        screen.tap_cell(cell, screen.app().session()->game()->standing().size);
    }

    static void see_solution(Screen& screen) {
        screen.press("F3");
        ASSERT_TRUE(screen.comes_to_show("Take over"));
        screen.press("Esc");
    }

    /// By the player's own presses. Returns whether the result is ranked.
    static bool wins_ranked(Screen& screen) {
        const std::size_t before = records().size();
        const std::string moves = TextPuzzle{"lights-out"}.solve(screen.board()).moves;
        for (MoveReader reader{moves}; reader.next_move();) press_cell(screen, reader.cell());
        EXPECT_TRUE(screen.shows("Complete!"));
        const bool ranked = records().at(before).at("ranked");
        EXPECT_EQ(screen.shows("Not ranked"), !ranked);
        return ranked;
    }

    /// Begins each kind of ranked game, takes the detour, and wins the game that it ends on.
    static void expect_rank_after(const std::function<void(Screen&)>& detour, bool ranked) {
        for (const Flags& flags : {random_deal, fixed_start, level}) {
            SCOPED_TRACE(flags.back());
            const Sandbox fresh;
            Screen screen{flags};
            press_cell(screen, {0, 0});
            const std::string board = screen.board();
            detour(screen);
            ASSERT_EQ(screen.board(), board);
            EXPECT_EQ(wins_ranked(screen), ranked);
        }
    }

    static void tap_all(Screen& screen, const Flags& ids) {
        for (const std::string& id : ids) screen.tap(id);
    }

    /// Every light is a tile, and nothing else on the screen has its colour.
    static bool shows_lights(Screen& screen) {
        const core::Rgba lit = screen.app().theme().resolve(colors::lit.abi());
        const core::Scene& scene = screen.scene();
        return std::any_of(scene.begin(), scene.end(),
                           [&](const core::Shape& shape) { return shape.color == lit; });
    }

    Sandbox sandbox;
};

TEST_F(Ranking, ASlipOrAVisitToTheShelfCostsNoRank) {
    expect_rank_after(
        [](Screen& screen) {
            tap_all(screen, {"Restart", "Go back", "Games", "Game 1"});
        },
        true);
    expect_rank_after(
        [](Screen& screen) {
            tap_all(screen, {"File", "Save…", "Choose", "File", "Open…", "Entry: lights-out-game.json"});
        },
        true);
}

TEST_F(Ranking, HelpOnAnUnrelatedGameCostsNoRank) {
    expect_rank_after(
        [](Screen& screen) {
            screen.copied = "010/111/010";
            screen.press("Ctrl+V");
            see_solution(screen);
            screen.press("Ctrl+B");
        },
        true);
}

TEST_F(Ranking, TheSolutionOfARestartedCopyIsHelp) {
    expect_rank_after(
        [](Screen& screen) {
            screen.press("Ctrl+R");
            see_solution(screen);
            screen.press("Ctrl+B");
        },
        false);
}

TEST_F(Ranking, TheSolutionOfAnEditedCopyIsHelp) {
    expect_rank_after(
        [](Screen& screen) {
            screen.press("Ctrl+E");
            see_solution(screen);
            screen.press("Ctrl+B");
        },
        false);
}

TEST_F(Ranking, TheEditorsVerdictIsHelp) {
    expect_rank_after(
        [](Screen& screen) {
            screen.press("Ctrl+E");
            EXPECT_TRUE(screen.shows("This game will not count"));
            screen.press("Esc");
        },
        false);
}

TEST_F(Ranking, TheParOfAPastedCopyIsHelp) {
    expect_rank_after(
        [](Screen& screen) {
            for (const char* keys : {"Ctrl+C", "Ctrl+V", "Ctrl+B"}) screen.press(keys);
        },
        false);
}

TEST_F(Ranking, HelpCountsAgainstASaveFromBeforeIt) {
    expect_rank_after(
        [](Screen& screen) {
            tap_all(screen, {"File", "Save…", "Choose"});
            see_solution(screen);
            tap_all(screen, {"Games", "Delete 1", "Close", "File", "Open…", "Entry: lights-out-game.json"});
        },
        false);
}

TEST_F(Ranking, HelpCountsAgainstASaveInALaterRun) {
    {
        Screen screen{random_deal};
        tap_all(screen, {"File", "Save…", "Choose"});
        see_solution(screen);
    }
    Screen screen{{"--load", sandbox / "lights-out-game.json"}};
    EXPECT_FALSE(wins_ranked(screen));
}

TEST_F(Ranking, HelpInAnotherWindowCounts) {
    expect_rank_after(
        [](Screen& screen) {
            screen.set_focus(false);
            {
                Screen other{{"-p", "lights-out"}};
                see_solution(other);
            }
            screen.set_focus(true);
            screen.pass(1);
        },
        false);
}

TEST_F(Ranking, AFreshAttemptIsRankedOnlyAtALevelOrAFixedStart) {
    for (const Flags& flags : {random_deal, fixed_start, level}) {
        Screen screen{flags};
        see_solution(screen);
        screen.tap("Restart");
        EXPECT_EQ(wins_ranked(screen), flags != random_deal);
    }
}

TEST_F(Ranking, AReplayIsHelpOnlyForAnAttemptThatIsUnderWay) {
    Screen screen{level};
    ASSERT_TRUE(wins_ranked(screen));
    tap_all(screen, {"Restart", "Records", "Replay 1", "Back to the game"});
    EXPECT_TRUE(wins_ranked(screen));
    screen.tap("Restart");
    press_cell(screen, {0, 0});
    tap_all(screen, {"Records", "Replay 1", "Back to the game"});
    EXPECT_FALSE(wins_ranked(screen));
}

TEST_F(Ranking, PractisingOnACopyOfARandomDealUnranksIt) {
    Screen screen{random_deal};
    press_cell(screen, {0, 0});
    screen.press("Ctrl+R");
    press_cell(screen, {1, 1});
    screen.press("Ctrl+B");
    EXPECT_FALSE(wins_ranked(screen));
}

TEST_F(Ranking, AnEarlierSaveDoesNotTurnTheClockBack) {
    Screen screen{level};
    press_cell(screen, {0, 0});
    tap_all(screen, {"File", "Save…", "Choose"});
    screen.pass(30);
    press_cell(screen, {1, 1});
    tap_all(screen, {"File", "Open…", "Entry: lights-out-game.json"});
    EXPECT_EQ(screen.figure("Time"), "0:30");
}

TEST_F(Ranking, ARefusedPasteCostsNoRank) {
    expect_rank_after(
        [](Screen& screen) {
            for (const char* text : {",", "r1c1 r9c9", "nonsense", "", R"({"format":"gridplay-game"})"}) {
                screen.copied = text;
                screen.press("Ctrl+V");
                EXPECT_TRUE(screen.shows("Can't paste")) << text;
            }
        },
        true);
}

TEST_F(Ranking, ASaveWhoseOriginDoesNotFitItsBoardIsNotRanked) {
    const std::vector<std::pair<Flags, nlohmann::json>> forgeries{
        {random_deal, {{"size", "6x6"}}},
        {random_deal, {{"seed", "1"}}},
        {random_deal, {{"source", "fixed"}}},
        {random_deal, {{"options", {{"presses", "20"}}}}},
        {random_deal, {{"options", {{"unknown", "1"}}}}},
        {fixed_start, {{"size", "4x4"}}},
        {level, {{"level", 60}}}};
    for (const auto& [flags, forged] : forgeries) {
        const Sandbox fresh;
        nlohmann::json save =
            nlohmann::json::parse(core::to_json(Screen{flags}.app().session()->game()->saved(0)));
        save["origin"].update(forged);
        Screen screen{{"--load", fresh.write("forged.json", save.dump())}};
        EXPECT_FALSE(wins_ranked(screen)) << forged;
        EXPECT_EQ(records().at(0).at("kind"), "own board");
    }
}

TEST_F(Ranking, TheBoardIsCoveredWheneverARankedClockIsStoppedPartWay) {
    Screen screen{fixed_start};
    screen.set_focus(false);
    EXPECT_TRUE(shows_lights(screen));
    screen.set_focus(true);
    press_cell(screen, {0, 0});
    for (const char* keys : {"F1", "F4", "F5", "Ctrl+,", "Ctrl+S"}) {
        screen.press(keys);
        EXPECT_FALSE(shows_lights(screen)) << keys;
        screen.press("Esc");
        EXPECT_TRUE(shows_lights(screen)) << keys;
    }
    screen.set_focus(false);
    EXPECT_FALSE(shows_lights(screen));
    EXPECT_TRUE(screen.shows("Paused"));

    // The click that brings the focus back is no move.
    screen.set_focus(true);
    press_cell(screen, {1, 1});
    EXPECT_EQ(screen.figure("Presses"), "1");
    press_cell(screen, {1, 1});
    EXPECT_EQ(screen.figure("Presses"), "2");
}

TEST_F(Ranking, AStoppedGameIsSeenOnlyFromItsStartUntilItsClockRunsAgain) {
    std::string start;
    {
        Screen screen{{"-p", "fifteen", "--size", "3"}};
        start = screen.board();
        screen.press(Key::left);
        if (screen.board() == start) screen.press(Key::right);
    }
    std::replace(start.begin(), start.end(), '/', ' ');
    const std::string tiles = (start + ' ').erase(start.find('0'), 2);
    EXPECT_EQ(open_database().contents().shelf().at(0).board_to_show(),
              open_database().contents().shelf().at(0).start);
    Screen screen;
    EXPECT_TRUE(screen.shows(tiles));
    screen.tap("fifteen");
    screen.pass(2);
    EXPECT_EQ(screen.figure("Time"), "0:02");
}

} // namespace
} // namespace gridplay::test
