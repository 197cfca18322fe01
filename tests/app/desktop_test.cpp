// Room for the board, and other people's machines.

#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

class Desktop : public testing::Test {
protected:
    static Rect card_of(Screen& screen) {
        screen.scene();
        return screen.app().controls().find("board")->box;
    }

    /// The texts on the board's card, as their heights.
    static std::vector<float> digits_in(Screen& screen, Rect area) {
        std::vector<float> heights;
        for (const core::Shape& shape : screen.scene()) {
            if (shape.kind == GP_SHAPE_TEXT && area.contains(shape.box.center()))
                heights.push_back(shape.box.height);
        }
        return heights;
    }

    Sandbox sandbox;
};

TEST_F(Desktop, AZoomedBoardKeepsItsCluesInViewAndTakesClicksWhereTheyAreSeen) {
    Screen screen{{"-p", "nonogram", "--size", "30", "--seed", "1"}};
    const float small = digits_in(screen, card_of(screen)).at(0);
    for (int step = 0; step < 3; ++step) screen.tap("Zoom in");
    for (int step = 0; step < 9; ++step) {
        screen.press("Alt+→");
        screen.send(
            {.kind = ui::Input::Kind::wheel, .event = {.position = card_of(screen).center()}, .wheel = -2});
    }
    EXPECT_FALSE(screen.offers("Pan right") || screen.offers("Pan down"));
    const Rect card = card_of(screen);
    const std::vector<float> left_clues =
        digits_in(screen, {card.x, card.center().y, card.width / 2, card.height / 2});
    ASSERT_FALSE(left_clues.empty());
    EXPECT_GT(left_clues.front(), 1.8F * small);
    screen.tap_at({card.right() - 26, card.bottom() - 26});
    EXPECT_EQ(screen.app().session()->game()->moves(), "r30c30");
}

TEST_F(Desktop, ADragOnAZoomedBoardMayEndPastItsEdge) {
    Screen screen{{"-p", "nonogram", "--size", "30", "--seed", "1"}};
    for (int step = 0; step < 6; ++step) screen.tap("Zoom in");
    const Rect card = card_of(screen);
    const Point inside{card.right() - 60, card.bottom() - 60};
    const Point outside{card.right() + 4, inside.y};
    Event event = click({});
    event.position = inside;
    screen.send({.event = event});
    screen.send({.event = {.kind = Event::Kind::pointer_move, .position = outside, .held = event.held}});
    event = release({});
    event.position = outside;
    screen.send({.event = event});
    EXPECT_THAT(screen.app().session()->game()->moves(), testing::MatchesRegex("(r..c[12]. ?){2,4}"));
}

TEST_F(Desktop, AZoomedBoardGoesToAHint) {
    Screen screen{{"-p", "nonogram", "--size", "30", "--seed", "1"}};
    screen.press(Key::right);
    screen.type("x");
    for (int step = 0; step < 6; ++step) screen.press("Ctrl++");
    screen.copied = "r30c28 r30c29 r30c30 r29c28 r29c29 r29c30";
    screen.type("x");
    screen.press("Ctrl+V");
    screen.press("F2");
    ASSERT_TRUE(screen.comes_to_show("is a mistake"));
    screen.pass(0.01);
    EXPECT_FALSE(screen.offers("Pan down"));
}

TEST_F(Desktop, AHeldDigitIsEnteredOnce) {
    Screen screen{{"-p", "sudoku", "--board", "................"}};
    screen.press(Key::right);
    for (const bool repeats : {false, true})
        screen.send({.event = {.kind = Event::Kind::character, .code = '3'}, .repeats = repeats});
    EXPECT_EQ(screen.app().session()->game()->moves(), "r1c1=3");
}

TEST_F(Desktop, AZoomedBoardFollowsTheKeyboardsCursor) {
    Screen screen{{"-p", "lights-out", "--size", "40", "--seed", "1"}};
    for (int step = 0; step < 4; ++step) screen.press("Ctrl++");
    for (int step = 0; step < 40; ++step, screen.pass(0.01)) screen.press(Key::right);
    screen.pass(0.01);
    EXPECT_TRUE(screen.offers("Pan left"));
    EXPECT_FALSE(screen.offers("Pan right") || screen.offers("Pan up"));
    screen.press("Ctrl+0");
    EXPECT_FALSE(screen.offers("Pan left"));
}

TEST_F(Desktop, ThePanelFoldsAwayAndGoesUnderTheBoardInATallWindow) {
    Screen screen{{"-p", "lights-out", "--size", "30x10"}};
    EXPECT_FALSE((Screen{{"-p", "fifteen"}}.offers("Zoom in")));
    const float beside = card_of(screen).width;
    screen.press("F9");
    EXPECT_GT(card_of(screen).width, 1.3F * beside);
    screen.tap("Unfold the panel");
    screen.app().resize({700, 1100});
    EXPECT_GT(screen.center_of("New game").y, card_of(screen).bottom());
    screen.press("F11");
    EXPECT_TRUE(screen.full_screen);
    screen.app().resize({1400, 1000}, 1.5F);
    EXPECT_EQ(screen.app().scale(), 1.5F);
}

