#pragma once

#include <gridplay/input/input.hpp>

#include <functional>

namespace gridplay::ui {

/// What the window passes on. Positions are in pixels.
struct Input {
    enum class Kind : std::uint8_t { event, shortcut, wheel, focus_lost, focus_gained };

    Kind kind = Kind::event;
    Event event{};          ///< For the wheel, its position and modifiers.
    std::string shortcut{}; ///< A key that the host keeps, as it is shown: "Ctrl+Z", "F2", "Esc", "Tab".
    float wheel = 0;        ///< Notches, upwards; with Shift, leftwards.
    bool repeats = false;   ///< The key is being held down.
    char latin_letter = 0;  ///< Under a layout with other letters, the one that the key has in English.
};

/// Something on the screen that takes input. A screen declares its controls anew with each frame.
struct Control {
    std::string id;
    Rect box{}; ///< Empty for a bare shortcut.
    std::function<void()> activate{};
    std::string shortcut{};
    /// Gets the pointer, and keys while it has the focus. Returns whether it used a key.
    std::function<bool(const Event&)> handle{};
    std::function<void(float notches, const Event& where)> scroll{};
    bool enabled = true;
    bool focusable = true;
    bool focus_on_click = false;
    bool takes_spare_keys = false; ///< Its `handle` gets the keys that the focused control has no use for.
    Rect visible{};                ///< The part that isn't scrolled out of sight.
};

/// Sends input to the controls of the top layer, and remembers which is under the pointer, held and focused.
class Controls {
public:
    /// Controls declared so far are covered, as by a dialog. Each layer keeps its own focus.
    void begin_layer(std::size_t depth);
    void add(Control control) { controls_.push_back(std::move(control)); }
    void set_default_focus(std::string id) { default_focus_ = std::move(id); }
    /// Moves the focus off a control that is gone. Returns whether the focus has moved, so that a list may
    /// have scrolled and the frame needs drawing again.
    bool settle();

    const std::vector<Control>& all() const { return controls_; }
    void keep_first(std::size_t count) { controls_.resize(count); }
    const Control* find(std::string_view id) const;

    bool is_hovered(std::string_view id) const { return on_top() && id == hovered_; }
    bool is_held(std::string_view id) const { return is_hovered(id) && id == held_; }
    bool has_focus(std::string_view id) const { return on_top() && id == focus_.back(); }
    /// The ring shows once the keyboard has been used to get about.
    bool shows_focus(std::string_view id) const { return focus_visible_ && has_focus(id); }
    /// True once after the keyboard moves the focus, so that a list can scroll to it.
    bool focus_just_moved() const { return focus_moved_; }

    /// Lets go of every control. It must be called while the layers that declared them are still there.
    void forget_all();
    void set_layers(std::size_t count);
    void reset_screen_focus() { focus_.front().clear(); }
    /// Positions must be in the controls' units. Returns whether anything may have changed.
    bool dispatch(const Input& input);

private:
    bool on_top() const { return depth_ + 1 == focus_.size(); }
    const Control* under(Point point, bool scrolling) const;
    bool pointer(const Event& event);
    bool hover(const std::string& id);
    void release();
    bool key(const Event& event);
    void typed(const Input& input);
    void shortcut(const std::string& keys);
    void focus_next(int step);
    void focus_towards(Direction way);
    void focus(const Control& control);

    std::vector<Control> controls_;
    std::size_t depth_ = 0;
    std::string default_focus_;
    std::vector<std::string> focus_{1};
    std::string hovered_;
    std::string held_;
    bool focus_visible_ = false;
    bool focus_moved_ = false;
};

} // namespace gridplay::ui
