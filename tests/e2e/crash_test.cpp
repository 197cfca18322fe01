// A plugin that crashes or hangs the real program.

#include "core/faults/guard.hpp"
#include "core/plugin/loader.hpp"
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
    Crash() { setenv("GRIDPLAY_HANG_SECONDS", "1.8", 1); }

    static std::string noted_faults() { return run({program, "list"}).err; }

    /// Waits for the window that takes the place of one with a fault, and returns what it says.
    static std::string come_back(RealWindow& window, std::string_view title) {
        EXPECT_TRUE(eventually(
            [&] { return window.process().errors_so_far().find("or you try again") != std::string::npos; }));
        window.find_again();
        EXPECT_TRUE(window.comes_to_be_titled(title));
        return window.process().errors_so_far();
    }

    void set_aside_by(const char* name) {
        const Fault fault{sandbox, name};
        EXPECT_EQ(run({program, "render", "-p", "faulty", "5 1"}).code, 4);
    }

    Sandbox sandbox;
    VirtualDisplay display;
};

class SolverFault : public Crash, public testing::WithParamInterface<std::pair<std::string, std::string>> {};

TEST_P(SolverFault, CostsOnlyTheSolver) {
    const Fault fault{sandbox, GetParam().first.c_str()};
    RealWindow window{display, {"-p", "faulty", "--board", "5 2"}};
    EXPECT_THAT(come_back(window, "Faulty"),
                HasSubstr(concat("Faulty ", GetParam().second, ", so its solver is switched off")));
    window.press({"Right", "Right"});
    EXPECT_TRUE(window.comes_to_be_titled("Complete!"));
    EXPECT_EQ(window.quit().code, 0);
    EXPECT_EQ(records().at(0).at("length"), 2);

    Screen next_start{{"-p", "faulty"}};
    EXPECT_TRUE(next_start.shows(GetParam().second));
    EXPECT_FALSE(next_start.offers("Solve"));
    EXPECT_TRUE(next_start.offers("Hint"));
}

INSTANTIATE_TEST_SUITE_P(
    Crash, SolverFault,
    testing::Values(std::pair{"crash-in-solve", "crashed in solve (Segmentation fault)"},
                    std::pair{"abort-in-solve", "crashed in solve (Aborted)"},
                    std::pair{"thread-crash-in-solve", "crashed in solve (Segmentation fault)"},
                    std::pair{"thread-overflow-in-solve", "crashed in solve (Segmentation fault)"},
                    std::pair{"hang-in-solve", "hung in solve"}),
    [](const auto& fault) { return concat(fault.index); });

TEST_F(Crash, InAHintLeavesTheSolverToGiveThem) {
    const Fault fault{sandbox, "crash-in-hint"};
    RealWindow window{display, {"-p", "faulty", "--board", "5 2"}};
    window.press({"Right", "F2"});
    EXPECT_THAT(come_back(window, "Faulty"),
                HasSubstr("crashed in hint (Segmentation fault), so its own hints"));
    EXPECT_TRUE(eventually([&] {
        window.press({"F2"});
        return window.title().starts_with("Complete!");
    }));
    EXPECT_EQ(window.quit().code, 0);
    EXPECT_EQ(records().at(0).at("length"), 2);
}

TEST_F(Crash, OrAHangInDrawSetsThePluginAsideAndKeepsTheGame) {
    {
        const Fault fault{sandbox, "hang-in-draw-at-7"};
        RealWindow window{display, {"-p", "faulty", "--board", "9 6"}};
        window.press({"Right"});
        EXPECT_THAT(come_back(window, "gridplay"), HasSubstr("Faulty hung in draw, and is set aside"));
        EXPECT_EQ(window.quit().code, 0);
    }
    Screen screen;
    EXPECT_TRUE(screen.shows("Set aside after a fault"));
    screen.tap("Try again");
    // A move is saved within a quarter of a second.
    EXPECT_THAT(screen.board(), testing::AnyOf("9 6", "9 7"));
    EXPECT_EQ(noted_faults(), "");
}

