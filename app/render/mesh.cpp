#include "app/render/mesh.hpp"

namespace gridplay::render {

namespace {

Rect snapped(Rect box) {
    // Leaning inwards keeps a gap between tiles that are only a few pixels wide.
    const Point corner{std::round(box.x + 0.25F), std::round(box.y + 0.25F)};
    return {corner.x, corner.y, std::max(1.0F, std::round(box.right()) - corner.x),
            std::max(1.0F, std::round(box.bottom()) - corner.y)};
}

float to_eighths(float value) {
    return std::round(value * 8) / 8;
}

} // namespace

void Mesh::build(const core::Scene& scene, Size pixels) {
    constexpr std::size_t most_remembered_boxes = 2000;
    if (boxes_.size() > most_remembered_boxes) boxes_.clear();
    add_all(scene, pixels);
    if (!atlas_.overflowed()) return;
    // Sizes from earlier frames have filled it.
    atlas_.clear();
    add_all(scene, pixels);
}

void Mesh::add_all(const core::Scene& scene, Size pixels) {
    used_ = 0;
    batches_.clear();
    clips_.assign(1, rect_of(pixels));
    for (const core::Shape& shape : scene) {
        switch (shape.kind) {
        case GP_SHAPE_POLYGON: add_triangles(polygon(shape.points), {}, shape); break;
        case GP_SHAPE_LINE: add_triangles(polyline(shape.points, shape.stroke), {}, shape); break;
        case GP_SHAPE_TEXT: add_text(shape); break;
        case GP_SHAPE_CLIP: clips_.push_back(clips_.back().intersection(snapped(shape.box))); break;
        case GP_SHAPE_UNCLIP: clips_.pop_back(); break;
        default: add_box(shape);
        }
    }
}

std::span<Vertex> Mesh::extend(std::size_t count, const std::shared_ptr<const core::Picture>& picture) {
    if (batches_.empty() || batches_.back().picture != picture || batches_.back().clip != clips_.back()) {
        batches_.push_back({used_, 0, picture, clips_.back()});
    }
    batches_.back().count += count;
    used_ += count;
    if (vertices_.size() < used_) vertices_.resize(used_ + used_ / 2);
    return {vertices_.data() + used_ - count, count};
}

std::span<Vertex> Mesh::add_triangles(const Triangles& triangles, Point origin, const core::Shape& shape) {
    const std::array colors{core::Rgba{shape.color.red, shape.color.green, shape.color.blue, 0}, shape.color};
    const std::span<Vertex> added = extend(triangles.size(), shape.picture);
    std::transform(triangles.begin(), triangles.end(), added.begin(), [&](Corner corner) {
        return Vertex{origin + corner.position, colors[static_cast<std::size_t>(corner.solid)],
                      GlyphAtlas::solid};
    });
    return added;
}

void Mesh::add_box(const core::Shape& shape) {
    // Straight edges are crisp on whole pixels. Round or tiny shapes keep their true size.
    const bool is_ellipse = shape.kind == GP_SHAPE_ELLIPSE;
    const bool keep_size = is_ellipse || std::max(shape.box.width, shape.box.height) < 6;
    const Rect box =
        keep_size ? Rect{shape.box.x, shape.box.y, to_eighths(shape.box.width), to_eighths(shape.box.height)}
                  : snapped(shape.box);
    const float stroke =
        shape.stroke == 0 ? 0 : std::max(1.0F, is_ellipse ? shape.stroke : std::round(shape.stroke));

    const auto [entry, is_new] =
        boxes_.try_emplace({box.width, box.height, shape.radius, stroke, is_ellipse ? 1.0F : 0.0F});
    if (is_new)
        entry->second = is_ellipse ? ellipse(box.width, box.height, stroke)
                                   : rounded_rect(box.width, box.height, shape.radius, stroke);
    const std::span<Vertex> added = add_triangles(entry->second, box.corner(), shape);
    if (!shape.picture) return;

    const Rect texels = rect_of(shape.picture->size);
    for (Vertex& vertex : added) {
        const Point inside = vertex.position - shape.box.corner();
        vertex.texel = {(shape.source.x + shape.source.width * inside.x / shape.box.width) * texels.width,
                        (shape.source.y + shape.source.height * inside.y / shape.box.height) * texels.height};
    }
}

void Mesh::add_text(const core::Shape& shape) {
    constexpr float smallest_pixels = 3;
    constexpr float largest_shifted_pixels = 40;
    const TextRun& run = typeface_->run_of(shape.text, shape.weight);
    const float pixels = std::floor(4 * std::min(shape.box.height, shape.box.width / run.width) + 0.01F) / 4;
    if (pixels < smallest_pixels) return;
    const float zoom = std::max(1.0F, pixels / GlyphAtlas::largest_pixels);
    const auto size = static_cast<int>(4 * pixels / zoom);

    const float slack = shape.box.width - run.width * pixels;
    const float left = shape.box.x + (shape.align == Align::left    ? 0
                                      : shape.align == Align::right ? slack
                                                                    : slack / 2);
    const float baseline = std::round(shape.box.center().y + typeface_->capital_height() * pixels / 2);
    for (const TextRun::Glyph glyph : run.glyphs) {
        const float exact = left + glyph.offset.x * pixels;
        const float x = pixels > largest_shifted_pixels ? std::round(exact) : std::round(4 * exact) / 4;
        const GlyphAtlas::Placed& placed =
            atlas_.find(glyph.id, size, static_cast<int>(4 * (x - std::floor(x))));
        if (placed.texels.width == 0) continue;
        const Point origin =
            Point{std::floor(x), baseline + std::round(glyph.offset.y * pixels)} + placed.offset * zoom;
        const auto corner = [&](float across, float down) {
            const Point inside{across * placed.texels.width, down * placed.texels.height};
            return Vertex{origin + inside * zoom, shape.color, placed.texels.corner() + inside};
        };
        const std::array quad{corner(0, 0), corner(1, 0), corner(1, 1),
                              corner(0, 0), corner(1, 1), corner(0, 1)};
        std::copy(quad.begin(), quad.end(), extend(quad.size(), nullptr).begin());
    }
}

} // namespace gridplay::render
