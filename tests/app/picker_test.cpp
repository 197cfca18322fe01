#include "tests/support/puzzles.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {

namespace {

/// The puzzles' own controls that are in the top one of their rows, from left to right.
std::vector<std::string> ids_at_the_front(Screen& screen) {
    screen.scene();
    std::vector<std::string> ids;
    std::optional<float> top;
    for (const ui::Control& control : screen.app().controls().all()) {
        if (shipped_catalog().find(control.id) && control.box.y == top.emplace(top.value_or(control.box.y)))
            ids.push_back(control.id);
    }
    return ids;
}

TEST(Picker, EveryPuzzleIsInSightUnderItsFamilyAndNoTextIsCutOff) {
    const Sandbox sandbox;
    Screen screen;
    screen.tap("slant");
    screen.press(Key::right);
    screen.press(Key::enter);
    screen.tap("All puzzles");
    for (const Size pixels : {Size{640, 480}, {860, 660}, {1040, 720}, {1920, 1080}}) {
        SCOPED_TRACE(to_text(pixels));
        screen.app().resize(pixels);
        for (int frame = 0; frame < 10; ++frame) {
            screen.scene();
            screen.pass(0.02);
        }
        EXPECT_THAT(screen.text(),
                    testing::ContainsRegex(
                        "Moving.*Loopover.*Shading.*Hitori.*Loops.*Slant.*Numbers.*Sudoku.*Regions.*LITS"));
        EXPECT_THAT(screen.text(),
                    testing::AllOf(testing::HasSubstr("Continue"), testing::Not(testing::HasSubstr("…"))));
        for (const core::PuzzleListing& listing : shipped_catalog().listings()) {
            const auto is_whole = [&](const ui::Control& control) {
                return control.id == listing.id && control.visible.height > control.box.height - 1;
            };
            EXPECT_THAT(screen.app().controls().all(), testing::Contains(testing::Truly(is_whole)))
                << listing.id;
        }
    }
}

TEST(Picker, TheFeaturedComeFirstAndThenTheLatestAndTheUnfinished) {
    const Sandbox sandbox;
    Screen screen;
    screen.app().resize({1280, 800});
    EXPECT_THAT(ids_at_the_front(screen), testing::ElementsAre("fifteen", "lights-out"));
    screen.tap("hitori");
    screen.press(Key::right);
    screen.press(Key::enter);
    screen.tap("All puzzles");
    screen.tap("tents");
    screen.tap("All puzzles");
    EXPECT_THAT(ids_at_the_front(screen), testing::ElementsAre("fifteen", "lights-out", "tents", "hitori"));
}

} // namespace

} // namespace gridplay::test
