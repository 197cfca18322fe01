#pragma once

#include "app/ui/kit/text.hpp"

namespace gridplay::ui {

inline constexpr float card_radius = 14;
inline constexpr float control_radius = 9;
inline constexpr float control_gap = 8;

enum class Icon : std::uint8_t {
    none,
    left,
    right,
    up,
    down,
    play,
    pause,
    close,
    minus,
    plus,
    folder,
    file,
    fit,
    panel,
    star
};

void draw_icon(Canvas& canvas, Icon icon, Point center, Color color);
void draw_focus_ring(Canvas& canvas, Rect box, float radius);

struct ButtonSpec {
    enum class Kind : std::uint8_t { plain, primary, bare };

    std::string label; ///< Also its id, unless that is given. A button with an icon doesn't show it.
    std::function<void()> activate;
    std::string shortcut{};
    bool enabled = true;
    Kind kind = Kind::plain;
    Icon icon = Icon::none;
    bool shows_shortcut = false;
    bool selected = false;
    bool round = false;
    std::string id{};
};

void button(Frame& frame, Rect box, ButtonSpec spec);
float button_width(const Frame& frame, std::string_view text);

/// The face of a control that draws its own content.
void draw_face(Frame& frame, Rect box, Frame::Look look, Color color, float radius = control_radius);

/// Buttons side by side, one of them chosen. Ids are "`id`: label".
void segmented(Frame& frame, Rect box, const std::string& id, const std::vector<std::string>& labels,
               std::optional<std::size_t> chosen, const std::function<void(std::size_t)>& choose);

void toggle(Frame& frame, Rect box, const std::string& id, bool on, std::function<void()> flip);

struct StepperSpec {
    std::string id;
    std::string text;
    std::function<void(int way)> step;
    bool can_lower = true;
    bool can_raise = true;
    /// Gets other keys while the value has the focus, for typing one.
    std::function<bool(const Event&)> handle{};
    Icon lower = Icon::minus;
    Icon raise = Icon::plus;
};

/// A value between two buttons, whose ids are "`id`: less" and "`id`: more".
void stepper(Frame& frame, Rect box, const StepperSpec& spec);

/// `handle` gets the keys. Returns the track.
Rect slider(Frame& frame, Rect box, const std::string& id, float fraction, std::function<void(float)> seek,
            std::function<bool(const Event&)> handle);

/// Types the key at the end of the text. Returns whether it is one for typing.
bool type_into(std::string& text, const Event& event);

/// One line that is typed at its end. `text` must outlive the frame's controls.
void text_field(Frame& frame, Rect box, const std::string& id, std::string& text,
                std::function<void()> submit);

/// A negative fraction sweeps to and fro.
void progress_bar(Frame& frame, Rect box, double fraction);

} // namespace gridplay::ui
