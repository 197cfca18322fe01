#pragma once

#include <gridplay/values/geometry.hpp>

#include <vector>

namespace gridplay {

/// A theme role, a palette colour or a fixed one. The first two follow the player's theme.
class Color {
public:
    static constexpr Color role(std::uint32_t role) { return Color{{GP_COLOR_ROLE, role, 0}}; }
    static constexpr Color palette(int index) {
        return Color{{GP_COLOR_PALETTE, static_cast<std::uint32_t>(index), 0}};
    }
    static constexpr Color rgb(std::uint32_t hex) { return Color{{GP_COLOR_RGB, hex, 0}}; }

    /// From 0 for invisible to 1 for unchanged.
    constexpr Color faded(float opacity) const {
        return Color{{value_.kind, value_.value, 1 - (1 - value_.transparency) * opacity}};
    }

    constexpr gp_color abi() const { return value_; }

private:
    explicit constexpr Color(gp_color value) : value_(value) {}

    gp_color value_;
};

namespace colors {
inline constexpr Color text = Color::role(GP_ROLE_TEXT);
inline constexpr Color muted_text = Color::role(GP_ROLE_MUTED_TEXT);
inline constexpr Color background = Color::role(GP_ROLE_BACKGROUND);
inline constexpr Color surface = Color::role(GP_ROLE_SURFACE);
inline constexpr Color cell = Color::role(GP_ROLE_CELL);
inline constexpr Color wall = Color::role(GP_ROLE_WALL);
inline constexpr Color accent = Color::role(GP_ROLE_ACCENT);
inline constexpr Color on_accent = Color::role(GP_ROLE_ON_ACCENT);
inline constexpr Color good = Color::role(GP_ROLE_GOOD);
inline constexpr Color bad = Color::role(GP_ROLE_BAD);
inline constexpr Color lit = Color::role(GP_ROLE_LIT);
inline constexpr Color ink = Color::role(GP_ROLE_INK);
inline constexpr Color badge = Color::role(GP_ROLE_BADGE);
inline constexpr Color white = Color::rgb(0xFFFFFF);
inline constexpr Color black = Color::rgb(0x000000);
} // namespace colors

enum class Align : std::uint8_t { center = GP_ALIGN_CENTER, left = GP_ALIGN_LEFT, right = GP_ALIGN_RIGHT };
enum class Weight : std::uint8_t {
    bold = GP_WEIGHT_BOLD,
    medium = GP_WEIGHT_MEDIUM,
    regular = GP_WEIGHT_REGULAR
};

struct TextStyle {
    float size = 0.45F;
    Color color = colors::text;
    Weight weight = Weight::bold;
    Align align = Align::center;
};

/// A picture that the host has decoded.
struct Image {
    std::uint32_t handle = 0;
    float aspect = 1; ///< Width over height.

    /// The largest centred part with another aspect, in the 0 to 1 units of `Canvas::image`.
    constexpr Rect cropped_to(float wanted) const {
        return Rect::around({0.5F, 0.5F}, std::min(1.0F, wanted / aspect), std::min(1.0F, aspect / wanted));
    }
};

/// Takes the shapes of a scene, in board units. Later shapes cover earlier ones.
class Canvas {
public:
    explicit Canvas(const gp_canvas& canvas) : canvas_(&canvas) {}

    void fill(Rect box, Color color, float radius = 0) { outline(box, color, 0, radius); }

    /// The line lies inside the box.
    void outline(Rect box, Color color, float thickness, float radius = 0) {
        gp_shape shape = start(GP_SHAPE_RECT, box, color);
        shape.radius = radius;
        shape.stroke = thickness;
        add(shape);
    }

    /// Filled, unless it is given a thickness.
    void ellipse(Rect box, Color color, float thickness = 0) {
        gp_shape shape = start(GP_SHAPE_ELLIPSE, box, color);
        shape.stroke = thickness;
        add(shape);
    }

    void circle(Point center, float radius, Color color, float thickness = 0) {
        ellipse(Rect::around(center, 2 * radius, 2 * radius), color, thickness);
    }

    void polygon(const std::vector<Point>& corners, Color color) {
        path(GP_SHAPE_POLYGON, corners, color, 0);
    }
    void line(const std::vector<Point>& points, Color color, float thickness) {
        path(GP_SHAPE_LINE, points, color, thickness);
    }

    /// One line, halfway down the box. It shrinks if the box is too narrow.
    void text(std::string_view words, Rect box, const TextStyle& style = {}) {
        gp_shape shape = start(GP_SHAPE_TEXT, Rect::around(box.center(), box.width, style.size), style.color);
        shape.text = to_abi(words);
        shape.align = static_cast<std::uint32_t>(style.align);
        shape.weight = static_cast<std::uint32_t>(style.weight);
        add(shape);
    }

    /// `source` is the part to show of a picture that spans 0 to 1 both ways.
    void image(Image picture, Rect source, Rect box, float radius = 0, float opacity = 1) {
        gp_shape shape = start(GP_SHAPE_IMAGE, box, colors::white.faded(opacity));
        shape.image = picture.handle;
        shape.source = to_abi(source);
        shape.radius = radius;
        add(shape);
    }

    /// Where the player is at work. A board that is zoomed in goes to one that is new or has moved.
    void keep_in_view(Rect box) { add(start(GP_SHAPE_FOCUS, box, colors::white)); }

    /// Whatever `draw` adds shows only inside the box.
    template <typename Draw>
    void clipped(Rect box, Draw draw) {
        add(start(GP_SHAPE_CLIP, box, colors::white));
        draw();
        add(start(GP_SHAPE_UNCLIP, {}, colors::white));
    }

private:
    static gp_shape start(std::uint32_t kind, Rect box, Color color) {
        gp_shape shape{};
        shape.struct_size = sizeof shape;
        shape.kind = kind;
        shape.box = to_abi(box);
        shape.color = color.abi();
        return shape;
    }

    void path(std::uint32_t kind, const std::vector<Point>& points, Color color, float thickness) {
        std::vector<gp_point> converted;
        converted.reserve(points.size());
        for (const Point point : points) converted.push_back(to_abi(point));
        gp_shape shape = start(kind, {}, color);
        shape.points = converted.data();
        shape.point_count = converted.size();
        shape.stroke = thickness;
        add(shape);
    }

    void add(const gp_shape& shape) { canvas_->add(canvas_->self, &shape); }

    const gp_canvas* canvas_;
};

} // namespace gridplay
