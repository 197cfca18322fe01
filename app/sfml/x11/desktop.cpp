#include "app/sfml/x11/xlib.hpp"

#include <poll.h>

#include <clocale>
#include <cstdio>

namespace gridplay::sfml {

namespace {

using ui::Input;

constexpr int machine_is_in_the_way = 4;
constexpr std::string_view works_without = "; 'gridplay solve' and the other commands work without one";

std::string why_no_window() {
    return concat("the display ", quote(DisplayString(connection())),
                  " gives no usable OpenGL context, which the window needs; it must have 24-bit colour, and "
                  "LIBGL_ALWAYS_INDIRECT must not be set");
}

/// Xlib can't go on from here, and nothing can be thrown through it.
int end_for_lack_of_opengl(Display* /*display*/, XErrorEvent* /*error*/) {
    std::fputs(concat("gridplay: ", why_no_window(), '\n').c_str(), stderr);
    core::end_process(machine_is_in_the_way);
}

std::function<void()> save_before_the_end;

/// With no handler, Xlib would call exit.
int end_for_lack_of_display(Display* /*display*/) {
    core::activity_page().is_quitting = true;
    if (save_before_the_end) std::exchange(save_before_the_end, {})();
    std::fputs("gridplay: the display has gone\n", stderr);
    core::end_process(machine_is_in_the_way);
}

void set_window_hints(::Window window, Size smallest) {
    XSizeHints sizes{};
    sizes.flags = PMinSize;
    sizes.min_width = smallest.width;
    sizes.min_height = smallest.height;
    XSetWMNormalHints(connection(), window, &sizes);
    std::string name = "gridplay";
    XClassHint names{name.data(), name.data()};
    XSetClassHint(connection(), window, &names);
    // Xlib takes each 32-bit value as a long.
    const long process = core::program_process();
    XChangeProperty(connection(), window, atom("_NET_WM_PID"), XA_CARDINAL, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&process), 1);
}

std::uint32_t mouse_button_of(unsigned button) {
    return button == Button1   ? GP_MOUSE_PRIMARY
           : button == Button3 ? GP_MOUSE_SECONDARY
           : button == Button2 ? GP_MOUSE_MIDDLE
                               : 0;
}

Event pointer_event(Event::Kind kind, int x, int y, unsigned state) {
    std::uint32_t held = 0;
    for (const unsigned button : std::initializer_list<unsigned>{Button1, Button2, Button3}) {
        if ((state & (unsigned{Button1Mask} << (button - Button1))) != 0) held |= mouse_button_of(button);
    }
    return {kind, 0, center_of(Cell{y, x}), held, modifiers_in(state)};
}

std::optional<Input> button_input(const XButtonEvent& button) {
    const bool down = button.type == ButtonPress;
    Event event = pointer_event(down ? Event::Kind::pointer_down : Event::Kind::pointer_up, button.x,
                                button.y, button.state);
    // The wheel is buttons 4 and 5, and sideways 6 and 7.
    if (down && button.button >= 4 && button.button <= 7) {
        if (button.button >= 6) event.modifiers |= GP_SHIFT;
        return Input{
            .kind = Input::Kind::wheel, .event = event, .wheel = button.button % 2 == 0 ? 1.0F : -1.0F};
    }
    event.code = mouse_button_of(button.button);
    event.held = down ? event.held | event.code : event.held & ~event.code;
    return event.code != 0 ? std::optional{Input{.event = event}} : std::nullopt;
}

} // namespace

Display* connection() {
    // Never closed: a server with no other client would reset, and refuse SFML's connection just after.
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

void require_display() {
    const char* name = std::getenv("DISPLAY");
    if (name == nullptr || *name == '\0')
        throw core::MachineError(
            concat("there is no display to play on, as DISPLAY is not set", works_without));
    // Dead keys are composed by the locale's table.
    if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1) std::setlocale(LC_CTYPE, "C.UTF-8");
    hide_input_method_from_sfml();
    if (connection() == nullptr)
        throw core::MachineError(concat("can't connect to the display ", quote(name), works_without));
    int unused = 0;
    if (XQueryExtension(connection(), "GLX", &unused, &unused, &unused) == 0)
        throw core::MachineError(
            concat("the display ", quote(name), " has no OpenGL (GLX), which the window needs"));
    XSetErrorHandler(end_for_lack_of_opengl);
    XSetIOErrorHandler(end_for_lack_of_display);
}

void when_the_display_goes(std::function<void()> save) {
    save_before_the_end = std::move(save);
}

float desktop_density() {
    constexpr float usual_dots_per_inch = 96;
    const char* dots = XGetDefault(connection(), "Xft", "dpi");
    return std::clamp(to_number<float>(dots != nullptr ? dots : "").value_or(0) / usual_dots_per_inch, 1.0F,
                      4.0F);
}

Size desktop_size() {
    return {DisplayWidth(connection(), DefaultScreen(connection())),
            DisplayHeight(connection(), DefaultScreen(connection()))};
}

