// The real window, when what it stands on is taken away.

#include "tests/support/stored.hpp"
#include "tests/support/virtual_display.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace gridplay::test {
namespace {

class Surroundings : public testing::Test {
protected:
    static inline const std::vector<std::string> two_moves{"-p", "fifteen", "--board", "1 2 3/0 4 5"};

    Sandbox sandbox;
    std::optional<VirtualDisplay> display{std::in_place};
};

TEST_F(Surroundings, TheGameIsSavedWhenTheDisplayGoes) {
    RealWindow window{*display, two_moves};
    // So quickly that the game isn't due to be saved again. The title shows when the undo has been made.
    window.press({"Left", "Left"});
    ASSERT_TRUE(window.comes_to_be_titled("Complete!"));
    window.press({"ctrl+z"});
    ASSERT_TRUE(window.comes_to_be_titled("15-puzzle"));
    display.reset();
    const Finished finished = window.process().wait();
    EXPECT_EQ(finished.code, 4);
    EXPECT_EQ(finished.err, "gridplay: the display has gone\n");
    EXPECT_EQ(open_database().contents().games.at(0).board, "1 2 3/4 0 5");
}

TEST_F(Surroundings, KeysStillWorkOnceTheInputMethodHasStopped) {
    // An input method serves only the locales of real languages.
    ASSERT_EQ(run({"localedef", "-i", "en_US", "-f", "UTF-8", sandbox / "en_US.UTF-8"}).code, 0);
    const std::string locales = "LOCPATH=" + sandbox.path().string();
    const std::string english = "LC_ALL=en_US.UTF-8";
    Process method{{display->variable(), locales, english, "stdbuf", "-oL", "uim-xim", "--engine=direct",
                    "--trace-xim"}};
    const auto comes_to_say = [&](std::string_view words) {
        return eventually([&] { return method.output_so_far().find(words) != std::string::npos; });
    };
    ASSERT_TRUE(comes_to_say("registered"));
    RealWindow window{*display, two_moves, {locales, english, "XMODIFIERS=@im=uim"}};
    window.press({"Left"});
    ASSERT_TRUE(comes_to_say("XIM_FORWARD_EVENT"));
    ASSERT_TRUE(eventually([] { return !shelved_boards().empty(); }));

    method.signal(SIGKILL);
    method.wait();
    window.press({"a"});
    EXPECT_TRUE(window.comes_to_be_titled("Complete!"));
    EXPECT_EQ(window.quit().code, 0);
}

TEST_F(Surroundings, AClosedTerminalSavesAndEndsTheWindow) {
    std::signal(SIGHUP, SIG_DFL);
    RealWindow window{*display, two_moves};
    window.process().signal(SIGHUP);
    EXPECT_EQ(window.process().wait().code, 0);
    EXPECT_EQ(open_database().contents().games.size(), 1U);
}

TEST_F(Surroundings, UnderNohupAClosedTerminalEndsNothing) {
    RealWindow window{*display, two_moves, {"nohup"}};
    ASSERT_NE(window.process().worker(), 0);
    for (const int process : {window.process().id(), window.process().worker()}) kill(process, SIGHUP);
    window.press({"Left", "Left"});
    EXPECT_TRUE(window.comes_to_be_titled("Complete!"));
    EXPECT_EQ(window.quit().code, 0);
}

} // namespace
} // namespace gridplay::test
