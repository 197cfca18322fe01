#include "tests/support/fault.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gtest/gtest.h>

#include <fstream>

namespace gridplay::test {
namespace {

class Watch : public testing::Test {
protected:
    /// The solver must be done with the environment before a test changes it.
    void SetUp() override { ASSERT_TRUE(screen.comes_to_show("Par 7")); }

    /// In place, as `cp` does, which would pull the code from under a program that had loaded the file
    /// itself.
    void rebuild(std::string_view bytes) { std::ofstream{fault.file(), std::ios::binary} << bytes; }

    std::string renamed_build() const {
        return std::string{whole}.replace(whole.find("Use the arrow keys"), 3, "Try");
    }

    bool comes_to_show(std::string_view part) {
        return eventually([&] {
            screen.pass(0.25);
            return screen.shows(part);
        });
    }

    Sandbox sandbox;
    Fault fault{sandbox, "none"};
    std::string whole = read_bytes(fault.file());
    Screen screen{{"-p", "faulty", "--board", "9 1", "--watch"}};
};

TEST_F(Watch, ARebuiltPluginIsReloadedAndTheGameReplayed) {
    screen.press(Key::right);
    screen.press(Key::right);
    rebuild(renamed_build());
    ASSERT_TRUE(comes_to_show("Reloaded"));
    EXPECT_EQ(screen.board(), "9 3");
    screen.press("Ctrl+Z");
    EXPECT_EQ(screen.board(), "9 2");
    screen.press("F1");
    EXPECT_TRUE(screen.shows("Try the arrow keys"));
}

TEST_F(Watch, AHalfWrittenBuildKeepsTheOldOneUntilAGoodOneComes) {
    rebuild(whole.substr(0, whole.size() / 3));
    ASSERT_TRUE(comes_to_show("cut short"));
    screen.press(Key::right);
    EXPECT_EQ(screen.board(), "9 2");
    rebuild(whole);
    ASSERT_TRUE(comes_to_show("Reloaded"));
    EXPECT_FALSE(screen.shows("cut short"));
}

TEST_F(Watch, ABuildThatCrashesWhenItDealsIsNotLoaded) {
    const Fault crashing{sandbox, "crash-in-deal"};
    rebuild(renamed_build());
    EXPECT_TRUE(comes_to_show("crashed"));
}

TEST_F(Watch, MovesThatTheNewRulesRefuseAreDropped) {
    for (const Key pressed : {Key::right, Key::left, Key::right}) screen.press(pressed);
    rebuild(std::string{whole}.replace(whole.find("Use the arrow keys"), 3, "One"));
    ASSERT_TRUE(comes_to_show("1 of 3 steps"));
    EXPECT_EQ(screen.board(), "9 2");
}

} // namespace
} // namespace gridplay::test
