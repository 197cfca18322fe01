#include "app/sfml/display.hpp"

#include "core/errors.hpp"

#include <gridplay/text.hpp>

#include <poll.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

// Last, because its macros have everyday names.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace gridplay::sfml {

namespace {

/// Never closed: a server with no other client would reset, and refuse SFML's connection just after.
Display* connection() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

} // namespace

void require_display() {
    const char* name = std::getenv("DISPLAY");
    const std::string_view advice = "; 'gridplay solve' and the other commands work without one";
    if (name == nullptr || *name == '\0')
        throw core::MachineError(concat("there is no display to play on, as DISPLAY is not set", advice));
    if (connection() == nullptr)
        throw core::MachineError(concat("can't connect to the display ", quote(name), advice));
    int unused = 0;
    if (XQueryExtension(connection(), "GLX", &unused, &unused, &unused) == 0) {
        throw core::MachineError(
            concat("the display ", quote(name), " has no OpenGL (GLX), which the window needs"));
    }
}

void set_window_hints(unsigned long window, int min_width, int min_height) {
    XSizeHints sizes{};
    sizes.flags = PMinSize;
    sizes.min_width = min_width;
    sizes.min_height = min_height;
    XSetWMNormalHints(connection(), window, &sizes);
    std::string name = "gridplay";
    XClassHint names{name.data(), name.data()};
    XSetClassHint(connection(), window, &names);
    // Xlib takes each 32-bit value as a long.
    const long process = getpid();
    XChangeProperty(connection(), window, XInternAtom(connection(), "_NET_WM_PID", False), XA_CARDINAL, 32,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(&process), 1);
    XFlush(connection());
}

WindowWatcher::WindowWatcher(unsigned long window) {
    // Only one client may hear a button go down, and that is SFML.
    XSelectInput(connection(), window, ExposureMask | KeyPressMask | PointerMotionMask);
    XSync(connection(), False);
}

void WindowWatcher::read_events() {
    while (XPending(connection()) > 0) {
        XEvent event;
        XNextEvent(connection(), &event);
        uncovered_ = uncovered_ || event.type == Expose;
    }
}

bool WindowWatcher::was_uncovered() {
    read_events();
    return std::exchange(uncovered_, false);
}

void WindowWatcher::wait(int milliseconds) {
    pollfd socket{ConnectionNumber(connection()), POLLIN, 0};
    poll(&socket, 1, milliseconds);
    read_events();
}

} // namespace gridplay::sfml
