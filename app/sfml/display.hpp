#pragma once

namespace gridplay::sfml {

/// SFML aborts if it can't reach a display, so this asks first, and throws `MachineError`.
void require_display();

/// Tells the window manager the smallest size, the window's class and its process.
void set_window_hints(unsigned long window, int min_width, int min_height);

/// Listens to the window on a second connection. SFML neither reports that a window needs painting again, nor
/// can wait for input with a time-out.
class WindowWatcher {
public:
    explicit WindowWatcher(unsigned long window);

    /// Whether part of the window has been uncovered since the last call.
    bool was_uncovered();

    /// Sleeps until a key or the pointer moves, or for that long.
    void wait(int milliseconds);

private:
    void read_events();

    bool uncovered_ = false;
};

} // namespace gridplay::sfml
