#include "app/render/outlines.hpp"

#include <numbers>
#include <numeric>

namespace gridplay::render {

namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float half_pixel = 0.5F;

using Loop = std::vector<Point>;

/// Enough that no chord strays a fifth of a pixel from its arc.
int steps_per_quarter(float radius) {
    return std::clamp(static_cast<int>(std::ceil(1.2F * std::sqrt(std::max(radius, 0.0F)))), 1, 48);
}

Point at_angle(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

float cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

Point unit(Point vector) {
    return vector * (1 / std::max(length_of(vector), 1e-6F));
}

/// Outwards, for an edge of a loop that runs clockwise on the screen.
Point normal_of(Point from, Point to) {
    const Point along = unit(to - from);
    return {along.y, -along.x};
}

void add_band(Triangles& triangles, const Loop& outer, bool outer_solid, const Loop& inner,
              bool inner_solid) {
    for (std::size_t index = 0, last = outer.size() - 1; index < outer.size(); last = index++) {
        triangles.insert(triangles.end(), {{outer[last], outer_solid},
                                           {outer[index], outer_solid},
                                           {inner[index], inner_solid},
                                           {outer[last], outer_solid},
                                           {inner[index], inner_solid},
                                           {inner[last], inner_solid}});
    }
}

/// `loop_at(depth)` is a convex outline that far inside the shape's edge, always with the same number of
/// points.
template <typename LoopAt>
Triangles from_loops(LoopAt loop_at, float stroke, float deepest) {
    Triangles triangles;
    const Loop inside = loop_at(std::min(half_pixel, deepest));
    add_band(triangles, loop_at(-half_pixel), false, inside, true);
    if (stroke > 0 && stroke < deepest) {
        const Loop inner = loop_at(std::max(stroke - half_pixel, half_pixel));
        add_band(triangles, inside, true, inner, true);
        add_band(triangles, inner, true, loop_at(std::min(stroke + half_pixel, deepest)), false);
        return triangles;
    }
    for (std::size_t index = 2; index < inside.size(); ++index) {
        triangles.insert(triangles.end(),
                         {{inside[0], true}, {inside[index - 1], true}, {inside[index], true}});
    }
    return triangles;
}

/// Ear clipping, for a clockwise loop.
void fill_loop(Triangles& triangles, Loop loop) {
    for (std::size_t at = 0, misses = 0; loop.size() >= 3 && misses < loop.size();
         at = (at + 1) % loop.size()) {
        const Point a = loop[(at + loop.size() - 1) % loop.size()];
        const Point b = loop[at];
        const Point c = loop[(at + 1) % loop.size()];
        const auto is_inside = [&](Point p) {
            return p != a && p != b && p != c && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 &&
                   cross(a - c, p - c) >= 0;
        };
        if (cross(b - a, c - b) < 0 || std::any_of(loop.begin(), loop.end(), is_inside)) {
            ++misses;
            continue;
        }
        triangles.insert(triangles.end(), {{a, true}, {b, true}, {c, true}});
        loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(at));
        misses = 0;
    }
}

} // namespace

Triangles rounded_rect(float width, float height, float radius, float stroke) {
    const float deepest = std::min(width, height) / 2;
    radius = std::min(radius, deepest);
    const int steps = radius < 1 ? 0 : steps_per_quarter(radius);
    const auto loop_at = [&](float depth) {
        const float bend = steps == 0 ? 0 : std::max(radius - depth, 0.0F);
        const Rect centers = Rect{0, 0, width, height}.inset(depth + bend);
        Loop loop;
        float quarter = 0;
        for (const Point center :
             {Point{centers.right(), centers.bottom()}, Point{centers.x, centers.bottom()}, centers.corner(),
              Point{centers.right(), centers.y}}) {
            for (int step = 0; step <= steps; ++step) {
                loop.push_back(center + at_angle((quarter + static_cast<float>(step) /
                                                                static_cast<float>(std::max(steps, 1))) *
                                                 pi / 2) *
                                            bend);
            }
            ++quarter;
        }
        return loop;
    };
    return from_loops(loop_at, stroke, deepest);
}

Triangles ellipse(float width, float height, float stroke) {
    const int steps = 4 * (steps_per_quarter(std::max(width, height) / 2) + 1);
    const auto loop_at = [&](float depth) {
        Loop loop;
        for (int step = 0; step < steps; ++step) {
            const Point way = at_angle(2 * pi * static_cast<float>(step) / static_cast<float>(steps));
            loop.push_back(
                {width / 2 + way.x * (width / 2 - depth), height / 2 + way.y * (height / 2 - depth)});
        }
        return loop;
    };
    return from_loops(loop_at, stroke, std::min(width, height) / 2);
}

Triangles polygon(std::vector<Point> corners) {
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
    const float area = std::inner_product(corners.begin(), corners.end() - 1, corners.begin() + 1,
                                          cross(corners.back(), corners.front()), std::plus{}, cross);
    if (area < 0) std::reverse(corners.begin(), corners.end());

    Loop outer;
    Loop inner;
    for (std::size_t index = 0, last = corners.size() - 1; index < corners.size(); last = index++) {
        const Point both = (normal_of(corners[last], corners[index]) +
                            normal_of(corners[index], corners[(index + 1) % corners.size()])) *
                           0.5F;
        // The mitre is capped, or a sharp corner would grow a spike.
        const Point out = both * (half_pixel / std::max(both.x * both.x + both.y * both.y, 0.25F));
        outer.push_back(corners[index] + out);
        inner.push_back(corners[index] - out);
    }
    Triangles triangles;
    add_band(triangles, outer, false, inner, true);
    fill_loop(triangles, std::move(inner));
    return triangles;
}

Triangles polyline(const std::vector<Point>& points, float thickness) {
    thickness = std::max(thickness, 1.0F);
    Triangles triangles;
    // Each segment is a capsule, so ends and corners come out round.
    for (std::size_t index = points.size() > 1 ? 1 : 0; index < points.size(); ++index) {
        const Point from = points[index > 0 ? index - 1 : 0];
        const float length = length_of(points[index] - from);
        const Point along = length > 0 ? unit(points[index] - from) : Point{1, 0};
        for (const Corner corner : rounded_rect(length + thickness, thickness, thickness / 2, 0)) {
            const Point local = corner.position - Point{thickness / 2, thickness / 2};
            triangles.push_back({from + along * local.x + Point{-along.y, along.x} * local.y, corner.solid});
        }
    }
    return triangles;
}

} // namespace gridplay::render
