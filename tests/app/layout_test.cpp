// What must hold on every screen, at every size.

#include "app/render/mesh.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>

#include <numbers>
#include <set>

namespace gridplay::test {
namespace {

struct Visit {
    std::string keys;
    std::string shows;
};

std::vector<Visit> visits_for(const core::Puzzle& puzzle) {
    std::vector<Visit> visits{{"F1", "How to play"},        {"F4", "Size and options"},
                              {"F5", "Finish a game"},      {"F6", "Unfinished games"},
                              {"Ctrl+,", "Interface size"}, {"Ctrl+S", "Save the game"},
                              {"Ctrl+O", "Open a game"},    {"F3", "Take over"}};
    if (puzzle.abilities().has_levels()) visits.push_back({"Ctrl+L", " solved"});
    if (puzzle.abilities().has_goal()) visits.push_back({"Ctrl+G", "The goal"});
    if (puzzle.abilities().edits()) visits.push_back({"Ctrl+E", "Play this board"});
    return visits;
}

/// Opens each screen and dialog of each puzzle in turn.
void tour(Size pixels, const std::function<void(Screen&)>& check) {
    const Sandbox sandbox;
    Screen{{"-p", "fifteen", "--board", "0 1 2/3 4 5"}}.press(Key::left);
    Screen screen{{}, pixels};
    check(screen);
    screen.press("F6");
    ASSERT_TRUE(screen.offers("Delete 1"));
    check(screen);
    screen.tap("Clear old games…");
    ASSERT_TRUE(screen.offers("All of them"));
    check(screen);
    screen.press("Esc");
    screen.press("Esc");
    for (const core::PuzzlePtr& puzzle : shipped_catalog().puzzles()) {
        SCOPED_TRACE(puzzle->info().id);
        screen.app().resize({1040, 2400});
        screen.tap(puzzle->info().id);
        screen.app().resize(pixels);
        screen.copied = puzzle->info().sample;
        screen.press("Ctrl+V");
        check(screen);
        for (const Visit& visit : visits_for(*puzzle)) {
            SCOPED_TRACE(visit.keys);
            screen.press(visit.keys);
            ASSERT_TRUE(screen.comes_to_show(visit.shows)) << screen.text();
            // Whatever has opened hides the play screen's own buttons.
            ASSERT_FALSE(screen.offers("Redo") || screen.offers("File"));
            check(screen);
            screen.press("Esc");
            ASSERT_TRUE(screen.offers("File"));
        }
        screen.tap("All puzzles");
    }
}

bool is_background(const ui::Control& control) {
    return control.visible.height == 0 || control.scroll || control.id == "backdrop" ||
           control.id == "dialog";
}

TEST(Layout, ControlsStayInTheWindowApartAndLargeEnoughToTap) {
    for (const Size pixels : {Size{640, 480}, {860, 660}, {1040, 720}, {700, 1200}, {3840, 2160}}) {
        SCOPED_TRACE(to_text(pixels));
        tour(pixels, [&](Screen& screen) {
            screen.scene();
            const Rect window = core::Transform{1 / screen.app().scale()}(rect_of(pixels)).inset(-0.5F);
            const std::vector<ui::Control>& controls = screen.app().controls().all();
            for (const ui::Control& control : controls) {
                if (is_background(control)) continue;
                EXPECT_TRUE(window.contains(control.visible.corner()) &&
                            window.contains({control.visible.right(), control.visible.bottom()}))
                    << control.id;
                EXPECT_GE(std::min(control.box.width, control.box.height),
                          control.id == "scroll bar" ? 14 : 24)
                    << control.id;
                EXPECT_TRUE(length_of(control.visible.center() - control.box.center()) < 0.1F ||
                            screen.offers("scroll area"))
                    << control.id;
                for (const ui::Control& other : controls) {
                    const Rect shared = control.visible.intersection(other.visible);
                    EXPECT_TRUE(&other == &control || is_background(other) || shared.width < 0.5F ||
                                shared.height < 0.5F)
                        << control.id << " is under " << other.id;
                }
            }
        });
    }
}

TEST(Layout, TabReachesEveryControlAndShowsWhereItIs) {
    tour({1040, 720}, [](Screen& screen) {
        screen.scene();
        std::set<std::string> unreached;
        for (const ui::Control& control : screen.app().controls().all()) {
            if (control.enabled && control.focusable && control.box.width > 0) unreached.insert(control.id);
        }
        for (int press = 0; press < 200 && !unreached.empty(); ++press) {
            screen.press(press < 3 ? "Tab" : "Shift+Tab");
            screen.pass(0);
            const core::Rgba accent = screen.app().theme().resolve(colors::accent.abi());
            const auto is_ring = [&](const core::Shape& shape) {
                return shape.stroke > 0 && shape.color == accent;
            };
            EXPECT_TRUE(std::any_of(screen.scene().begin(), screen.scene().end(), is_ring));
            std::erase_if(unreached, [&](const std::string& id) {
                return screen.app().controls().shows_focus(id) && screen.offers(id);
            });
        }
        EXPECT_THAT(unreached, testing::IsEmpty());
    });
}

TEST(Layout, TheArrowKeysScrollALongListToItsEnd) {
    const Sandbox sandbox;
    Screen screen{{"-p", "lights-out", "--level", "1"}, {640, 480}};
    screen.press("Ctrl+L");
    for (int row = 0; row < 11; ++row) {
        screen.press(Key::down);
        screen.pass(0);
    }
    screen.press(Key::enter);
    EXPECT_TRUE(screen.shows("Level 56"));
}

TEST(Layout, TheWheelScrollsPastTheFocusWithoutJumpingBack) {
    const Sandbox sandbox;
    Screen screen{{"-p", "lights-out", "--level", "1"}, {640, 480}};
    screen.press("Ctrl+L");
    for (int notch = 0; notch < 24; ++notch)
        screen.send({.kind = ui::Input::Kind::wheel, .event = {.position = {320, 240}}, .wheel = -1});
    screen.tap("Level 60");
    EXPECT_TRUE(screen.shows("Level 60"));
}

TEST(Layout, HelpHasThePuzzlesRulesAndTheKeys) {
    const Sandbox sandbox;
    Screen screen{{"-p", "lights-out"}};
    screen.tap("Help");
    EXPECT_TRUE(screen.shows(TextPuzzle { "lights-out" } -> info().rules));
    EXPECT_TRUE(screen.shows("Ctrl+Z Undo"));
}

TEST(Layout, HelpListsEveryShortcutOfThePlayScreen) {
    const Sandbox sandbox;
    Screen screen{{"-p", "lights-out", "--level", "9"}};
    screen.tap_cell({0, 0}, screen.app().session()->game()->standing().size);
    screen.scene();
    std::set<std::string> shortcuts;
    for (const ui::Control& control : screen.app().controls().all()) shortcuts.insert(control.shortcut);
    ASSERT_GT(shortcuts.size(), 15U);
    screen.press("F1");
    const std::string all = screen.text();
    const std::string help = all.substr(all.find("How to play"));
    for (const std::string& shortcut : shortcuts) EXPECT_THAT(help, testing::HasSubstr(shortcut + ' '));
}

TEST(Layout, ADialogCanCloseUnderThePointer) {
    const Sandbox sandbox;
    Screen screen{{"-p", "lights-out"}};
    screen.press("F4");
    screen.point_at(screen.center_of("Width"));
    screen.press("Esc");
    EXPECT_TRUE(screen.offers("File"));
}

/// The area that a shape's triangles cover, with the soft edge weighed by its opacity.
double ink_of(const core::Shape& shape) {
    render::Typeface typeface;
    render::Mesh mesh{typeface};
    mesh.build({shape}, {500, 500});
    double ink = 0;
    for (std::size_t first = 0; first < mesh.vertices().size(); first += 3) {
        const auto corners = mesh.vertices().subspan(first, 3);
        const Point a = corners[1].position - corners[0].position;
        const Point b = corners[2].position - corners[0].position;
        ink += std::abs(a.x * b.y - a.y * b.x) / 2.0 *
               (corners[0].color.alpha + corners[1].color.alpha + corners[2].color.alpha) / (3 * 255);
    }
    return ink;
}

TEST(Mesh, ShapesCoverTheAreaThatGeometrySays) {
    using std::numbers::pi;
    EXPECT_NEAR(ink_of({.box = {10, 10, 100, 50}}), 5000, 2);
    EXPECT_NEAR(ink_of({.box = {10, 10, 100, 50}, .radius = 20}), 5000 - (4 - pi) * 400, 20);
    EXPECT_NEAR(ink_of({.box = {10, 10, 100, 50}, .stroke = 5}), 5000 - 3600, 2);
    EXPECT_NEAR(ink_of({.kind = GP_SHAPE_ELLIPSE, .box = {0, 0, 200, 100}}), pi * 5000, 50);
    EXPECT_NEAR(ink_of({.kind = GP_SHAPE_POLYGON,
                        .points = {{0, 0}, {0, 100}, {100, 100}, {100, 50}, {50, 50}, {50, 0}}}),
                7500, 5);
    EXPECT_NEAR(ink_of({.kind = GP_SHAPE_LINE, .stroke = 10, .points = {{10, 10}, {70, 90}}}), 1000 + pi * 25,
                6);
}

} // namespace
} // namespace gridplay::test
