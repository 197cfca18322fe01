#pragma once

#include <gridplay/input/input.hpp>

namespace gridplay {

/// A piece that follows the pointer, within limits. Keep it in the `Ui`.
class DraggedPiece {
public:
    /// Takes hold of what is under a pointer that has just gone down. `least` and `most` are how far it may
    /// go from its place, in cells: `{-2, 0}` and `{1, 0}` are two to the left and one to the right.
    void grab(const Event& press, Point least, Point most) {
        grip_ = press.position;
        least_ = least;
        most_ = most;
        offset_ = {};
        held_ = true;
    }

    /// Follows the event. When the piece is dropped, returns how many rows and columns it has gone.
    std::optional<Cell> follow(const Event& event) {
        if (event.kind == Event::Kind::cancel) held_ = false;
        if (!held_ || !event.is_pointer()) return std::nullopt;
        const Point pulled = event.position - grip_;
        offset_ = {std::clamp(pulled.x, least_.x, most_.x), std::clamp(pulled.y, least_.y, most_.y)};
        if (!event.released()) return std::nullopt;
        held_ = false;
        return cell_under(offset_ + Point{0.5F, 0.5F});
    }

    bool is_held() const { return held_; }

    /// How far from its place to draw it.
    Point offset() const { return held_ ? offset_ : Point{}; }

private:
    Point grip_;
    Point least_;
    Point most_;
    Point offset_;
    bool held_ = false;
};

} // namespace gridplay
