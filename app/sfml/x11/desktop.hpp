#pragma once

#include "app/ui/kit/controls.hpp"

#include <future>
#include <memory>

// What SFML can't do, or does differently in each version, done through Xlib. SFML names no key under a
// Russian or Greek layout, can't tell a held key from a pressed one, can't take a long paste, and can't wait
// with a time-out. Xlib's macros have everyday names, so this header keeps them out.
namespace gridplay::sfml {

/// SFML aborts if it can't reach a display, so this asks first, and throws `MachineError`. Until `Desktop` is
/// made, an error from the display means that it has no usable OpenGL, and ends the program with that
/// message.
void require_display();

/// `save` is called from inside whichever call finds the display gone, and then the program ends.
void when_the_display_goes(std::function<void()> save);

/// Pixels to a point, by Xft.dpi.
float desktop_density();
Size desktop_size();

class Desktop {
public:
    /// Takes the window's keys and pointer over from SFML. Its OpenGL context must be current.
    Desktop(unsigned long window, Size smallest);
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    std::vector<ui::Input> take_input();
    /// Whether part of the window has been uncovered since the last call.
    bool was_uncovered() { return std::exchange(uncovered_, false); }
    /// Sleeps until the display has something to say, or for that long.
    void wait(double seconds);

    bool is_full_screen() const { return full_screen_; }
    void toggle_full_screen();

    bool holds_clipboard() const;
    /// Another program's. It comes during later calls to `take_input`.
    std::shared_future<std::string> read_clipboard();
    /// Call it after SFML has taken the clipboard.
    void note_own_clipboard();

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
    unsigned long window_;
    unsigned long own_clipboard_ = 0;
    bool uncovered_ = false;
    bool full_screen_ = false;
    Rect before_full_screen_;
};

} // namespace gridplay::sfml
