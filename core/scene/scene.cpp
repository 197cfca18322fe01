#include "core/scene/scene.hpp"

#include "core/plugin/call.hpp"

namespace gridplay::core {

namespace {

bool is_sane(const Shape& shape) {
    constexpr float farthest = 1e7F;
    float total = 0;
    for (const Rect rect : {shape.box, shape.source})
        total += std::abs(rect.x) + std::abs(rect.y) + std::abs(rect.width) + std::abs(rect.height);
    const auto is_near = [](Point point) { return std::abs(point.x) + std::abs(point.y) < farthest; };
    return total + std::abs(shape.radius) + std::abs(shape.stroke) < farthest &&
           std::all_of(shape.points.begin(), shape.points.end(), is_near);
}

bool can_be_seen(const Shape& shape) {
    if (shape.kind == GP_SHAPE_CLIP) return true;
    if (shape.kind == GP_SHAPE_POLYGON) return shape.points.size() >= 3;
    if (shape.kind == GP_SHAPE_LINE) return !shape.points.empty() && shape.stroke > 0;
    if (shape.kind == GP_SHAPE_IMAGE && !shape.picture) return false;
    if (shape.kind == GP_SHAPE_TEXT && shape.text.empty()) return false;
    return shape.box.width > 0 && shape.box.height > 0;
}

Rect extent_of(const Shape& shape) {
    if (shape.points.empty()) return shape.box.inset(-1);
    Point low = shape.points.front();
    Point high = low;
    for (const Point point : shape.points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return Rect{low.x, low.y, high.x - low.x, high.y - low.y}.inset(-shape.stroke - 1);
}

} // namespace

Transform Transform::fitting(Rect content, Rect area) {
    const float scale = std::max(1e-3F, std::min(area.width / content.width, area.height / content.height));
    return {scale, area.center() - content.center() * scale};
}

SceneRecorder::SceneRecorder(Scene& scene, const Theme& theme, Transform transform,
                             const OptionValues* pictures)
    : scene_(&scene), theme_(&theme), transform_(transform),
      pictures_(pictures), abi_{sizeof(gp_canvas), this, [](void* self, const gp_shape* shape) {
                                    auto& recorder = *static_cast<SceneRecorder*>(self);
                                    try {
                                        recorder.add(widened(shape));
                                    } catch (const std::exception&) {
                                        ++recorder.malformed_;
                                    }
                                }} {}

SceneRecorder::~SceneRecorder() {
    for (; open_clips_ > 0; --open_clips_) scene_->push_back({GP_SHAPE_UNCLIP});
}

void SceneRecorder::add(const gp_shape& shape) {
    // A drawing loop that never ends must not take all the memory before it is noticed.
    constexpr std::size_t most_shapes = 1'000'000;
    if (scene_->size() >= most_shapes && shape.kind != GP_SHAPE_UNCLIP) return;
    if (shape.kind == GP_SHAPE_FOCUS && is_sane({.box = from_abi(shape.box)}))
        focus_.push_back(from_abi(shape.box));
    if (shape.kind == GP_SHAPE_UNCLIP && open_clips_ > 0) {
        --open_clips_;
        scene_->push_back({GP_SHAPE_UNCLIP});
    }
    const Rgba color = theme_->resolve(shape.color);
    if (shape.kind >= GP_SHAPE_UNCLIP || (color.alpha == 0 && shape.kind != GP_SHAPE_CLIP)) return;

    Shape& added = scene_->emplace_back();
    added.kind = shape.kind;
    added.color = color;
    added.box = transform_(from_abi(shape.box));
    added.radius = std::max(shape.radius, 0.0F) * transform_.scale;
    added.stroke = std::max(shape.stroke, 0.0F) * transform_.scale;
    if (shape.align <= GP_ALIGN_RIGHT) added.align = static_cast<Align>(shape.align);
    if (shape.weight <= GP_WEIGHT_REGULAR) added.weight = static_cast<Weight>(shape.weight);
    if (shape.kind == GP_SHAPE_TEXT) added.text = from_abi(shape.text);
    if (shape.kind == GP_SHAPE_IMAGE && pictures_ != nullptr) added.picture = pictures_->picture(shape.image);
    added.source = from_abi(shape.source);
    for (std::size_t index = 0; shape.points != nullptr && index < shape.point_count; ++index) {
        added.points.push_back(transform_(from_abi(shape.points[index])));
    }

    const bool sane = is_sane(added);
    if (!sane) ++malformed_;
    if (!sane || !can_be_seen(added)) return scene_->pop_back();
    if (shape.kind == GP_SHAPE_CLIP) ++open_clips_;
}

Recorded record_board(Scene& scene, const Theme& theme, Transform transform, const Puzzle& puzzle,
                      BoardView view) {
    SceneRecorder recorder{scene, theme, transform, &view.options};
    view.pixels_per_unit = transform.scale;
    puzzle.draw(view, recorder.abi());
    return {recorder.malformed(), recorder.focus()};
}

void add_view_of(Scene& scene, const Scene& shapes, Point shift, Rect window) {
    const Rect source = window.moved(shift * -1);
    scene.push_back({.kind = GP_SHAPE_CLIP, .box = window});
    for (const Shape& shape : shapes) {
        const bool is_clip = shape.kind == GP_SHAPE_CLIP || shape.kind == GP_SHAPE_UNCLIP;
        const Rect seen = extent_of(shape).intersection(source);
        if (!is_clip && (seen.width == 0 || seen.height == 0)) continue;
        Shape& moved = scene.emplace_back(shape);
        moved.box = shape.box.moved(shift);
        for (Point& point : moved.points) point = point + shift;
    }
    scene.push_back({GP_SHAPE_UNCLIP});
}

} // namespace gridplay::core
