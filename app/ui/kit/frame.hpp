#pragma once

#include "app/render/typeface.hpp"
#include "app/ui/kit/controls.hpp"
#include "core/scene/scene.hpp"

namespace gridplay::ui {

/// Cuts a strip off one side of `area` and returns it, leaving a gap.
Rect cut_top(Rect& area, float height, float gap = 0);
Rect cut_bottom(Rect& area, float height, float gap = 0);
Rect cut_left(Rect& area, float width, float gap = 0);
Rect cut_right(Rect& area, float width, float gap = 0);

/// One of `count` equal columns.
Rect column_of(Rect area, std::size_t index, std::size_t count, float gap);

/// One pass over a screen, which draws it and declares its controls. Lengths are in points, which the
/// interface's scale turns into pixels.
class Frame {
public:
    struct Look {
        bool hovered;
        bool held;
        bool focused;
    };

    struct Setup {
        core::Scene& scene;
        Controls& controls;
        render::Typeface& typeface;
        const core::Theme& theme;
        Size pixels;
        float scale;
        double now;
    };

    explicit Frame(const Setup& setup);

    Rect bounds() const { return bounds_; }
    /// Keeps what is drawn later off a strip at the bottom.
    void reserve_bottom(float height) { cut_bottom(bounds_, height); }
    /// Small enough that a screen should tighten its layout.
    bool is_compact() const { return bounds_.width < 860 || bounds_.height < 660; }
    double now() const { return setup_.now; }
    Canvas& canvas() { return canvas_; }
    Controls& controls() const { return setup_.controls; }
    float width_of(std::string_view text, const TextStyle& style) const {
        return setup_.typeface.width_of(text, style);
    }

    Look add(Control control);
    void shortcut(const std::string& keys, std::function<void()> activate);

    /// Hides what `draw` puts outside the box, from the pointer too.
    void clipped(Rect box, const std::function<void()>& draw);
    bool is_visible(Rect box) const { return box.intersection(clip_).height > 0; }

    /// Runs `draw` for what it returns, and takes back what it drew.
    float measure(const std::function<float()>& draw);

    /// Where a board goes in an area, from board units to points. Its cells fall on whole pixels.
    core::Transform fit_board(Rect bounds, Rect area) const;
    /// Throws what the plugin throws, having drawn nothing.
    void draw_board(const core::Puzzle& puzzle, const core::BoardView& view, core::Transform place);

    /// Asks for another frame by that time.
    void redraw_at(double time) { redraw_time_ = std::min(redraw_time_, time); }
    double redraw_time() const { return redraw_time_; }

private:
    Setup setup_;
    Rect bounds_;
    Rect clip_;
    core::SceneRecorder recorder_;
    Canvas canvas_;
    double redraw_time_ = core::no_limit;
};

} // namespace gridplay::ui
