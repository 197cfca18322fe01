#include "app/ui/host/viewport.hpp"

namespace gridplay::ui {

namespace {

constexpr float largest_whole_cell = 200;
constexpr float largest_zoomed_cell = 96;
constexpr float zoom_step = 1.25F;

/// A margin of less than a cell is only a border, and moves with the board.
float clue_depth(float start) {
    return start <= -1 ? -start : 0;
}

float clamped_center(float center, float start, float length, float shown) {
    return shown >= length ? start + length / 2
                           : std::clamp(center, start + shown / 2, start + length - shown / 2);
}

} // namespace

void Viewport::lay_out(const Frame& frame, Rect bounds, Rect room) {
    if (bounds != std::exchange(bounds_, bounds)) zoom_ = 1;
    whole_ = frame.fit_board(bounds,
                             room.intersection(Rect::around(room.center(), bounds.width * largest_whole_cell,
                                                            bounds.height * largest_whole_cell)));
    const Point clues{clue_depth(bounds.x), clue_depth(bounds.y)};
    moving_part_ = {bounds.x + clues.x, bounds.y + clues.y, bounds.width - clues.x, bounds.height - clues.y};
    if (!is_zoomed()) {
        place_ = whole_;
        window_ = place_(bounds);
        cells_window_ = place_(moving_part_);
        center_ = moving_part_.center();
        panes_.clear();
        return;
    }
    const float scale = frame.snapped(whole_.scale * zoom_);
    window_ = room.intersection(Rect::around(room.center(), bounds.width * scale, bounds.height * scale));
    cells_window_ = window_;
    constexpr float most_for_clues = 0.5F;
    cut_left(cells_window_, frame.snapped(std::min(clues.x * scale, window_.width * most_for_clues)));
    cut_top(cells_window_, frame.snapped(std::min(clues.y * scale, window_.height * most_for_clues)));
    center_ = {clamped_center(center_.x, moving_part_.x, moving_part_.width, cells_window_.width / scale),
               clamped_center(center_.y, moving_part_.y, moving_part_.height, cells_window_.height / scale)};
    const Point origin = cells_window_.center() - center_ * scale;
    place_ = {scale, {frame.snapped(origin.x), frame.snapped(origin.y)}};

    const Point back = cells_window_.corner() - place_(moving_part_.corner());
    const Point depth = cells_window_.corner() - window_.corner();
    panes_ = {{cells_window_, {}}};
    if (depth.y > 0)
        panes_.push_back(
            {{cells_window_.x, window_.y, cells_window_.width, depth.y}, {0, frame.snapped(back.y)}});
    if (depth.x > 0)
        panes_.push_back(
            {{window_.x, cells_window_.y, depth.x, cells_window_.height}, {frame.snapped(back.x), 0}});
}

bool Viewport::can_zoom_in() const {
    return whole_.scale * zoom_ < largest_zoomed_cell;
}

Rect Viewport::shown_part() const {
    const Rect all = place_(moving_part_);
    return {(cells_window_.x - all.x) / all.width, (cells_window_.y - all.y) / all.height,
            cells_window_.width / all.width, cells_window_.height / all.height};
}

Point Viewport::on_board(Point point, bool dragging) const {
    if (dragging || !is_zoomed()) return place_.inverse(point);
    for (const Frame::Pane& pane : panes_) {
        if (pane.box.contains(point)) return place_.inverse(point - pane.shift);
    }
    // The cell that is there is hidden.
    return bounds_.corner() - Point{1, 1};
}

void Viewport::zoom(float steps, std::optional<Point> anchor) {
    if (steps > 0 && !can_zoom_in()) return;
    const float before = zoom_;
    zoom_ *= std::pow(zoom_step, steps);
    if (zoom_ < 1.01F) zoom_ = 1;
    if (anchor) center_ = mix(place_.inverse(*anchor), center_, before / zoom_);
}

void Viewport::pan(Direction way) {
    pan_by(unit_vector(way) * ((is_vertical(way) ? cells_window_.height : cells_window_.width) / 3));
}

bool Viewport::follow(const std::vector<Rect>& places) {
    const std::vector<Rect> before = std::exchange(followed_, places);
    const auto focus = std::find_if(places.rbegin(), places.rend(), [&before](Rect place) {
        return std::find(before.begin(), before.end(), place) == before.end();
    });
    if (focus == places.rend() || !is_zoomed()) return false;
    // With the cells round it, so that the player sees where they are going.
    const Rect wanted = place_(focus->inset(-1).intersection(moving_part_));
    const Point shift{std::min(0.0F, wanted.x - cells_window_.x) +
                          std::max(0.0F, wanted.right() - cells_window_.right()),
                      std::min(0.0F, wanted.y - cells_window_.y) +
                          std::max(0.0F, wanted.bottom() - cells_window_.bottom())};
    pan_by(shift);
    return shift != Point{};
}

} // namespace gridplay::ui
