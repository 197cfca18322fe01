#pragma once

#include <gridplay/drawing/canvas.hpp>
#include <gridplay/drawing/marked_area.hpp>

#include <cmath>
#include <numbers>

// The marks that most grid puzzles need, so that they all look like one family.
namespace gridplay {

inline constexpr float tile_margin = 0.04F;
inline constexpr float tile_radius = 0.11F;

/// A rounded square that leaves a gap between neighbours. `place` is a whole cell, perhaps on the move.
inline void draw_tile(Canvas& canvas, Rect place, Color color) {
    canvas.fill(place.inset(tile_margin), color, tile_radius);
}

inline void draw_tile(Canvas& canvas, Cell cell, Color color) {
    draw_tile(canvas, rect_of(cell), color);
}

inline void draw_label(Canvas& canvas, Rect place, std::string_view words, Color color = colors::ink) {
    canvas.text(words, place.inset(0.12F), {.size = 0.4F, .color = color});
}

/// A frame round a tile: for a cursor, a hint or a selection.
inline void draw_frame(Canvas& canvas, Rect place, Color color, float thickness = 0.05F) {
    canvas.outline(place.inset(tile_margin / 3), color, thickness, tile_radius + tile_margin / 2);
}

/// The keyboard's cursor, which the window keeps in view.
inline void draw_cursor(Canvas& canvas, Cell cell, Color color = colors::text) {
    draw_frame(canvas, rect_of(cell), color);
    canvas.keep_in_view(rect_of(cell));
}

namespace detail {

inline void draw_step_number(Canvas& canvas, Point center, float radius, std::string_view label) {
    canvas.circle(center, radius, colors::lit);
    canvas.text(label, Rect::around(center, 1.75F * radius, 1.75F * radius),
                {.size = 1.35F * radius, .color = colors::ink});
}

/// It stops short of both ends, which have pencil marks on them.
inline void draw_link(Canvas& canvas, Rect box) {
    constexpr float clearance = 0.15F;
    const float length = std::hypot(box.width, box.height);
    if (length <= 2 * clearance) return;
    const Point along = Point{box.width, box.height} * (1 / length);
    const Point aside{-along.y * 0.07F, along.x * 0.07F};
    const Point tip = box.corner() + along * (length - clearance);
    const Point neck = tip - along * std::min(0.16F, length - 2 * clearance);
    canvas.line({box.corner() + along * clearance, neck}, colors::accent.faded(0.8F), 0.03F);
    canvas.polygon({tip, neck + aside, neck - aside}, colors::accent);
}

inline void draw_candidate(Canvas& canvas, const MarkedArea& area) {
    using Role = MarkedArea::Role;
    const Point center = area.box.center();
    const float radius = area.box.width * 0.54F;
    if (area.role == Role::candidate_on) canvas.circle(center, radius, colors::badge);
    if (area.role == Role::candidate_off) canvas.circle(center, radius, colors::accent, radius * 0.16F);
    const Color color = area.role == Role::candidate_on    ? colors::white
                        : area.role == Role::candidate_out ? colors::bad
                                                           : colors::text;
    canvas.text(
        area.label, area.box,
        {area.box.height * 0.85F, color, area.role == Role::candidate ? Weight::regular : Weight::bold});
    if (area.role == Role::candidate_out)
        canvas.line({center + Point{-0.8F, 0.8F} * radius, center + Point{0.8F, -0.8F} * radius}, colors::bad,
                    radius * 0.16F);
}

} // namespace detail

/// A hint's marks, over the board: a frame for the target, a wash for the reason, and red for a mistake.
inline void draw_marked_areas(Canvas& canvas, const std::vector<MarkedArea>& areas) {
    using Role = MarkedArea::Role;
    for (const MarkedArea& area : areas) {
        const bool is_edge = area.box.width == 0 || area.box.height == 0;
        const Rect box = area.box.inset(is_edge ? -0.14F : 0.01F);
        if (area.role == Role::reason) canvas.fill(box, colors::lit.faded(0.2F), tile_radius);
        if (area.role == Role::link) detail::draw_link(canvas, area.box);
        if (area.role != Role::target && area.role != Role::mistake) continue;
        canvas.outline(box, area.role == Role::target ? colors::accent : colors::bad,
                       is_edge ? 0.045F : 0.06F, tile_radius);
        canvas.keep_in_view(box);
    }
    // A hint's first stages have only the place to look at.
    const auto is_framed = [](const MarkedArea& area) {
        return area.role == Role::target || area.role == Role::mistake;
    };
    if (!areas.empty() && std::none_of(areas.begin(), areas.end(), is_framed))
        canvas.keep_in_view(areas.front().box);
    for (const MarkedArea& area : areas) {
        const Point diagonal{area.box.width, area.box.height};
        if (area.is_candidate()) {
            detail::draw_candidate(canvas, area);
        } else if (area.role == Role::link && !area.label.empty()) {
            detail::draw_step_number(canvas, area.box.center(), 0.14F, area.label);
        } else if (!area.label.empty()) {
            const bool is_edge = area.box.width == 0 || area.box.height == 0;
            const Point place = area.box.center() - diagonal * (is_edge ? 0 : 0.33F);
            detail::draw_step_number(canvas, place, 0.16F, area.label);
        }
    }
}

/// An open arrowhead, `reach` from its centre to each end.
inline void draw_chevron(Canvas& canvas, Point center, float reach, Direction way, Color color) {
    const Point ahead = unit_vector(way) * (reach / 2);
    const Point aside = Point{ahead.y, ahead.x} * 2;
    canvas.line({center - ahead + aside, center + ahead, center - ahead - aside}, color, reach * 0.36F);
}

inline void draw_tick(Canvas& canvas, Point center, float reach, Color color) {
    canvas.line({center + Point{-0.9F, 0.05F} * reach, center + Point{-0.25F, 0.7F} * reach,
                 center + Point{0.9F, -0.65F} * reach},
                color, reach * 0.42F);
}

inline void draw_cross(Canvas& canvas, Point center, float reach, Color color) {
    canvas.line({center + Point{-reach, -reach}, center + Point{reach, reach}}, color, reach * 0.4F);
    canvas.line({center + Point{-reach, reach}, center + Point{reach, -reach}}, color, reach * 0.4F);
}

inline void draw_pennant(Canvas& canvas, Point center, Color color) {
    canvas.line({center + Point{-0.14F, 0.26F}, center + Point{-0.14F, -0.26F}}, colors::text, 0.06F);
    canvas.polygon(
        {center + Point{-0.11F, -0.28F}, center + Point{0.26F, -0.1F}, center + Point{-0.11F, 0.07F}}, color);
}

/// A tick on a green disc: "this is right", for those who can't see green too.
inline void draw_tick_badge(Canvas& canvas, Point center, float radius, float opacity = 1) {
    canvas.circle(center, radius, colors::badge.faded(opacity));
    draw_tick(canvas, center, radius * 0.52F, colors::white.faded(opacity));
}

/// A different figure for each palette index, so that colours can be told apart without seeing them.
inline void draw_symbol(Canvas& canvas, Point center, float radius, int index, Color color = colors::ink) {
    struct Figure {
        int corners;
        float turn;  ///< In steps between corners.
        float waist; ///< The radius at every second corner.
    };
    constexpr std::array<Figure, GP_PALETTE_SIZE - 3> figures{
        {{3, 0, 1}, {4, 0.5F, 1}, {10, 0, 0.45F}, {4, 0, 1}, {3, 0.5F, 1}, {8, 0, 0.35F}, {6, 0.5F, 1}}};
    const auto which = static_cast<std::size_t>(index) % GP_PALETTE_SIZE;
    if (which == 0) return canvas.circle(center, radius * 0.75F, color);
    if (which == figures.size() + 1) return canvas.circle(center, radius * 0.85F, color, radius * 0.3F);
    if (which == figures.size() + 2) return draw_cross(canvas, center, radius * 0.6F, color);

    const Figure figure = figures[which - 1];
    const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(figure.corners);
    std::vector<Point> corners;
    for (int corner = 0; corner < figure.corners; ++corner) {
        const float angle = (static_cast<float>(corner) + figure.turn) * step;
        const float reach = corner % 2 == 1 ? radius * figure.waist : radius;
        corners.push_back(center + Point{std::sin(angle), -std::cos(angle)} * reach);
    }
    canvas.polygon(corners, color);
}

/// A swell that crosses the board once as `win` runs from 0 to 1. It is 0 before and after.
inline float win_wave(Size size, Cell cell, float win) {
    constexpr float length = 0.5F;
    const float along =
        static_cast<float>(cell.row + cell.column) / static_cast<float>(size.width + size.height);
    const float phase = (win - along * (1 - length)) / length;
    return phase <= 0 || phase >= 1 ? 0 : std::sin(phase * std::numbers::pi_v<float>);
}

} // namespace gridplay
