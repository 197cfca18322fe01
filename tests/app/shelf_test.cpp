// Every game with a move in it is kept, until it is won or deleted.

#include "core/game/sources.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Shelf : public testing::Test {
protected:
    static inline const std::vector<std::string> six_tiles{"-p", "fifteen", "--board", "0 1 2/3 4 5"};
    static inline const std::vector<std::string> same_puzzle{"-p", "fifteen"};

    /// Makes a move on any board of tiles, and returns the board reached.
    static std::string make_a_move(Screen& screen) {
        const std::string before = screen.board();
        screen.press(Key::left);
        if (screen.board() == before) screen.press(Key::right);
        return screen.board();
    }

    /// Each is a day older than the next.
    static void store_games(int count) {
        const TextPuzzle lights{"lights-out"};
        std::vector<core::Change> changes;
        for (int index = 0; index < count; ++index) {
            core::Game game = core::game_from_board(lights.puzzle(), lights->parse("111/111/111"));
            game.play("r1c1", 0);
            core::StoredGame stored = core::stored_form(game, index);
            stored.played_at -= std::int64_t{count - 1 - index} * 86'400 + 60;
            changes.emplace_back(core::change::KeepGame{stored});
        }
        core::Database{database_file(), core::Database::Access::write}.apply(changes);
    }

    Sandbox sandbox;
};

TEST_F(Shelf, UndoStopsAtAGamesStartAndOffersTheWayBack) {
    Screen screen{six_tiles};
    const std::string first = make_a_move(screen);
    screen.press("Ctrl+N");
    EXPECT_TRUE(screen.offers("Go back"));
    const std::string dealt = screen.board();
    const std::string second = make_a_move(screen);
    EXPECT_FALSE(screen.offers("Go back"));
    for (int repeat = 0; repeat < 30; ++repeat) screen.press("Ctrl+Z");

    screen.tap("Go back");
    EXPECT_EQ(screen.board(), first);
    screen.press("Ctrl+B");
    EXPECT_EQ(screen.board(), dealt);
    screen.press("Ctrl+Y");
    EXPECT_EQ(screen.board(), second);
}

TEST_F(Shelf, ASecondSlipLeavesTheWayBack) {
    Screen screen{six_tiles};
    const std::string board = make_a_move(screen);
    for (const char* slip : {"New game", "Restart"}) {
        screen.tap(slip);
        screen.press("Ctrl+N");
        screen.tap("Go back");
        EXPECT_EQ(screen.board(), board);
        EXPECT_EQ(screen.figure("Moves"), "1");
    }
}

TEST_F(Shelf, NoWayOfStartingAGameLosesTheOneBefore) {
    std::vector<std::string> left;
    const auto play = [&](Screen& screen) { left.insert(left.begin(), make_a_move(screen)); };
    {
        Screen screen{same_puzzle};
        play(screen);
        screen.press("Ctrl+N");
        play(screen);
        screen.press("Ctrl+N");
        screen.copied = "0 1 2/3 4 5";
        screen.press("Ctrl+V");
        play(screen);
        sandbox.write("board.txt", "0 2 1\n3 5 4\n");
        for (const char* id : {"File", "Open…", "Entry: board.txt"}) screen.tap(id);
        play(screen);
        for (const char* id : {"Edit", "Play this board"}) screen.tap(id);
        play(screen);
    }
    for (const std::vector<std::string>& flags :
         {std::vector<std::string>{"-p", "fifteen", "--size", "4"}, six_tiles}) {
        Screen screen{flags};
        play(screen);
    }
    EXPECT_EQ(shelved_boards(), left);
}

TEST_F(Shelf, OpeningAnEarlierSaveKeepsTheLaterMovesToo) {
    {
        Screen screen{six_tiles};
        screen.press(Key::left);
        for (const char* id : {"File", "Save…", "Choose"}) screen.tap(id);
        screen.press(Key::left);
        for (int time = 0; time < 2; ++time) {
            for (const char* id : {"File", "Open…", "Entry: fifteen-game.json"}) screen.tap(id);
        }
    }
    EXPECT_THAT(shelved_boards(), ElementsAre("1 0 2/3 4 5", "1 2 0/3 4 5"));
    EXPECT_NE(games().at(0).at("id"), games().at(1).at("id"));
}

