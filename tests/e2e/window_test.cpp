// The real program in a real window, driven by real clicks and keys.

#include "tests/support/logic_play.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"
#include "tests/support/virtual_display.hpp"

#include <gridplay/text/move_reader.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using Flags = std::vector<std::string>;

class Window : public testing::Test {
protected:
    /// Where things are comes from the same interface with no display, and with data of its own.
    Screen& twin(const Flags& flags, Size pixels = {1040, 720}) {
        const std::string data = std::getenv("XDG_DATA_HOME");
        setenv("XDG_DATA_HOME", (sandbox / "twin").c_str(), 1);
        twin_screen.emplace(flags, pixels);
        setenv("XDG_DATA_HOME", data.c_str(), 1);
        return *twin_screen;
    }

    void click_cells(const RealWindow& window, std::string_view moves, Rect bounds) {
        for (MoveReader reader{moves}; reader.next_move();)
            window.click(twin_screen->board_point(center_of(reader.cell()), bounds));
    }

    static Flags arrow_keys(std::string_view moves) {
        Flags keys;
        for (MoveReader reader{moves}; reader.next_move();)
            keys.emplace_back(
                std::array{"Up", "Down", "Left", "Right"}[static_cast<std::size_t>(reader.direction())]);
        return keys;
    }

    static void expect_one_win(RealWindow& window, std::string_view puzzle, std::int64_t length) {
        EXPECT_TRUE(window.comes_to_be_titled("Complete!"));
        const Finished finished = window.quit();
        EXPECT_EQ(finished.code, 0);
        EXPECT_EQ(finished.err, "");
        ASSERT_EQ(records().size(), 1U);
        EXPECT_EQ(records()[0].at("puzzle"), puzzle);
        EXPECT_EQ(records()[0].at("length"), length);
    }

    Sandbox sandbox;
    VirtualDisplay display;
    std::optional<Screen> twin_screen;
};

TEST_F(Window, LightsOutIsWonByClicksAfterAResize) {
    const Flags flags{"-p", "lights-out", "--seed", "3"};
    const core::Answer answer = TextPuzzle{"lights-out"}.solve(twin(flags, {700, 500}).board());
    RealWindow window{display, flags};
    window.resize({700, 500});
    click_cells(window, answer.moves, {0, 0, 5, 5});
    expect_one_win(window, "lights-out", answer.length);
}

TEST_F(Window, LightsOutIsWonByKeys) {
    RealWindow window{display, {"-p", "lights-out", "--board", "100/011/010"}};
    window.press({"Right", "Return", "Right", "Down", "space"});
    expect_one_win(window, "lights-out", 2);
}

TEST_F(Window, ASolutionIsWatchedToItsEndAndTakenOver) {
    RealWindow window{display, {"-p", "fifteen", "--size", "3"}};
    ASSERT_TRUE(eventually([&] {
        window.press({"F3", "End", "Return"});
        return window.title().starts_with("Complete!");
    }));
    EXPECT_EQ(window.quit().code, 0);
    EXPECT_EQ(records().at(0).at("ranked"), false);
}

TEST_F(Window, TheFifteenPuzzleIsWonByKeysAndAClickOnARun) {
    const std::string board = TextPuzzle{"fifteen"}.deal({4, 4}, 5);
    const Flags flags{"-p", "fifteen", "--seed", "5"};
    const core::Answer answer = TextPuzzle{"fifteen"}.solve(board);
    const std::string all_but_last = answer.moves.substr(0, answer.moves.size() - 1);
    RealWindow window{display, flags};
    window.press(arrow_keys(all_but_last + (answer.moves.back() == 'L' ? "R" : "D")));
    EXPECT_EQ(window.title(), "15-puzzle - gridplay");
    window.click(twin(flags).board_point({3.5F, 3.5F}, {0, 0, 4, 4}));
    expect_one_win(window, "fifteen", answer.length + 2);
}

TEST_F(Window, LoopoverIsWonByDraggingAndByKeys) {
    const Flags flags{"-p", "loopover", "--board",
                      TextPuzzle{"loopover"}.after("1 2 3 4/5 6 7 8/9 10 11 12", "c1U r2R2")};
    const Rect bounds = rect_of(Size{4, 3}).inset(-0.42F);
    Screen& screen = twin(flags);
    RealWindow window{display, flags};
    window.press({"Down"});
    window.drag(screen.board_point({2.5F, 1.5F}, bounds), screen.board_point({0.6F, 1.4F}, bounds));
    window.click(screen.board_point({0.5F, 0.5F}, bounds));
    window.press({"shift+Down"});
    expect_one_win(window, "loopover", 3);
}

