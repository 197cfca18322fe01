// The owner of the clipboard puts its text in a property of our window. A long text comes in pieces: the
// first answer is of the type INCR, and deleting each piece asks for the next, until an empty one.

#include "app/sfml/x11/xlib.hpp"

namespace gridplay::sfml {

namespace {

constexpr double most_silent_seconds = 5;

} // namespace

// This window is left open on purpose. xsel sends one more event after the last piece. If the window is gone
// by then, xsel exits and the clipboard's text is lost.
Paste::Paste()
    : window_(XCreateSimpleWindow(connection(), DefaultRootWindow(connection()), 0, 0, 1, 1, 0, 0, 0)) {
    XSelectInput(connection(), window_, PropertyChangeMask);
    ask_for("UTF8_STRING");
}

Paste::~Paste() {
    fail("another paste has taken its place");
}

void Paste::ask_for(const char* type) {
    XConvertSelection(connection(), atom("CLIPBOARD"), atom(type), property_, window_, CurrentTime);
    XFlush(connection());
    heard_at_ = core::steady_seconds();
}

void Paste::handle(const XEvent& event) {
    if (is_over_ || event.xany.window != window_) return;
    heard_at_ = core::steady_seconds();
    if (event.type == SelectionNotify) take_answer(event.xselection);
    if (event.type != PropertyNotify || !comes_in_pieces_ || event.xproperty.state != PropertyNewValue)
        return;
    const std::size_t before = bytes_.size();
    const bool was_last = take_piece() != None && bytes_.size() == before;
    // What is past the limit is refused, so the rest isn't needed.
    if (was_last || bytes_.size() > core::largest_file) finish();
}

void Paste::take_answer(const XSelectionEvent& answer) {
    // xsel offers only the second type if it was the first program on the display.
    if (answer.property == None && answer.target != XA_STRING) return ask_for("STRING");
    comes_in_pieces_ = answer.property != None && take_piece() == atom("INCR");
    if (!comes_in_pieces_) finish();
}

Atom Paste::take_piece() {
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(connection(), window_, property_, 0, core::largest_file / 4 + 1, True, AnyPropertyType,
                       &type, &bits, &count, &left, &data);
    if (bits == 8) bytes_.append(data, data + count);
    XFree(data);
    return type;
}

void Paste::give_up_if_silent() {
    // Part of a board could be another board, so what has come is of no use.
    if (core::steady_seconds() - heard_at_ > most_silent_seconds)
        fail("the program that holds the clipboard doesn't answer");
}

void Paste::finish() {
    is_over_ = true;
    promise_.set_value(std::move(bytes_));
}

void Paste::fail(const char* cause) {
    if (!std::exchange(is_over_, true)) promise_.set_exception(std::make_exception_ptr(Error{cause}));
}

} // namespace gridplay::sfml
