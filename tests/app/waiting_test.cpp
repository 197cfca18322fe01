// The window never waits. A test here would hang if it did, as what it waits for never comes.

#include "tests/support/fault.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gmock/gmock.h>

#include <sys/stat.h>

namespace gridplay::test {
namespace {

class Waiting : public testing::Test {
protected:
    Sandbox sandbox;
};

TEST_F(Waiting, RecordsAndPlayGoOnWhileAnotherProgramHoldsTheDatabase) {
    Screen{{"-p", "fifteen", "--board", "1 2/0 3"}}.press(Key::left);
    Screen screen{{"-p", "fifteen", "--board", "0 1 2/3 4 5"}};
    std::optional<DatabaseLock> lock{std::in_place};
    screen.waits_for_loading = false;
    screen.press("F5");
    screen.tap("Replay 1");
    EXPECT_TRUE(screen.shows("Opening the game"));
    screen.press(Key::left);
    screen.pass(ui::TypeAhead::longest_wait_seconds);
    EXPECT_EQ(screen.board(), "1 0 2/3 4 5");
    EXPECT_TRUE(screen.comes_to_show("another program has it locked"));
    lock.reset();
    EXPECT_TRUE(screen.comes_to_show("Replay · Own board"));
}

TEST_F(Waiting, APackThatHasBecomeAPipeHoldsNothingUp) {
    const Path pack = sandbox.write("pack.xsb", "######\n#@$ .#\n######\n\n#####\n#.$@#\n#####\n");
    Screen{{"-p", "sokoban", "--file", pack, "--level", "1"}}.press(Key::right);
    EXPECT_TRUE((Screen{{"-p", "sokoban"}}.offers("Next level")));
    std::filesystem::remove(pack);
    ASSERT_EQ(mkfifo(pack.c_str(), 0600), 0);

    Screen screen{{"-p", "sokoban"}};
    EXPECT_EQ(screen.board(), "######|#-@$.#|######");
    screen.press("Ctrl+O");
    screen.type("pack.xsb");
    screen.press(Key::enter);
    EXPECT_TRUE(screen.shows("is a pipe or a device"));
}

TEST_F(Waiting, AMoveMadeMeanwhileGetsAnAnswerForTheNewBoard) {
    // The solver's first answer for so large a board takes its whole second.
    for (const std::string keys : {"F2", "F3"}) {
        Screen screen{{"-p", "fifteen", "--size", "8", "--seed", "1"}};
        screen.press(keys);
        ASSERT_TRUE(screen.offers("Stop"));
        screen.press(Key::left);
        if (screen.figure("Moves") == "0") screen.press(Key::right);
        const std::string board = screen.board();
        if (keys == "F2") {
            ASSERT_TRUE(screen.comes_to_show("Hint: slide"));
            screen.press("F2");
            EXPECT_EQ(screen.figure("Moves"), "2");
        } else {
            ASSERT_TRUE(screen.comes_to_show("Take over"));
            screen.tap("Copy the moves");
            EXPECT_TRUE(TextPuzzle{"fifteen"}.wins(board, screen.copied));
        }
    }
}

TEST_F(Waiting, PlayGoesOnWhileTheClipboardsOwnerIsSilent) {
    Screen screen{{"-p", "fifteen", "--board", "0 1 2/3 4 5"}};
    std::promise<std::string> answer;
    screen.slow_clipboard = answer.get_future();
    screen.waits_for_loading = false;
    screen.press("Ctrl+V");
    screen.press(Key::left);
    screen.pass(ui::TypeAhead::longest_wait_seconds);
    EXPECT_TRUE(screen.shows("Reading the clipboard"));
    EXPECT_EQ(screen.board(), "1 0 2/3 4 5");
    answer.set_value("U");
    EXPECT_TRUE(screen.comes_to_show("the board has changed meanwhile"));
}

TEST_F(Waiting, ASlowMoveIsMadeInTheBackgroundAndLosesNoInput) {
    const Fault fault{sandbox, "slow-move"};
    Screen screen{{"-p", "faulty", "--board", "9 5"}};
    screen.waits_for_loading = false;
    screen.press(Key::right);
    screen.press(Key::right);
    screen.pass(ui::TypeAhead::longest_wait_seconds);
    EXPECT_TRUE(screen.shows("Making the move"));
    EXPECT_EQ(screen.board(), "9 5");
    sandbox.write("go-on", "");
    screen.finish_loading();
    EXPECT_EQ(screen.board(), "9 7");
}

TEST_F(Waiting, AReplayNeedsNoCurrentGame) {
    {
        const Fault none{sandbox, ""};
        Screen screen{{"-p", "faulty", "--board", "4 2"}};
        screen.press(Key::right);
    }
    const Fault fault{sandbox, "throw-in-deal"};
    core::Sqlite{database_file(), 30}.run("DELETE FROM games");
    Screen screen{{"-p", "faulty"}};
    ASSERT_EQ(screen.app().session()->game(), nullptr);
    for (const char* id : {"Records", "Replay 1", "Copy the moves", "Back to the game"}) screen.tap(id);
    EXPECT_EQ(screen.copied, "R");
    EXPECT_TRUE(screen.offers("New game"));
}

} // namespace
} // namespace gridplay::test
