// A plugin that crashes the real program.

#include "tests/support/fault.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"
#include "tests/support/virtual_display.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

class Crash : public testing::Test {
protected:
    static bool is_set_aside() { return run({program, "list"}).err.find("set aside") != std::string::npos; }

    void expect_window_to_crash(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {display.variable(), program});
        const Finished finished = run(flags);
        EXPECT_NE(finished.code, 0);
        EXPECT_THAT(finished.err, HasSubstr("faulty.so crashed"));
    }

    Sandbox sandbox;
    VirtualDisplay display;
};

TEST_F(Crash, InThePickersDrawingKeepsTheHostFromStartingOnlyOnce) {
    const Fault fault{sandbox, "crash-in-draw"};
    expect_window_to_crash({});
    for (int start = 0; start < 2; ++start) {
        const Finished finished = RealWindow{display, {}}.quit();
        EXPECT_EQ(finished.code, 0);
        EXPECT_THAT(finished.err, HasSubstr("Faulty crashed (Segmentation fault), and is set aside"));
    }
    Screen screen;
    EXPECT_TRUE(screen.shows("Faulty crashed"));
    EXPECT_TRUE(screen.shows("Set aside after a crash"));
}

TEST_F(Crash, OfAnyKindOnAnyThreadSetsThePluginAsideUntilItIsRebuilt) {
    for (const char* name : {"crash-in-deal", "abort-in-deal", "overflow-in-deal", "overflow-in-draw"}) {
        const Fault fault{sandbox, name};
        expect_window_to_crash({"-p", "faulty"});
        EXPECT_TRUE(is_set_aside()) << name;
        sandbox.copy(fixture("faulty"), fault.file());
        EXPECT_FALSE(is_set_aside()) << name;
    }
}

TEST_F(Crash, IsForgivenWhenThePlayerAsks) {
    const auto after_a_crash = [this](const std::vector<std::string>& flags,
                                      const std::vector<std::string>& taps) {
        {
            const Fault fault{sandbox, "crash-in-draw"};
            expect_window_to_crash({});
        }
        Screen screen{flags};
        for (const std::string& id : taps) screen.tap(id);
        EXPECT_FALSE(is_set_aside());
        eventually([&] { return !screen.board().empty(); });
        return screen.board();
    };
    const Fault none{sandbox, ""};
    Screen{{"-p", "faulty", "--board", "9 5"}}.press(Key::right);
    EXPECT_EQ(after_a_crash({"-p", "faulty"}, {}), "9 6");
    EXPECT_EQ(after_a_crash({}, {"Dismiss", "faulty", "Try it again"}), "9 6");
    EXPECT_THAT(after_a_crash({}, {"Dismiss", "faulty", "Try it with a new game"}),
                testing::StartsWith("5 "));
    EXPECT_THAT(shelved_boards(), testing::ElementsAre("9 6"));
}

TEST_F(Crash, IsNotBlamedOnAPluginThatWasOnlyRunningWhenASignalCame) {
    const Fault fault{sandbox, "hang-in-solve"};
    for (const int signal : {SIGKILL, SIGTERM, SIGSEGV, SIGABRT}) {
        Process solving{{program, "solve", "-p", "faulty", "--batch", "--threads", "1"}, "junk\n5 1\n"};
        ASSERT_TRUE(eventually([&] { return !solving.output_so_far().empty(); }));
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        solving.signal(signal);
        EXPECT_NE(solving.wait().code, 0);
        EXPECT_FALSE(is_set_aside()) << signal;
    }
}

} // namespace
} // namespace gridplay::test