TEST_F(Window, ANonogramIsWonByPaintingLines) {
    const Flags flags{"-p", "nonogram", "--board", "3x3:3/1/1/3/1/1"};
    const Rect bounds = shipped_catalog()
                            .require("nonogram")
                            ->standing(TextPuzzle { "nonogram" } -> parse(flags.back()))
                            .bounds;
    Screen& screen = twin(flags);
    RealWindow window{display, flags};
    window.click(screen.board_point({1.5F, 1.5F}, bounds), 3);
    window.drag(screen.board_point({0.5F, 0.5F}, bounds), screen.board_point({2.5F, 0.7F}, bounds));
    window.drag(screen.board_point({0.5F, 2.5F}, bounds), screen.board_point({0.5F, 1.5F}, bounds));
    expect_one_win(window, "nonogram", 5);
}

class GenreWindow : public Window, public testing::WithParamInterface<const char*> {};

TEST_P(GenreWindow, IsWonByClicksDragsAndDigits) {
    const TextPuzzle puzzle{GetParam()};
    const Flags flags{"-p", GetParam(), "--board", puzzle->info().sample};
    const Rect bounds = puzzle->standing(puzzle->parse(flags.back())).bounds;
    Screen& screen = twin(flags);
    RealWindow window{display, flags};
    for (const Gesture& gesture : gestures_for(GetParam(), puzzle.solve(flags.back()).moves, false)) {
        window.drag(screen.board_point(gesture.from, bounds), screen.board_point(gesture.to, bounds));
        if (gesture.digit != 0) window.press({concat(gesture.digit)});
    }
    EXPECT_TRUE(window.comes_to_be_titled("Complete!"));
}

INSTANTIATE_TEST_SUITE_P(Each, GenreWindow, testing::ValuesIn(kit_genres),
                         [](const auto& id) { return without_dashes(id.param); });

TEST_F(Window, SokobanIsWonByAClickToWalkAndAKeyToPush) {
    const Flags flags{"-p", "sokoban", "--board", "######|#----#|#-$@-#|#-.--#|######"};
    Screen& screen = twin(flags);
    RealWindow window{display, flags};
    window.click(screen.board_point({2.5F, 1.5F}, {0, 0, 6, 5}));
    window.press({"Down"});
    expect_one_win(window, "sokoban", 3);
}

TEST_F(Window, AGameIsPickedEditedSavedResumedAndOpened) {
    {
        RealWindow window{display, {}};
        window.click(twin({}).center_of("fifteen"));
        ASSERT_TRUE(window.comes_to_be_titled("15-puzzle"));
        window.press({"ctrl+e"});
        window.type("1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15 ");
        window.press({"ctrl+e", "Left", "ctrl+s", "ctrl+a"});
        window.type("mine.json");
        window.press({"Return"});
        ASSERT_TRUE(eventually([&] { return std::filesystem::exists(sandbox / "mine.json"); }));
        window.press({"Left"});
        EXPECT_EQ(window.quit().code, 0);
    }
    RealWindow resumed{display, {"-p", "fifteen"}};
    resumed.press({"Left"});
    EXPECT_TRUE(resumed.comes_to_be_titled("Complete!"));
    resumed.press({"ctrl+o"});
    resumed.type("mine.json");
    resumed.press({"Return"});
    EXPECT_TRUE(resumed.comes_to_be_titled("15-puzzle"));
    resumed.press({"Left", "Left"});
    expect_one_win(resumed, "fifteen", 3);
}

TEST_F(Window, MovesGoThroughTheRealClipboard) {
    RealWindow window{display, {"-p", "fifteen", "--board", "1 2 3/0 4 5"}};
    window.press({"Left", "ctrl+shift+c", "ctrl+v"});
    expect_one_win(window, "fifteen", 2);
}

class LogicWindow : public Window, public testing::WithParamInterface<const char*> {};

TEST_P(LogicWindow, IsWonByTapsAlone) {
    const TextPuzzle puzzle{GetParam()};
    const Size size = puzzle->info().sizes.min;
    const Flags flags{"-p", GetParam(), "--board", puzzle.deal(size, 1)};
    Screen& screen = twin(flags);
    const core::Answer answer = puzzle.solve(screen.board(), {});
    RealWindow window{display, flags};
    std::int64_t length = 0;
    for (const std::string_view move : split(answer.moves, ' ')) {
        MoveReader reader{move};
        Point place = center_of(reader.cell());
        if (const std::size_t side = std::string_view{"TBLR"}.find(reader.peek());
            side != std::string_view::npos)
            place = place + unit_vector(directions[side]) * 0.45F;
        const int value = reader.accept('=') ? reader.number() : 0;
        const bool has_keypad = screen.offers("puzzle button 4");
        for (int taps = has_keypad ? 1 : value + 1; taps > 0; --taps, ++length)
            window.click(screen.board_point(place, screen.app().session()->shown_bounds()));
        if (has_keypad) window.click(screen.center_of(concat("puzzle button ", value)));
    }
    expect_one_win(window, GetParam(), length);
}

