#pragma once

#include <gridplay/values/geometry.hpp>

#include <vector>

// Shapes as triangles with soft edges. That smooths them with no multisampling, which is slow without a
// graphics card and not always there.
namespace gridplay::render {

struct Corner {
    Point position;
    bool solid; ///< False on the outer rim of a soft edge.
};

/// Three corners each.
using Triangles = std::vector<Corner>;

/// With its corner at the origin. A stroke of zero fills it.
Triangles rounded_rect(float width, float height, float radius, float stroke);
Triangles ellipse(float width, float height, float stroke);

Triangles polygon(std::vector<Point> corners);
Triangles polyline(const std::vector<Point>& points, float thickness);

} // namespace gridplay::render