TEST_F(Shelf, AWonGameLeavesItUnlessThePlayerGoesAnotherWay) {
    Screen screen{{"-p", "fifteen", "--board", "1 2 3/0 4 5"}};
    for (const Key pressed : {Key::left, Key::left}) screen.press(pressed);
    screen.press("Ctrl+Z");
    screen.set_focus(false);
    EXPECT_THAT(shelved_boards(), testing::IsEmpty());
    screen.set_focus(true);
    screen.press(Key::down);
    screen.press("Ctrl+N");
    EXPECT_THAT(shelved_boards(), ElementsAre("1 0 3/4 2 5"));
}

TEST_F(Shelf, ChoosingALevelResumesItsLatestGame) {
    std::string board;
    {
        Screen screen{{"-p", "lights-out", "--level", "4"}};
        const Size size = screen.app().session()->game()->standing().size;
        screen.tap_cell({0, 0}, size);
        screen.press("Ctrl+R");
        screen.tap_cell({1, 1}, size);
        board = screen.board();
        for (const char* id : {"Levels", "Level 2", "Levels", "Level 4"}) screen.tap(id);
        EXPECT_EQ(screen.board(), board);
        for (const char* id : {"Levels", "Level 3", "Next level"}) screen.tap(id);
        EXPECT_EQ(screen.board(), board);
        screen.tap("Next level");
    }
    EXPECT_EQ((Screen{{"-p", "lights-out", "--level", "4"}}.board()), board);
    EXPECT_EQ(games().size(), 2U);
}

TEST_F(Shelf, AnOlderWindowCatchesUpAndOverwritesNothing) {
    Screen older{six_tiles};
    older.press(Key::left);
    older.set_focus(false);
    {
        Screen newer{same_puzzle};
        newer.press(Key::left);
    }
    older.set_focus(true);
    EXPECT_TRUE(older.shows("This game has gone on in another window"));
    EXPECT_EQ(older.board(), "1 2 0/3 4 5");
    older.pass(2);
    older.set_focus(false);
    EXPECT_THAT(shelved_boards(), ElementsAre("1 2 0/3 4 5"));
}

TEST_F(Shelf, AnOlderWindowsRunningClockOverwritesNothing) {
    {
        Screen older{six_tiles};
        older.press(Key::left);
        older.pass(1);
        older.finish_loading();
        Screen{same_puzzle}.press(Key::left);
        older.pass(1);
    }
    EXPECT_THAT(shelved_boards(), ElementsAre("1 2 0/3 4 5"));
}

TEST_F(Shelf, TwoWindowsThatHaveBothMovedKeepBothGames) {
    Screen{six_tiles}.press(Key::left);
    {
        Screen one{same_puzzle};
        Screen other{same_puzzle};
        one.press(Key::left);
        other.press(Key::up);
        for (int round = 0; round < 3; ++round) {
            for (Screen* screen : {&one, &other}) {
                screen->pass(1);
                screen->finish_loading();
                screen->set_focus(true);
            }
        }
        one.press(Key::up);
        other.press(Key::left);
    }
    EXPECT_THAT(shelved_boards(), UnorderedElementsAre("1 2 5/3 4 0", "1 4 2/3 5 0"));
}

TEST_F(Shelf, TheDialogListsNewestFirstAndOpensAnyPuzzlesGame) {
    Screen{six_tiles}.press(Key::left);
    store_games(2);
    Screen screen{{"-p", "lights-out", "--size", "4"}};
    screen.tap("Games");
    EXPECT_FALSE(screen.offers("Game 3"));
    screen.tap("Show: All puzzles");
    EXPECT_THAT(screen.text(),
                testing::ContainsRegex("1 press · 0:01.*1 press · 0:00.*1 2 3 4 5 15-puzzle · Own board"));
    screen.tap("Game 3");
    EXPECT_EQ(screen.board(), "1 0 2/3 4 5");
}

