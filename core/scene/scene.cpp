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

int record_board(Scene& scene, const Theme& theme, Transform transform, const Puzzle& puzzle,
                 BoardView view) {
    SceneRecorder recorder{scene, theme, transform, &view.options};
    view.pixels_per_unit = transform.scale;
    puzzle.draw(view, recorder.abi());
    return recorder.malformed();
}

} // namespace gridplay::core