TEST_F(Desktop, ARunningClockCostsOneFrameASecond) {
    Screen screen{{"-p", "fifteen", "--board", "0 1 2/3 4 5"}};
    screen.press(Key::left);
    ASSERT_TRUE(screen.comes_to_show("Par 15"));
    screen.pass(1);
    int frames = 0;
    for (int tick = 0; tick < 1000; ++tick) frames += screen.pass(0.01) ? 1 : 0;
    EXPECT_NEAR(frames, 10, 1);
}

TEST_F(Desktop, OtherScriptsComeFromTheSystemsFontsInTheirOwnDirection) {
    render::Typeface typeface;
    const auto glyphs_of = [&](const char* text) {
        std::vector<int> glyphs;
        for (const auto& glyph : typeface.run_of(text, Weight::regular).glyphs)
            glyphs.push_back(glyph.id.index);
        return glyphs;
    };
    const int alef = glyphs_of("א").at(0);
    const int bet = glyphs_of("ב").at(0);
    EXPECT_NE(alef, 0);
    EXPECT_THAT(glyphs_of("a אב"), testing::ElementsAre(glyphs_of("a").at(0), testing::_, bet, alef));
    EXPECT_THAT(glyphs_of("بب"), testing::Not(testing::Contains(glyphs_of("ب").at(0))))
        << "Arabic letters join";
}

TEST_F(Desktop, WasdWorkUnderAnotherLayoutAndAHeldEnterPressesOnce) {
    Screen screen{{"-p", "lights-out", "--board", "100/000/000"}};
    for (int press = 0; press < 2; ++press)
        screen.send({.event = {Event::Kind::character, U'в'}, .latin_letter = 'd'});
    for (int press = 0; press < 10; ++press) screen.send({.event = key(Key::enter), .repeats = press > 0});
    EXPECT_EQ(screen.app().session()->game()->moves(), "r1c2");
}

TEST_F(Desktop, TheFileChooserFiltersAndRemembersPacks) {
    const std::string level = "#####\n#@$.#\n#####\n\n";
    sandbox.write("Tiny Pack.sok", level + level);
    sandbox.write("lonely.xsb", level);
    sandbox.write("film.mkv", "");
    Screen screen{{"-p", "sokoban"}};
    screen.press("Ctrl+O");
    EXPECT_FALSE(screen.offers("Entry: film.mkv"));
    screen.tap("All files");
    EXPECT_TRUE(screen.offers("Entry: film.mkv"));
    screen.type("pack");
    EXPECT_FALSE(screen.offers("Entry: lonely.xsb"));
    screen.press(Key::enter);
    screen.tap("Level 2");
    screen.press("Ctrl+O");
    EXPECT_TRUE(screen.offers("Recent: " + (sandbox / "Tiny Pack.sok").string()));
    screen.tap("Entry: lonely.xsb");
    EXPECT_TRUE(screen.shows("Sokoban lonely"));
}

TEST_F(Desktop, APictureIsShownBeforeItIsChosen) {
    sandbox.write("photo.png", core::encode_png({{8, 4}, std::vector<std::uint8_t>(128, 255)}));
    Screen screen{{"-p", "fifteen"}};
    screen.press("F4");
    screen.tap("Picture: File…");
    screen.tap("Entry: photo.png");
    EXPECT_TRUE(eventually([&] {
        return std::any_of(screen.scene().begin(), screen.scene().end(),
                           [](const core::Shape& shape) { return shape.picture != nullptr; });
    }));
    EXPECT_TRUE(screen.shows("Choose a picture"));
}

/// CIE L*a*b* of a colour as seen without one kind of cone, by Machado, Oliveira and Fernandes' matrices.
std::array<double, 3> as_seen(core::Rgba color, const std::array<double, 9>& eye) {
    const auto linear = [](double byte) { return std::pow((byte / 255 + 0.055) / 1.055, 2.4); };
    const auto seen = [&](std::size_t row) {
        return std::clamp(eye[3 * row] * linear(color.red) + eye[3 * row + 1] * linear(color.green) +
                              eye[3 * row + 2] * linear(color.blue),
                          0.0, 1.0);
    };
    const double x = std::cbrt((0.4124 * seen(0) + 0.3576 * seen(1) + 0.1805 * seen(2)) / 0.9505);
    const double y = std::cbrt(0.2126 * seen(0) + 0.7152 * seen(1) + 0.0722 * seen(2));
    const double z = std::cbrt((0.0193 * seen(0) + 0.1192 * seen(1) + 0.9505 * seen(2)) / 1.089);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

TEST_F(Desktop, ThePaletteStaysDistinctForRedGreenColourBlindness) {
    constexpr std::array no_red{0.152286, 1.052583,  -0.204868, 0.114503, 0.786281,
                                0.099216, -0.003882, -0.048116, 1.051998};
    constexpr std::array no_green{0.367322, 0.860646, -0.227968, 0.280085, 0.672501,
                                  0.047413, -0.01182, 0.04294,   0.968881};
    for (const core::Theme& theme : {core::Theme::dark(), core::Theme::light()}) {
        for (const auto& eye : {no_red, no_green}) {
            for (const Cell pair : Size{GP_PALETTE_SIZE, GP_PALETTE_SIZE}.cells()) {
                const auto a = as_seen(theme.resolve(Color::palette(pair.row).abi()), eye);
                const auto b = as_seen(theme.resolve(Color::palette(pair.column).abi()), eye);
                EXPECT_TRUE(pair.row == pair.column || std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) > 15)
                    << to_text(pair);
            }
        }
    }
}

} // namespace
} // namespace gridplay::test
