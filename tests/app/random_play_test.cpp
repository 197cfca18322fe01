// Thousands of random inputs through the whole interface, in two windows. No game with a move may be lost.

#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

#include <set>

namespace gridplay::test {
namespace {

using Moves = std::tuple<std::string, std::vector<std::string>, std::size_t>;

Moves moves_of(const core::SavedGame& game) {
    return {game.id, game.steps, game.position};
}

/// The second digit of a number joins the step of the first.
bool extends_last_step(const core::SavedGame& before, const core::SavedGame& after) {
    return !before.steps.empty() && after.steps.size() == before.steps.size() &&
           std::equal(before.steps.begin(), before.steps.end() - 1, after.steps.begin()) &&
           after.steps.back().starts_with(before.steps.back() + ' ');
}

/// Whether one input can have led from one to the other by a move, an undo or a redo.
bool follows_from(const core::SavedGame& before, const core::SavedGame& after) {
    if (after.id != before.id) return false;
    const auto played = static_cast<std::ptrdiff_t>(before.position);
    return after.steps == before.steps || extends_last_step(before, after) ||
           (after.steps.size() > before.position &&
            std::equal(before.steps.begin(), before.steps.begin() + played, after.steps.begin()));
}

/// It plays at random, and keeps its own list of the games that the store owes it.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : rng_(seed) {
        for (std::optional<Screen>& window : windows_) window.emplace(std::vector<std::string>{"--mute"});
        windows_[1]->set_focus(false);
    }

    void act() {
        const int choice = rng_.below(1000);
        if (choice < 8) return restart_window();
        if (choice < 30) return switch_window();
        if (choice < 36) return delete_a_game();
        const std::optional<core::SavedGame> before = game();
        send_input();
        screen().scene();
        const std::optional<core::SavedGame> after = game();
        if (!before || !after || moves_of(*before) == moves_of(*after) || !follows_from(*before, *after))
            return;
        ++moves_made;
        owed_.erase(moves_of(*before));
        if (!ends_in_win(*after)) owed_.insert(moves_of(*after));
    }

    /// Returns how many games were owed.
    std::size_t expect_nothing_lost() {
        screen().set_focus(false);
        screen().set_focus(true);
        core::Database database = open_database();
        std::set<Moves> kept;
        for (const core::StoredGame& game : database.contents().shelf())
            kept.insert(moves_of(database.stored_game(game.id)));
        for (const Moves& game : owed_) EXPECT_TRUE(kept.contains(game)) << testing::PrintToString(game);
        return owed_.size();
    }

    int moves_made = 0;

private:
    Screen& screen() { return *windows_[front_]; }

    std::optional<core::SavedGame> game() {
        const core::Session* session = screen().app().session();
        if (session == nullptr || session->game() == nullptr) return std::nullopt;
        return session->game()->saved(0);
    }

    static bool ends_in_win(const core::SavedGame& game) {
        const TextPuzzle puzzle{game.puzzle};
        std::string moves;
        for (const std::string& step : game.steps) moves += step + ' ';
        return puzzle.wins(game.start, moves);
    }

    /// These delete games, leave the sandbox, or ask for boards and tables that take long.
    static bool is_off_limits(const std::string& id) {
        for (const char* start : {"Delete", "Clear old", "Up", "Width", "Height", "Preset", "Solver tables",
                                  "Picture", "Interface"}) {
            if (id.starts_with(start)) return true;
        }
        return false;
    }

    void send_input() {
        const int choice = rng_.below(100);
        if (choice < 30) return press_key();
        if (choice < 55) return tap_board();
        if (choice < 72) return tap_control();
        if (choice < 94) {
            return screen().press(rng_.pick(std::array{
                "Ctrl+N", "Ctrl+N", "Ctrl+R",       "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+B", "Ctrl+E",
                "Ctrl+L", "Ctrl+C", "Ctrl+Shift+C", "Ctrl+V", "Ctrl+S", "Ctrl+O", "F2",     "F3",
                "F5",     "F6",     "Tab",          "Esc",    "Esc",    "Esc"}));
        }
        if (choice < 97)
            return screen().point_at(
                {static_cast<float>(rng_.below(1040)), static_cast<float>(rng_.below(720))});
        screen().pass(rng_.below(1000) / 1000.0);
    }

    void press_key() {
        screen().scene();
        const ui::Controls& controls = screen().app().controls();
        for (const ui::Control& control : controls.all()) {
            if (controls.has_focus(control.id) && is_off_limits(control.id)) return screen().press("Esc");
        }
        screen().press(rng_.pick(
            std::array{Key::up, Key::down, Key::left, Key::right, Key::enter, Key::space, Key::end}));
    }

    void tap_board() {
        if (!screen().offers("board")) return tap_control();
        const Rect card = screen().app().controls().find("board")->box;
        const auto part = [this] { return static_cast<float>(rng_.below(100)) / 100; };
        screen().tap_at({card.x + card.width * part(), card.y + card.height * part()});
    }

    void tap_control() {
        screen().scene();
        std::vector<Point> buttons;
        for (const ui::Control& control : screen().app().controls().all()) {
            const bool is_button = control.activate && control.focusable && control.visible.height > 0;
            if (is_button && control.enabled && !is_off_limits(control.id))
                buttons.push_back(screen().center_of(control));
        }
        // By its place, not its name: a solver's answer may take the button away before the tap.
        if (!buttons.empty()) screen().tap_at(rng_.pick(buttons));
    }

    void switch_window() {
        screen().set_focus(false);
        front_ = 1 - front_;
        screen().set_focus(true);
    }

    void restart_window() {
        const std::string id = rng_.pick(shipped_catalog().puzzles())->info().id;
        std::vector<std::string> flags{"-p", id};
        if (rng_.coin()) flags.insert(flags.end(), {"--board", TextPuzzle{id} -> info().sample});
        windows_[front_].emplace(flags);
        expect_nothing_lost();
    }

    void delete_a_game() {
        if (!screen().offers("Games")) return;
        // A solver's answer may take the button away at any frame, so tap where it was just seen.
        const ui::Control& button = *screen().app().controls().find("Games");
        screen().tap_at(screen().center_of(button));
        // A tap that wakes the window does nothing else.
        if (!screen().offers("Close")) return;
        if (screen().offers("Show: All puzzles")) screen().tap("Show: All puzzles");
        if (screen().offers("Delete 1")) {
            core::Database database = open_database();
            owed_.erase(moves_of(database.stored_game(database.contents().shelf().at(0).id)));
            screen().tap("Delete 1");
        }
        screen().tap("Close");
    }

    Rng rng_;
    std::array<std::optional<Screen>, 2> windows_;
    std::size_t front_ = 0;
    std::set<Moves> owed_;
};

class RandomPlay : public testing::TestWithParam<int> {};

TEST_P(RandomPlay, LosesNoGameWithAMoveInIt) {
    const Sandbox sandbox;
    Monkey monkey{static_cast<std::uint64_t>(GetParam())};
    for (int input = 0; input < 2500 && !HasFailure(); ++input) monkey.act();
    // A run that plays little would prove little.
    EXPECT_GT(monkey.expect_nothing_lost(), 10U);
    EXPECT_GT(monkey.moves_made, 100);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, testing::Values(1, 2));

} // namespace
} // namespace gridplay::test
