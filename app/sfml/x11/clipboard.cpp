// The owner of the clipboard puts its text in a property of our window. A long text comes in pieces: the
// first answer is of the type INCR, and deleting each piece asks for the next, until an empty one.

#include "app/sfml/x11/xlib.hpp"

#include <poll.h>

namespace gridplay::sfml {

namespace {

class Transfer {
public:
    Transfer() { XSelectInput(connection(), window_, PropertyChangeMask); }

    std::string text() {
        // xsel offers only the second if it was the first program on the display.
        if (!ask_for("UTF8_STRING") && !ask_for("STRING")) return "";
        // The notice of the first answer must not pass for a piece.
        for (XEvent earlier;
             XCheckTypedWindowEvent(connection(), window_, PropertyNotify, &earlier) == True;) {
        }
        std::string text;
        if (take_piece(text) != atom("INCR")) return text;
        while (text.size() <= core::largest_file) {
            const std::optional<XEvent> change = next(PropertyNotify);
            // Part of a board could be another board.
            if (!change) return "";
            if (change->xproperty.state != PropertyNewValue) continue;
            const std::size_t before = text.size();
            if (take_piece(text) != None && text.size() == before) break;
        }
        return text;
    }

private:
    bool ask_for(const char* type) const {
        XConvertSelection(connection(), atom("CLIPBOARD"), atom(type), property_, window_, CurrentTime);
        const std::optional<XEvent> answer = next(SelectionNotify);
        return answer && answer->xselection.property != None;
    }

    std::optional<XEvent> next(int type) const {
        XEvent event;
        while (XCheckTypedWindowEvent(connection(), window_, type, &event) == False) {
            if (core::steady_seconds() > deadline_) return std::nullopt;
            pollfd socket{ConnectionNumber(connection()), POLLIN, 0};
            poll(&socket, 1, 10);
        }
        return event;
    }

    /// Returns its type.
    Atom take_piece(std::string& text) const {
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(connection(), window_, property_, 0, core::largest_file / 4 + 1, True,
                           AnyPropertyType, &type, &bits, &count, &left, &data);
        if (bits == 8) text.append(data, data + count);
        XFree(data);
        return type;
    }

    // This window is left open on purpose. xsel sends one more event after the last piece. If the window is
    // gone by then, xsel exits and the clipboard's text is lost.
    ::Window window_ =
        XCreateSimpleWindow(connection(), DefaultRootWindow(connection()), 0, 0, 1, 1, 0, 0, 0);
    Atom property_ = atom("GRIDPLAY_PASTE");
    double deadline_ = core::steady_seconds() + 1.5;
};

} // namespace

std::string read_clipboard() {
    return Transfer{}.text();
}

} // namespace gridplay::sfml