TEST_F(Crash, UnderWatchGivesABacktraceAndTheMovesAndTheNextBuildOpens) {
    const Fault fault{sandbox, "crash-in-input"};
    RealWindow window{display, {"-p", "faulty", "--board", "9 5", "--watch"}};
    window.press({"Right"});
    const std::string said = come_back(window, "gridplay");
    EXPECT_THAT(said, HasSubstr("  board: 9 5\n  moves: \n"));
    EXPECT_THAT(said, testing::ContainsRegex("\n  in [^\n]*misbehave"));
    sandbox.copy(fixture("faulty"), fault.file());
    EXPECT_TRUE(window.comes_to_be_titled("Faulty"));
}

TEST_F(Crash, OfAnyKindOnTheCommandLineIsNamedAndNotedUntilTheNextBuild) {
    for (const char* name : {"abort-in-draw", "overflow-in-draw", "thread-overflow-in-draw", "bad-pointer"}) {
        set_aside_by(name);
        EXPECT_THAT(noted_faults(), testing::ContainsRegex("crashed in draw .*, and is set aside")) << name;
        sandbox.copy(fixture("faulty"), sandbox.data() / "plugins/faulty.so");
        EXPECT_EQ(noted_faults(), "") << name;
    }
}

TEST_F(Crash, IsForgivenWhenThePlayerAsks) {
    const auto after_a_crash = [this](const std::vector<std::string>& flags,
                                      const std::vector<std::string>& taps) {
        set_aside_by("crash-in-draw");
        Screen screen{flags};
        for (const std::string& id : taps) screen.tap(id);
        EXPECT_EQ(noted_faults(), "");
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

TEST_F(Crash, AHungCallIsGivenUpOnAfterItsLimit) {
    for (const char* name : {"hang-in-solve", "hang-in-move"}) {
        const Fault fault{sandbox, name};
        const Finished finished = run({program, "solve", "-p", "faulty", "5 1", "--time-limit", "0.1"});
        EXPECT_EQ(finished.code, 4);
        EXPECT_THAT(finished.err, HasSubstr(concat("faulty.so hung in ", std::string_view{name}.substr(8))));
    }
}

TEST_F(Crash, TerminationEndsAWindowThatHasHung) {
    const Fault fault{sandbox, "hang-in-input"};
    RealWindow window{display, {"-p", "faulty", "--board", "9 5"}};
    window.press({"Right"});
    window.process().signal(SIGTERM);
    EXPECT_TRUE(eventually([&] { return !window.process().is_running(); }));
}

TEST_F(Crash, IsNotBlamedOnAPluginThatWasOnlyRunningWhenASignalCame) {
    const Fault fault{sandbox, "hang-in-solve"};
    for (const int signal : {SIGKILL, SIGTERM, SIGSEGV, SIGABRT}) {
        Process solving{{program, "solve", "-p", "faulty", "--batch", "--threads", "1"}, "junk\n5 1\n"};
        ASSERT_TRUE(eventually([&] { return !solving.output_so_far().empty(); }));
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        solving.signal(signal);
        EXPECT_NE(solving.wait().code, 0);
        EXPECT_EQ(noted_faults(), "") << signal;
    }
}

TEST_F(Crash, InTheHostsOwnCallbackIsNotBlamedOnThePlugin) {
    const Fault none{sandbox, ""};
    const auto crash_in_callback = [&] {
        core::guard_against_plugin_faults();
        const core::PuzzlePtr puzzle = core::load_plugin(none.file());
        puzzle->apply(puzzle->parse("5 1"), "R", [](std::string_view, std::int64_t) { std::abort(); });
    };
    EXPECT_EXIT(crash_in_callback(), testing::KilledBySignal(SIGABRT), "");
    EXPECT_EQ(noted_faults(), "");
}

} // namespace
} // namespace gridplay::test
