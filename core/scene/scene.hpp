#pragma once

#include "core/plugin/puzzle.hpp"
#include "core/scene/theme.hpp"

namespace gridplay::core {

/// A `gp_shape` in pixels, with its colour and picture looked up.
struct Shape {
    std::uint32_t kind = GP_SHAPE_RECT;
    Rgba color{};
    Rect box{};
    float radius = 0;
    float stroke = 0;
    Align align = Align::center;
    Weight weight = Weight::bold;
    std::string text{};
    std::vector<Point> points{};
    std::shared_ptr<const Picture> picture{};
    Rect source{};

    bool operator==(const Shape&) const = default;
};

/// What the screens and the puzzles both produce, and what the window and the SVG writer both consume.
using Scene = std::vector<Shape>;

struct Transform {
    float scale = 1;
    Point offset{};

    Point operator()(Point point) const { return point * scale + offset; }
    Rect operator()(Rect rect) const {
        return {rect.x * scale + offset.x, rect.y * scale + offset.y, rect.width * scale,
                rect.height * scale};
    }
    Point inverse(Point point) const { return (point - offset) * (1 / scale); }

    /// Puts `content` as large as it fits in the middle of `area`.
    static Transform fitting(Rect content, Rect area);
};

/// A canvas that adds to a scene. It leaves out what can't be seen, and closes any clip that is left open.
class SceneRecorder {
public:
    SceneRecorder(Scene& scene, const Theme& theme, Transform transform,
                  const OptionValues* pictures = nullptr);
    SceneRecorder(const SceneRecorder&) = delete;
    SceneRecorder& operator=(const SceneRecorder&) = delete;
    ~SceneRecorder();

    const gp_canvas& abi() const { return abi_; }

    /// How many shapes were dropped for a number that isn't finite or is absurdly large.
    int malformed() const { return malformed_; }
    const std::vector<Rect>& focus() const { return focus_; }

private:
    void add(const gp_shape& shape);

    Scene* scene_;
    const Theme* theme_;
    Transform transform_;
    const OptionValues* pictures_;
    gp_canvas abi_;
    int open_clips_ = 0;
    int malformed_ = 0;
    std::vector<Rect> focus_;
};

struct Recorded {
    int malformed = 0;
    std::vector<Rect> focus{}; ///< What to keep in view, in board units.
};

/// Adds a board to the scene.
Recorded record_board(Scene& scene, const Theme& theme, Transform transform, const Puzzle& puzzle,
                      BoardView view);

/// Adds the shapes that show inside `window` once they are moved by `shift`.
void add_view_of(Scene& scene, const Scene& shapes, Point shift, Rect window);

} // namespace gridplay::core
