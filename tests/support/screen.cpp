#include "tests/support/screen.hpp"

#include "app/cli/command.hpp"
#include "core/system/folders.hpp"
#include "tests/support/process.hpp"

#include <sstream>

namespace gridplay::test {

Screen::Screen(std::vector<std::string> flags, Size pixels) {
    flags.insert(flags.end(), {"--plugin-dir", shipped_plugins});
    std::ostringstream said;
    const auto open = [this](ui::Launch launch) {
        app_.emplace(std::move(launch), *this, typeface, core::data_folder(), now_);
    };
    cli::run(std::move(flags), {.out = said, .err = said, .open_window = open});
    if (!app_) throw std::runtime_error(said.str());
    app_->resize(pixels);
    finish_loading();
}

void Screen::finish_loading() {
    const double deadline = core::steady_seconds() + 120;
    while (app_->is_loading()) {
        if (core::steady_seconds() > deadline) throw std::runtime_error("it is still loading: " + text());
        std::this_thread::sleep_for(std::chrono::microseconds{200});
        app_->update(now_);
    }
}

std::shared_future<std::string> Screen::clipboard() {
    if (slow_clipboard.valid()) return slow_clipboard;
    std::promise<std::string> at_once;
    at_once.set_value(copied);
    return at_once.get_future();
}

void Screen::set_focus(bool focused) {
    send({.kind = focused ? ui::Input::Kind::focus_gained : ui::Input::Kind::focus_lost});
}

const core::Scene& Screen::scene() {
    app_->update(now_);
    return app_->scene();
}

bool Screen::offers(const std::string& id) {
    scene();
    const ui::Control* control = app_->controls().find(id);
    return control != nullptr && control->enabled && control->visible.height > 0;
}

Point Screen::center_of(const std::string& id) {
    if (!offers(id)) throw std::runtime_error(concat("there is no ", quote(id), " to use on: ", text()));
    return center_of(*app_->controls().find(id));
}

Point Screen::board_point(Point point, Rect bounds) {
    const Point center = center_of("board");
    // The card is the board with the same margin on every side, and each is a whole number of points.
    const Rect card = app_->controls().find("board")->box;
    const float margin = app_->controls().find("All puzzles")->box.height < 40 ? 8 : 12;
    return center + (point - bounds.center()) * ((card.width - 2 * margin) / bounds.width * app_->scale());
}

void Screen::send(const ui::Input& input) {
    app_->handle(input, now_);
    if (waits_for_loading) finish_loading();
}

void Screen::point_at(Point pixel) {
    send({.event = {Event::Kind::pointer_move, 0, pixel}});
}

void Screen::tap_at(Point pixel) {
    send({.event = {Event::Kind::pointer_down, GP_MOUSE_PRIMARY, pixel, GP_MOUSE_PRIMARY}});
    send({.event = {Event::Kind::pointer_up, GP_MOUSE_PRIMARY, pixel}});
}

void Screen::tap(const std::string& id) {
    tap_at(center_of(id));
}

void Screen::type(std::string_view text) {
    for (const char typed : text)
        send({.event = typed == ' ' ? key(Key::space)
                                    : Event{Event::Kind::character, static_cast<unsigned char>(typed)}});
}

bool Screen::pass(double seconds) {
    now_ += seconds;
    const bool drawn = app_->update(now_);
    app_->scene();
    return drawn;
}

bool Screen::comes_to_show(std::string_view part) {
    return eventually([&] { return shows(part); });
}

std::string Screen::text() {
    std::string all;
    for (const core::Shape& shape : scene()) {
        if (shape.kind == GP_SHAPE_TEXT) all.append(shape.text) += ' ';
    }
    return all;
}

std::string Screen::figure(std::string_view label) {
    bool next = false;
    for (const core::Shape& shape : scene()) {
        if (shape.kind != GP_SHAPE_TEXT) continue;
        if (next) return shape.text;
        next = shape.text == label;
    }
    return "";
}

std::string Screen::board() {
    const std::string before = std::exchange(copied, {});
    press("Ctrl+C");
    return std::exchange(copied, before);
}

} // namespace gridplay::test
