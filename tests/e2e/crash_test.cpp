// A plugin that crashes or hangs the real program.

#include "core/plugin/loader.hpp"
#include "core/supervisor/supervisor.hpp"
#include "tests/support/fault.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"
#include "tests/support/virtual_display.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>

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

    static bool comes_to_hang(const Process& process) {
        return eventually([&] { return process.errors_so_far().find("hanging in") != std::string::npos; });
    }

    /// A process whose parent has died may be left unreaped.
    static bool comes_to_an_end(int process) {
        return eventually([process] {
            std::string state;
            std::getline(std::ifstream{concat("/proc/", process, "/stat")}, state);
            return state.empty() || state.find(") Z ") != std::string::npos;
        });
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
                    std::pair{"exit-in-solve", "called exit in solve"},
                    std::pair{"quick-exit-in-solve", "called exit in solve"},
                    std::pair{"thread-exit-in-solve", "called exit in solve"},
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

TEST_F(Crash, AnExitIsNoSuccessOfTheCommand) {
    for (const char* name : {"exit-in-solve", "quick-exit-in-solve", "thread-exit-in-solve"}) {
        const Fault fault{sandbox, name};
        const Finished finished = run({program, "solve", "-p", "faulty", "5 1"});
        EXPECT_EQ(finished.code, 4) << name;
        EXPECT_THAT(finished.err, HasSubstr("faulty.so called exit in solve")) << name;
    }
}

TEST_F(Crash, InAThreadThatOutlivesItsCallKeepsTheMoves) {
    const Fault fault{sandbox, "later-crash-in-input"};
    RealWindow window{display, {"-p", "faulty", "--board", "9 5"}};
    window.press({"Right"});
    ASSERT_TRUE(eventually([] { return !shelved_boards().empty(); }));
    sandbox.write("go-on", "");
    EXPECT_THAT(come_back(window, "gridplay"), HasSubstr("(Segmentation fault), and is set aside"));
    EXPECT_THAT(shelved_boards(), testing::ElementsAre("9 6"));
}

TEST_F(Crash, ComesBackToTheSameGameThoughNothingCanBeWritten) {
    const Fault fault{sandbox, "crash-in-solve"};
    const std::string no_folder = concat("XDG_DATA_HOME=", sandbox.write("file", "").string());
    RealWindow window{
        display, {"-p", "faulty", "--board", "9 7", "--plugin-dir", fault.file().parent_path()}, {no_folder}};
    come_back(window, "Faulty");
    window.press({"Right"});
    EXPECT_TRUE(window.comes_to_be_titled("Complete!"));
}

TEST_F(Crash, WhileAKnownPluginLoadsOnlySkipsIt) {
    for (const char* name : {"crash-in-info", "exit-in-info"}) {
        {
            const Fault none{sandbox, ""};
            ASSERT_THAT(run({program, "list"}).out, HasSubstr("Faulty"));
        }
        const Fault fault{sandbox, name};
        const Finished finished = run({program, "solve", "-p", "fifteen"}, "1 2/0 3");
        EXPECT_EQ(finished.out, "L\n");
        EXPECT_THAT(finished.err, testing::Not(HasSubstr("faulty"))) << "only the chosen puzzle is loaded";
        const Finished listed = run({program, "list"});
        EXPECT_THAT(listed.out, HasSubstr("Lights Out"));
        EXPECT_THAT(listed.err, testing::ContainsRegex("skipped .*faulty.so: it .* while loading"));
    }
}

TEST_F(Crash, TerminationEndsAWindowThatHasHung) {
    const Fault fault{sandbox, "hang-in-input"};
    RealWindow window{display, {"-p", "faulty", "--board", "9 5"}};
    window.press({"Right"});
    ASSERT_TRUE(comes_to_hang(window.process()));
    window.process().signal(SIGTERM);
    EXPECT_TRUE(eventually([&] { return !window.process().is_running(); }));
}

TEST_F(Crash, KillingEitherProcessEndsBothAndBlamesNoPlugin) {
    const Fault fault{sandbox, "hang-in-solve"};
    for (const int signal : {SIGKILL, SIGTERM, SIGSEGV, SIGABRT}) {
        for (const bool to_worker : {false, true}) {
            Process solving{{program, "solve", "-p", "faulty", "5 1"}};
            ASSERT_TRUE(comes_to_hang(solving));
            const int worker = solving.worker();
            ASSERT_NE(worker, 0);
            kill(to_worker ? worker : solving.id(), signal);
            EXPECT_THAT(solving.wait().code, testing::Not(testing::AnyOf(0, 4))) << signal;
            EXPECT_TRUE(comes_to_an_end(worker));
            EXPECT_EQ(noted_faults(), "") << signal;
        }
    }
}

TEST_F(Crash, AKilledWindowIsNotStartedAgain) {
    setenv("GRIDPLAY_HANG_SECONDS", "600", 1);
    const Fault fault{sandbox, "hang-in-solve"};
    for (const int signal : {SIGKILL, SIGSEGV}) {
        RealWindow window{display, {"-p", "faulty", "--board", "9 5"}};
        ASSERT_TRUE(comes_to_hang(window.process()));
        ASSERT_NE(window.process().worker(), 0);
        kill(window.process().worker(), signal);
        ASSERT_TRUE(eventually([&] { return !window.process().is_running(); }));
        EXPECT_EQ(noted_faults(), "");
    }
}

TEST_F(Crash, OneInterruptCountsOnceThoughBothProcessesHearItAndASecondEndsThem) {
    const Fault fault{sandbox, "hang-in-solve"};
    for (const bool twice : {false, true}) {
        setenv("GRIDPLAY_HANG_SECONDS", twice ? "600" : "0.5", 1);
        Process solving{{program, "solve", "-p", "faulty", "5 1"}};
        ASSERT_TRUE(comes_to_hang(solving));
        ASSERT_NE(solving.worker(), 0);
        // Far enough apart to pass for two, as they can be on a busy machine.
        kill(solving.worker(), SIGINT);
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
        solving.signal(SIGINT);
        EXPECT_TRUE(eventually([&] {
            if (twice) solving.signal(SIGINT);
            return !solving.is_running();
        }));
        EXPECT_EQ(solving.wait().code, twice ? 128 + SIGINT : 4);
    }
}

TEST_F(Crash, ASuspendedWorkerHasNotHung) {
    setenv("GRIDPLAY_HANG_SECONDS", "0.5", 1);
    const Fault fault{sandbox, "hang-in-solve"};
    Process solving{{program, "solve", "-p", "faulty", "5 1"}};
    ASSERT_TRUE(comes_to_hang(solving));
    const int worker = solving.worker();
    ASSERT_NE(worker, 0);
    kill(worker, SIGINT);
    kill(worker, SIGSTOP);
    EXPECT_FALSE(eventually([&] { return !solving.is_running(); }, 1.5));
    kill(worker, SIGCONT);
    EXPECT_THAT(solving.wait().err, HasSubstr("hung in solve"));
}

TEST_F(Crash, InTheHostsOwnCallbackIsNotBlamedOnThePlugin) {
    const Fault none{sandbox, ""};
    const auto crash_in_callback = [&] {
        core::supervise();
        const core::PuzzlePtr puzzle = core::load_plugin(none.file());
        puzzle->apply(puzzle->parse("5 1"), "R", [](std::string_view, std::int64_t) { std::abort(); });
    };
    EXPECT_EXIT(crash_in_callback(), testing::KilledBySignal(SIGABRT), "");
    EXPECT_EQ(noted_faults(), "");
}

} // namespace
} // namespace gridplay::test
