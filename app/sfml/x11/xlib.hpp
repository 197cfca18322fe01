#pragma once

// Every header of ours must come before this one, as Xlib's macros have everyday names such as Status and
// None.

#include "app/sfml/x11/desktop.hpp"
#include "core/errors.hpp"
#include "core/jobs/job.hpp"
#include "core/supervisor/supervisor.hpp"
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

/// One reading of the clipboard, which goes on as its owner's events come.
class Paste {
public:
    Paste();
    Paste(const Paste&) = delete;
    Paste& operator=(const Paste&) = delete;
    ~Paste();

    /// Ask for it once.
    std::shared_future<std::string> bytes() { return promise_.get_future(); }
    void handle(const XEvent& event);
    void give_up_if_silent();

private:
    void ask_for(const char* type);
    void take_answer(const XSelectionEvent& answer);
    /// Returns its type.
    Atom take_piece();
    void finish();
    void fail(const char* cause);

    ::Window window_;
    Atom property_ = atom("GRIDPLAY_PASTE");
    std::promise<std::string> promise_;
    std::string bytes_;
    double heard_at_ = 0;
    bool comes_in_pieces_ = false;
    bool is_over_ = false;
};

/// SFML would connect to the input method too, and hang or crash once that has stopped. Call this before it
/// makes a window.
void hide_input_method_from_sfml();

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
    /// If the input method has stopped, Xlib's own takes over, which knows the dead keys.
    void replace_stopped_method();

private:
    void open_method(const std::string& modifiers);

    ::Window window_;
    XIM method_ = nullptr;
    XIC context_ = nullptr;
    bool method_has_stopped_ = false;
    std::set<unsigned> held_;
};

std::uint32_t modifiers_in(unsigned state);

} // namespace gridplay::sfml
