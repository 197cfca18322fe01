#pragma once

// Every header of ours must come before this one, as Xlib's macros have everyday names such as Status and
// None.

#include "app/sfml/x11/desktop.hpp"
#include "core/errors.hpp"
#include "core/jobs/job.hpp"
#include "core/text/unicode.hpp"

#include <set>

#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace gridplay::sfml {

/// Ours, beside SFML's own.
Display* connection();

inline Atom atom(const char* name) {
    return XInternAtom(connection(), name, False);
}

/// The clipboard's text, or "" if its owner doesn't answer in time.
std::string read_clipboard();

/// Turns key presses into the interface's input, through the desktop's input method.
class Keyboard {
public:
    explicit Keyboard(::Window window);
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;
    ~Keyboard();

    void press(XKeyEvent& key, std::vector<ui::Input>& inputs);
    void release(const XKeyEvent& key) { held_.erase(key.keycode); }
    void set_focus(bool focused);

private:
    XIM method_;
    XIC context_;
    std::set<unsigned> held_;
};

std::uint32_t modifiers_in(unsigned state);

} // namespace gridplay::sfml