TEST_F(Shelf, OldGamesAreClearedInOneGoAndADeletionCanBeUndone) {
    store_games(2000);
    Screen screen;
    screen.tap("Games");
    EXPECT_TRUE(screen.shows("2,000 games"));
    for (const char* id :
         {"Clear old games…", "All of them", "Undo", "Clear old games…", "Not played for a week"})
        screen.tap(id);
    EXPECT_TRUE(screen.shows("Deleted 1,993 games."));
    for (const char* id : {"Delete 1", "Close"}) screen.tap(id);
    ASSERT_EQ(games().size(), 6U);
    EXPECT_EQ(games()[0].at("seconds"), 1998);
    EXPECT_EQ(core::Sqlite(database_file(), 30).integer("SELECT count(*) FROM game_moves"), 6);
}

TEST_F(Shelf, DeletingTheGameOnTheBoardClearsTheBoard) {
    {
        Screen screen{six_tiles};
        screen.press(Key::left);
        for (const char* id : {"Games", "Delete 1", "Close"}) screen.tap(id);
        EXPECT_EQ(screen.board(), "0 1 2/3 4 5");
    }
    EXPECT_THAT(shelved_boards(), testing::IsEmpty());
}

TEST_F(Shelf, TheCommandLineListsResumesAndDeletes) {
    EXPECT_EQ(run({program, "games"}).out, "There are no unfinished games.\n");
    EXPECT_FALSE(std::filesystem::exists(database_file()));
    {
        Screen screen{six_tiles};
        screen.press(Key::left);
        screen.pass(2.5);
    }
    store_games(1);
    const nlohmann::json listed = games().at(1);
    const std::string id = listed.at("id");
    EXPECT_EQ(listed.at("puzzle"), "fifteen");
    EXPECT_EQ(listed.at("label"), "Own board");
    EXPECT_EQ(listed.at("board"), "1 0 2/3 4 5");
    EXPECT_EQ(listed.at("length"), 1);
    EXPECT_EQ(listed.at("seconds"), 2.5);
    EXPECT_THAT(run({program, "games", "-p", "fifteen"}).out,
                testing::MatchesRegex("ID[^\n]*\n" + id + "[^\n]*\n"));
    EXPECT_EQ((Screen{{"--resume", id.substr(0, 12)}}.board()), "1 0 2/3 4 5");
    EXPECT_THAT(run({program, "--resume", id, "-p", "sokoban"}).err, HasSubstr("it is a game of 15-puzzle"));

    EXPECT_EQ(run({program, "games", "--delete", id}).code, 0);
    EXPECT_EQ(games().size(), 1U);
    const Finished again = run({program, "games", "--delete", id});
    EXPECT_EQ(again.code, 2);
    EXPECT_THAT(again.err, HasSubstr("no unfinished game has the id"));
}

TEST_F(Shelf, ADraftComesBackAfterTheEditorOrTheProgramIsLeft) {
    const std::vector<std::string> flags{"-p", "sudoku", "--board", "................"};
    {
        Screen screen{flags};
        screen.press("Ctrl+E");
        EXPECT_FALSE(screen.offers("Last draft"));
        screen.type("12");
        for (const char* shortcut : {"Esc", "Ctrl+E"}) screen.press(shortcut);
        screen.tap("Last draft");
        EXPECT_EQ(screen.board(), "12..............");
        screen.type("3");
    }
    Screen screen{flags};
    screen.press("Ctrl+E");
    screen.tap("Last draft");
    EXPECT_EQ(screen.board(), "32..............");
}

TEST_F(Shelf, ADoubleClickOnDeleteSaysThatItDeletedTwo) {
    Screen screen{{"-p", "lights-out", "--size", "5"}};
    for (int game = 0; game < 2; ++game) {
        screen.tap_cell({0, 0}, {5, 5});
        screen.press("Ctrl+N");
    }
    for (const char* id : {"Games", "Delete 1", "Delete 1"}) screen.tap(id);
    EXPECT_TRUE(screen.shows("Deleted 2 games."));
}

} // namespace
} // namespace gridplay::test
