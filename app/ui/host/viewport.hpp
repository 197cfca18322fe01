#pragma once

#include "app/ui/kit/frame.hpp"

namespace gridplay::ui {

/// The part of the board that is on show. Clues, which lie above and left of the cells, stay in view.
class Viewport {
public:
    /// Places a board in the room. A board of another shape starts whole.
    void lay_out(const Frame& frame, Rect bounds, Rect room);

    bool is_zoomed() const { return zoom_ > 1; }
    bool can_zoom_in() const;
    /// The size of a cell, in points, when the whole board is on show.
    float whole_scale() const { return whole_.scale; }
    Rect window() const { return window_; }
    /// From board units to points, for the cells.
    core::Transform place() const { return place_; }
    const std::vector<Frame::Pane>& panes() const { return panes_; }
    /// The part of the cells that is on show, from 0 to 1 both ways.
    Rect shown_part() const;
    /// In board units. The clues are where they are seen, except for a drag.
    Point on_board(Point point, bool dragging) const;

    /// Keeps the place under `anchor` where it is; with none, the middle.
    void zoom(float steps, std::optional<Point> anchor = std::nullopt);
    void show_whole() { zoom_ = 1; }
    void pan_by(Point points) { center_ = center_ + points * (1 / place_.scale); }
    void pan(Direction way);
    /// Brings into view the last of these that is new. Returns whether that moved the board.
    bool follow(const std::vector<Rect>& places);

private:
    Rect bounds_;
    float zoom_ = 1;
    Point center_; ///< Of the cells on show, in board units.
    std::vector<Rect> followed_;

    core::Transform whole_;
    core::Transform place_;
    Rect window_;
    Rect cells_window_;
    Rect moving_part_; ///< The bounds, less the clues that stay.
    std::vector<Frame::Pane> panes_;
};

} // namespace gridplay::ui
