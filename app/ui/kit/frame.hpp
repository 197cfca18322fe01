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
    /// So much taller than wide that a side panel goes underneath.
    bool is_tall() const { return bounds_.height > 1.15F * bounds_.width && bounds_.height >= 800; }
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
    /// Returns what the puzzle wants kept in view. Throws what the plugin throws, having drawn nothing.
    std::vector<Rect> draw_board(const core::Puzzle& puzzle, const core::BoardView& view,
                                 core::Transform place);

    /// A window on a board that is drawn `shift` from its place.
    struct Pane {
        Rect box;
        Point shift;
    };
    /// The same through several windows, though the puzzle draws only once.
    std::vector<Rect> draw_board(const core::Puzzle& puzzle, const core::BoardView& view,
                                 core::Transform place, const std::vector<Pane>& panes);

    /// As large as fits.
    void draw_picture(const std::shared_ptr<const core::Picture>& picture, Rect area);
    /// The nearest length or place that is a whole number of pixels.
    float snapped(float points) const { return std::round(points * setup_.scale) / setup_.scale; }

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
