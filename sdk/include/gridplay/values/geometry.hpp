#pragma once

#include <gridplay/values/cell.hpp>

#include <algorithm>
#include <cmath>

namespace gridplay {

/// A place in board units: a cell is one unit square, and y runs down.
struct Point {
    float x = 0;
    float y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Point, Point) = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point center() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }

    /// Smaller on every side; a negative margin grows it.
    constexpr Rect inset(float margin) const { return inset(margin, margin); }
    constexpr Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }

    constexpr Rect intersection(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
                std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
    }

    static constexpr Rect around(Point center, float width, float height) {
        return {center.x - width / 2, center.y - height / 2, width, height};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

constexpr Rect rect_of(Cell cell) {
    return {static_cast<float>(cell.column), static_cast<float>(cell.row), 1, 1};
}
constexpr Rect rect_of(Size size) {
    return {0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
}
constexpr Point center_of(Cell cell) {
    return rect_of(cell).center();
}
constexpr Point unit_vector(Direction way) {
    return rect_of(Cell{}.step(way)).corner();
}

/// The cell under a point, which may be off the board.
inline Cell cell_under(Point point) {
    const auto whole = [](float value) {
        return static_cast<int>(std::floor(std::clamp(value, -1e6F, 1e6F)));
    };
    return {whole(point.y), whole(point.x)};
}

inline float length_of(Point vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

/// Exact at both ends, so that an animation ends on the still picture.
constexpr float mix(float from, float to, float t) {
    return from * (1 - t) + to * t;
}
constexpr Point mix(Point from, Point to, float t) {
    return {mix(from.x, to.x, t), mix(from.y, to.y, t)};
}
constexpr Rect mix(Rect from, Rect to, float t) {
    return {mix(from.x, to.x, t), mix(from.y, to.y, t), mix(from.width, to.width, t),
            mix(from.height, to.height, t)};
}

inline gp_point to_abi(Point point) {
    return {point.x, point.y};
}
inline gp_rect to_abi(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}
inline Point from_abi(gp_point point) {
    return {point.x, point.y};
}
inline Rect from_abi(gp_rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

} // namespace gridplay
