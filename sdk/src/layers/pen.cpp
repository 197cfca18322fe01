#include "layers/pen.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace gridplay::logic {

namespace {

Direction main_way(Point offset) {
    if (std::abs(offset.x) >= std::abs(offset.y)) return offset.x < 0 ? Direction::left : Direction::right;
    return offset.y < 0 ? Direction::up : Direction::down;
}

float main_length(Point offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

std::vector<Place> side_tapped(const Lattice& lattice, Point position, bool shares_taps) {
    // Nearer to a point than this, only the way that the pointer goes next can say which side is meant.
    const float reach_of_a_point = lattice.is_of_corners ? 0.22F : shares_taps ? 0.34F : 0.12F;
    const float reach_of_a_side = shares_taps ? 0.3F : 0.72F;
    const Cell point = lattice.nearest_point(position);
    const Point offset = position - lattice.position_of(point);
    const std::optional<Place> side = lattice.side_from(point, main_way(offset));
    if (!side || main_length(offset) < reach_of_a_point) return {};
    if (length_of(area_of(*side).center() - position) > reach_of_a_side) return {};
    return {*side};
}

/// The stroke goes from point to point, each time that the pointer is well on its way to the next.
std::vector<Place> sides_dragged(const Lattice& lattice, Stroke& stroke, Point position) {
    constexpr float far_enough = 0.6F;
    std::vector<Place> sides;
    for (Cell point = lattice.nearest_point(stroke.last);;) {
        const Point offset = position - lattice.position_of(point);
        const std::optional<Place> side = lattice.side_from(point, main_way(offset));
        if (!side || !(main_length(offset) >= far_enough)) return sides;
        sides.push_back(*side);
        point = point.step(main_way(offset));
        stroke.last = lattice.position_of(point);
    }
}

std::vector<Place> follow_pointer(const Lattice& lattice, Ui& ui, const Event& event, bool shares_taps) {
    if (event.kind == Event::Kind::pointer_down) {
        ui.stroke.reset();
        if (!rect_of(lattice.cells).inset(-0.5F).contains(event.position)) return {};
        ui.stroke = Stroke{event.position, !event.pressed()};
        // A drag from cell to cell may start anywhere in the first, so there a tap waits for the release.
        return lattice.is_of_corners ? side_tapped(lattice, event.position, shares_taps)
                                     : std::vector<Place>{};
    }
    if (!ui.stroke) return {};
    std::vector<Place> sides = sides_dragged(lattice, *ui.stroke, event.position);
    const bool ends_a_tap = event.kind == Event::Kind::pointer_up && sides.empty() && !ui.stroke->from;
    return ends_a_tap && !lattice.is_of_corners ? side_tapped(lattice, ui.stroke->last, shares_taps) : sides;
}

} // namespace

std::vector<Place> follow_pen(const Lattice& lattice, Ui& ui, const Event& event, bool shares_taps) {
    const std::optional<Cell> from = ui.cursor.cell();
    const bool confirms = ui.cursor.follow(event, lattice.points()).has_value();
    if (event.is_pointer()) return follow_pointer(lattice, ui, event, shares_taps);
    if (confirms) ui.is_pen_down = !ui.is_pen_down;
    if (!event.arrow() || !from || !(ui.is_pen_down || event.shift())) return {};
    const std::optional<Place> side = lattice.side_from(*from, *event.arrow());
    return side ? std::vector{*side} : std::vector<Place>{};
}

void draw_pen(const Lattice& lattice, const Ui& ui, Canvas& canvas) {
    const std::optional<Cell> point = ui.cursor.keyboard_cell();
    if (!point) return;
    const Point center = lattice.position_of(*point);
    if (!lattice.is_of_corners) draw_frame(canvas, rect_of(*point), colors::text);
    if (ui.is_pen_down) canvas.circle(center, 0.18F, colors::lit);
    if (ui.is_pen_down || lattice.is_of_corners) canvas.circle(center, 0.18F, colors::text, 0.05F);
    canvas.keep_in_view(Rect::around(center, 1, 1));
}

} // namespace gridplay::logic
