#pragma once

#include "app/ui/app.hpp"
#include "tests/support/puzzles.hpp"

namespace gridplay::test {

/// The whole interface with no display, used as a player would use it. Its clock moves only when told to.
class Screen : public ui::Platform {
public:
    /// Takes the flags of `gridplay play`, and keeps its data where the `Sandbox` says.
    explicit Screen(std::vector<std::string> flags = {}, Size pixels = {1040, 720});

    ui::App& app() { return *app_; }
    const core::Scene& scene();

    /// Each of these throws if the control isn't there, or is out of sight or disabled.
    void tap(const std::string& id);
    Point center_of(const std::string& id);

    /// In pixels. Unlike asking by id, this doesn't move on to the next frame.
    Point center_of(const ui::Control& control) { return control.visible.center() * app_->scale(); }

    /// A point of a board that is `bounds` large, in pixels.
    Point board_point(Point point, Rect bounds);
    void tap_cell(Cell cell, Size size) { tap_at(board_point(gridplay::center_of(cell), rect_of(size))); }
    void tap_at(Point pixel);
    void point_at(Point pixel);
    void send(const ui::Input& input);
    void press(Key pressed) { send({.event = key(pressed)}); }
    void press(const std::string& shortcut) {
        send({.kind = ui::Input::Kind::shortcut, .shortcut = shortcut});
    }
    void set_focus(bool focused);
    void type(std::string_view text);

    /// Moves the clock on, and returns whether the interface wanted to be drawn.
    bool pass(double seconds);
    /// Lets background work finish until the text shows. Returns whether it did.
    bool comes_to_show(std::string_view part);

    /// Every text on the screen in drawing order, joined by spaces.
    std::string text();
    bool shows(std::string_view part) { return text().find(part) != std::string::npos; }
    bool offers(const std::string& id);
    /// The text that follows a figure's label.
    std::string figure(std::string_view label);
    /// The board on show, by way of the clipboard.
    std::string board();

    std::shared_future<std::string> clipboard() override;
    void set_clipboard(const std::string& text) override { copied = text; }
    void play(render::Sound sound) override { sounds.push_back(sound); }
    void toggle_full_screen() override { full_screen = !full_screen; }

    /// After each input, a player waits for deals, files and the database, unless a test says otherwise.
    void finish_loading();
    bool waits_for_loading = true;

    std::string copied;
    std::shared_future<std::string> slow_clipboard; ///< If it is set, a paste gets this instead.
    bool full_screen = false;
    std::vector<render::Sound> sounds;
    render::Typeface typeface;

private:
    double now_ = 100;
    std::optional<ui::App> app_;
};

} // namespace gridplay::test
