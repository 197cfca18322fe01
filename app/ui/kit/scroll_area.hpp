#pragma once

#include "app/ui/kit/frame.hpp"

namespace gridplay::ui {

/// Content that may be taller than its box. The wheel, the bar, the page keys and the focus all move it.
class ScrollArea {
public:
    /// Draws from the top of `area`, and cuts what it uses off it.
    using Content = std::function<void(Rect& area)>;

    static float height_of(Frame& frame, float width, const Content& content);

    /// The bar goes just outside the box's right edge.
    void draw(Frame& frame, Rect box, const Content& content);

    void scroll_to(float offset) { offset_ = offset; }

private:
    void follow_focus(const Controls& controls, Rect box, std::size_t first_control);
    void draw_bar(Frame& frame, Rect box, float height, bool focusable);

    float offset_ = 0;
};

/// Lays out `count` equal boxes in rows and visits those in sight, and a row either side for the focus to
/// move to.
void for_each_tile(const Frame& frame, Rect& area, std::size_t count, std::size_t columns, float height,
                   float gap, const std::function<void(std::size_t index, Rect box)>& visit);

} // namespace gridplay::ui