struct Desktop::Parts {
    Display* sfml_connection;
    Keyboard keyboard;
    std::optional<Paste> paste{};
};

Desktop::Desktop(unsigned long window, Size smallest)
    : parts_(new Parts{glXGetCurrentDisplay(), Keyboard{window}}), window_(window) {
    if (glXGetCurrentContext() == nullptr) throw core::MachineError(why_no_window());
    // Only one client may hear a button go down, so SFML lets go first.
    XSelectInput(parts_->sfml_connection, window, StructureNotifyMask | PropertyChangeMask);
    XSync(parts_->sfml_connection, False);
    // From here on an error is about some other program's window, such as a clipboard owner that has gone.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSelectInput(connection(), window,
                 ExposureMask | FocusChangeMask | KeyPressMask | KeyReleaseMask | ButtonPressMask |
                     ButtonReleaseMask | PointerMotionMask | LeaveWindowMask);
    set_window_hints(window, smallest);
    XSync(connection(), False);
}

Desktop::~Desktop() = default;

std::vector<Input> Desktop::take_input() {
    std::vector<Input> inputs;
    while (XPending(connection()) > 0) {
        XEvent event;
        XNextEvent(connection(), &event);
        if (event.type == KeyRelease) parts_->keyboard.release(event.xkey);
        const bool is_for_input_method = XFilterEvent(&event, None) == True;
        parts_->keyboard.replace_stopped_method();
        if (is_for_input_method) continue;
        if (parts_->paste) parts_->paste->handle(event);
        switch (event.type) {
        case Expose: uncovered_ = true; break;
        case MappingNotify: XRefreshKeyboardMapping(&event.xmapping); break;
        case KeyPress: parts_->keyboard.press(event.xkey, inputs); break;
        case ButtonPress:
        case ButtonRelease:
            if (const std::optional<Input> input = button_input(event.xbutton)) inputs.push_back(*input);
            break;
        case MotionNotify:
            inputs.push_back({.event = pointer_event(Event::Kind::pointer_move, event.xmotion.x,
                                                     event.xmotion.y, event.xmotion.state)});
            break;
        case LeaveNotify:
            if (event.xcrossing.mode == NotifyNormal)
                inputs.push_back({.event = {.kind = Event::Kind::pointer_leave}});
            break;
        case FocusIn:
        case FocusOut:
            parts_->keyboard.set_focus(event.type == FocusIn);
            inputs.push_back(
                {.kind = event.type == FocusIn ? Input::Kind::focus_gained : Input::Kind::focus_lost});
            break;
        default: break;
        }
    }
    if (parts_->paste) parts_->paste->give_up_if_silent();
    return inputs;
}

void Desktop::wait(double seconds) {
    if (XPending(connection()) > 0) return;
    std::array sockets{pollfd{ConnectionNumber(connection()), POLLIN, 0},
                       pollfd{ConnectionNumber(parts_->sfml_connection), POLLIN, 0}};
    poll(sockets.data(), sockets.size(), static_cast<int>(std::ceil(std::max(seconds, 0.0) * 1000)));
}

void Desktop::toggle_full_screen() {
    full_screen_ = !full_screen_;
    const bool has_manager =
        XGetSelectionOwner(connection(), atom(concat("WM_S", DefaultScreen(connection())).c_str())) != None;
    if (has_manager) {
        XEvent request{};
        request.xclient.type = ClientMessage;
        request.xclient.window = window_;
        request.xclient.message_type = atom("_NET_WM_STATE");
        request.xclient.format = 32;
        request.xclient.data.l[0] = full_screen_ ? 1 : 0;
        request.xclient.data.l[1] = static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"));
        XSendEvent(connection(), DefaultRootWindow(connection()), False,
                   SubstructureRedirectMask | SubstructureNotifyMask, &request);
        return;
    }
    XWindowAttributes now{};
    XGetWindowAttributes(connection(), window_, &now);
    const Rect wanted = full_screen_ ? rect_of(desktop_size()) : before_full_screen_;
    before_full_screen_ = rect_of(Size{now.width, now.height}).moved(rect_of(Cell{now.y, now.x}).corner());
    XMoveResizeWindow(connection(), window_, static_cast<int>(wanted.x), static_cast<int>(wanted.y),
                      static_cast<unsigned>(wanted.width), static_cast<unsigned>(wanted.height));
}

bool Desktop::holds_clipboard() const {
    return own_clipboard_ != None && XGetSelectionOwner(connection(), atom("CLIPBOARD")) == own_clipboard_;
}

std::shared_future<std::string> Desktop::read_clipboard() {
    return parts_->paste.emplace().bytes();
}

void Desktop::note_own_clipboard() {
    own_clipboard_ = XGetSelectionOwner(parts_->sfml_connection, atom("CLIPBOARD"));
}

} // namespace gridplay::sfml