INSTANTIATE_TEST_SUITE_P(Window, LogicWindow,
                         testing::Values("sudoku", "light-up", "takuzu", "slitherlink", "mines"));

TEST_F(Window, ALongPasteComesInPiecesAndLeavesItsOwnerRunning) {
    // Polling for the long text could crash the xsel that holds it. So another xsel holds a short text first,
    // and exits when the long text takes its place.
    const Flags copy{display.variable(), "xsel", "--clipboard", "--input", "--nodetach"};
    Process earlier_owner{copy, "short"};
    ASSERT_TRUE(eventually([&] {
        return run({display.variable(), "xsel", "--clipboard", "--output"}).out == "short";
    }));
    Process owner{copy, std::string(20'000, '\n') + "1 2/0 3"};
    ASSERT_TRUE(eventually([&] { return !earlier_owner.is_running(); }));

    RealWindow window{display, {"-p", "fifteen"}};
    window.press({"ctrl+v"});
    eventually([&] {
        window.press({"KP_Left"});
        return window.title().starts_with("Complete!");
    });
    expect_one_win(window, "fifteen", 1);
    EXPECT_TRUE(owner.is_running());
}

TEST_F(Window, KeysWorkUnderARussianLayoutAndAltEnterIsLeftToTheDesktop) {
    ASSERT_EQ(run({display.variable(), "setxkbmap", "ru"}).code, 0);
    RealWindow window{display, {"-p", "lights-out", "--board", "111/010/000"}};
    // By their codes: D, Z and Q.
    window.press({"40", "Return", "ctrl+52", "alt+Return", "40", "Return"});
    EXPECT_TRUE(window.comes_to_be_titled("Complete!"));
    window.press({"ctrl+24"});
    EXPECT_EQ(window.process().wait().code, 0);
    EXPECT_EQ(records().at(0).at("length"), 1);
}

TEST_F(Window, ADisplayWithNoUsableOpenGlIsNamedAsTheCause) {
    const Finished finished = run({display.variable(), "LIBGL_ALWAYS_INDIRECT=1", program});
    EXPECT_EQ(finished.code, 4);
    EXPECT_THAT(finished.err, testing::HasSubstr("no usable OpenGL context"));
}

TEST_F(Window, ItsSizeIsRemembered) {
    RealWindow window{display, {"-p", "fifteen"}};
    window.resize({900, 600});
    window.quit();
    EXPECT_EQ(Screen{}.app().remembered_size(), (Size{900, 600}));
}

TEST_F(Window, AWinIsHeardUnlessMuted) {
    const Path config = sandbox.write("alsoft.conf", concat("[general]\nsample-type=int16\n[wave]\nfile=",
                                                            (sandbox / "heard.wav").string(), '\n'));
    const Flags recording{"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + config.string()};
    const auto has_sound = [&] {
        const std::string wave =
            std::filesystem::exists(sandbox / "heard.wav") ? read_bytes(sandbox / "heard.wav") : "";
        for (std::size_t high_byte = 201; high_byte < wave.size(); high_byte += 2) {
            if (std::abs(static_cast<signed char>(wave[high_byte])) > 4) return true;
        }
        return false;
    };
    int rounds = 0;
    RealWindow loud{display, {"-p", "fifteen", "--board", "1 2/0 3"}, recording};
    ASSERT_TRUE(eventually([&] {
        ++rounds;
        loud.press({"Left", "ctrl+z"});
        return has_sound();
    }));
    loud.quit();
    std::filesystem::remove(sandbox / "heard.wav");

    // For longer than it took to hear the other, and the device must not even be opened.
    RealWindow muted{display, {"-p", "fifteen", "--board", "1 2/0 3", "--mute"}, recording};
    for (int round = 0; round < 2 * rounds; ++round) muted.press({"Left", "ctrl+z"});
    muted.press({"Left"});
    ASSERT_TRUE(muted.comes_to_be_titled("Complete!"));
    EXPECT_EQ(muted.quit().code, 0);
    EXPECT_FALSE(std::filesystem::exists(sandbox / "heard.wav"));
}

TEST_F(Window, AGameLeftByASlipIsResumedFromTheShelfAndWon) {
    {
        RealWindow window{display, {"-p", "fifteen", "--board", "1 2 3/0 4 5"}};
        window.press({"Left", "ctrl+n"});
        EXPECT_EQ(window.quit().code, 0);
    }
    RealWindow window{display, {"--resume", games().at(0).at("id")}};
    window.press({"Left"});
    expect_one_win(window, "fifteen", 2);
    EXPECT_EQ(games().size(), 0U);
}

} // namespace
} // namespace gridplay::test
