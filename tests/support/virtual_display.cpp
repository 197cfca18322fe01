#include "tests/support/virtual_display.hpp"

#include <csignal>

namespace gridplay::test {

namespace {

std::vector<std::string> joined(std::initializer_list<std::vector<std::string>> lists) {
    std::vector<std::string> words;
    for (const std::vector<std::string>& list : lists) words.insert(words.end(), list.begin(), list.end());
    return words;
}

} // namespace

VirtualDisplay::VirtualDisplay()
    : server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x800x24"}) {
    if (!eventually([this] { return server_.output_so_far().ends_with('\n') || !server_.is_running(); }) ||
        !server_.is_running()) {
        throw std::runtime_error("Xvfb didn't start");
    }
    variable_ = concat("DISPLAY=:", trim(server_.output_so_far()));
}

VirtualDisplay::~VirtualDisplay() {
    // Asked, not killed, so that it removes its socket.
    server_.signal(SIGTERM);
    eventually([this] { return !server_.is_running(); }, 5);
}

RealWindow::RealWindow(const VirtualDisplay& display, const std::vector<std::string>& flags,
                       const std::vector<std::string>& before, const Path& binary)
    : display_(display.variable()), process_(joined({{display_}, before, {binary}, flags})) {
    find_again();
}

void RealWindow::find_again() {
    eventually([this] {
        const std::string found = xdotool(
            {"search", "--all", "--onlyvisible", "--pid", concat(process_.id()), "--name", "gridplay"});
        id_ = found.substr(0, found.find('\n'));
        return !id_.empty() || !process_.is_running();
    });
    if (id_.empty())
        throw std::runtime_error("the window didn't open: " +
                                 (process_.is_running() ? "" : process_.wait().err));
}

std::string RealWindow::xdotool(std::vector<std::string> words) const {
    return run(joined({{display_, "xdotool"}, std::move(words)})).out;
}

std::string RealWindow::title() const {
    return std::string{trim(xdotool({"getwindowname", id_}))};
}

bool RealWindow::comes_to_be_titled(std::string_view part) const {
    return eventually([&] { return title().starts_with(part); }, 30);
}

void RealWindow::point_at(Point pixel) const {
    xdotool(
        {"mousemove", "--window", id_, concat(static_cast<int>(pixel.x)), concat(static_cast<int>(pixel.y))});
}

void RealWindow::click(Point pixel, int button) const {
    point_at(pixel);
    xdotool({"mousedown", concat(button), "mouseup", concat(button)});
}

void RealWindow::drag(Point from, Point to) const {
    point_at(from);
    xdotool({"mousedown", "1"});
    for (const float part : {0.3F, 0.6F, 1.0F}) point_at(mix(from, to, part));
    xdotool({"mouseup", "1"});
}

void RealWindow::press(const std::vector<std::string>& keys) const {
    xdotool(joined({{"windowraise", id_, "windowfocus", id_, "key", "--delay", "4"}, keys}));
}

void RealWindow::type(const std::string& text) const {
    xdotool({"windowfocus", id_, "type", "--delay", "4", text});
}

void RealWindow::resize(Size pixels) const {
    xdotool({"windowsize", "--sync", id_, concat(pixels.width), concat(pixels.height)});
}

Finished RealWindow::quit() {
    press({"ctrl+q"});
    if (!eventually([this] { return !process_.is_running(); }, 30)) process_.signal(SIGKILL);
    return process_.wait();
}

} // namespace gridplay::test
