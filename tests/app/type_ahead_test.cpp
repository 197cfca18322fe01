// Keys that are pressed while something loads.

#include "core/game/sources.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

/// A game is being resumed from a locked database, so the load lasts until the test unlocks it.
class TypeAhead : public testing::Test {
protected:
    TypeAhead() {
        Screen{{"-p", "fifteen", "--board", "0 1 2/3 4 5"}}.press(Key::left);
        // A start reads the moves of the current game, so another must be that.
        Screen{{"-p", "fifteen", "--board", "5 0 4/3 2 1"}}.press(Key::right);
        screen.emplace(std::vector<std::string>{"-p", "fifteen"});
        lock.emplace();
        screen->waits_for_loading = false;
        screen->press("Ctrl+B");
    }

    void end_the_load() {
        lock.reset();
        screen->finish_loading();
    }

    Sandbox sandbox;
    std::optional<Screen> screen;
    std::optional<DatabaseLock> lock;
};

TEST_F(TypeAhead, KeysReachTheGameThatArrivesInTheirOrder) {
    screen->press(Key::left);
    screen->point_at({5, 5});
    screen->press(Key::up);
    EXPECT_EQ(screen->figure("Moves"), "1");
    end_the_load();
    EXPECT_EQ(screen->board(), "1 2 5/3 4 0");
}

TEST_F(TypeAhead, AHeldKeyCountsOnce) {
    screen->press(Key::left);
    screen->press(Key::up);
    screen->press(Key::right);
    screen->send({.event = key(Key::right), .repeats = true});
    end_the_load();
    EXPECT_EQ(screen->board(), "1 2 5/3 0 4");
}

TEST_F(TypeAhead, EscStopsTheLoadAtOnceAndLosesNoKey) {
    screen->press(Key::left);
    screen->press("Esc");
    EXPECT_EQ(screen->board(), "5 0 4/3 2 1");
    EXPECT_FALSE(screen->offers("Stop"));
}

TEST_F(TypeAhead, AClickOnStopDoesTheSame) {
    screen->press(Key::left);
    screen->tap("Stop");
    EXPECT_EQ(screen->board(), "5 0 4/3 2 1");
    EXPECT_FALSE(screen->offers("Stop"));
}

TEST_F(TypeAhead, QuittingDoesNotWaitForTheLoad) {
    screen->press("Ctrl+Q");
    EXPECT_TRUE(eventually([&] {
        screen->pass(0);
        return screen->app().has_quit();
    }));
}

TEST_F(TypeAhead, QuittingWaitsForTheKeysBeforeItAndIgnoresThoseAfter) {
    screen->press(Key::left);
    screen->press("Ctrl+Q");
    screen->press(Key::up);
    EXPECT_FALSE(screen->app().has_quit());
    end_the_load();
    screen->finish_loading();
    EXPECT_TRUE(screen->app().has_quit());
    EXPECT_EQ(screen->figure("Moves"), "2");
}

TEST(TypeAheadOfAFile, AKeyPressedWhileItOpensReachesItsBoard) {
    const Sandbox sandbox;
    // So long a game takes a while to open on any machine.
    const TextPuzzle tiles{"fifteen"};
    core::Game game = core::game_from_board(tiles.puzzle(), tiles->parse("0 1 2/3 4 5"));
    for (int move = 0; move < 100'000; ++move) game.play(move % 2 == 0 ? "L" : "R", move);
    Screen screen{{"--load", sandbox.write("long.json", core::to_json(game.saved(0)))}};
    screen.press("Ctrl+O");
    screen.type("long.json");
    screen.waits_for_loading = false;
    screen.press(Key::enter);
    screen.press(Key::left);
    screen.finish_loading();
    EXPECT_EQ(screen.board(), "1 0 2/3 4 5");
}

} // namespace
} // namespace gridplay::test
