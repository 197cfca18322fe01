#pragma once

#include "app/render/glyph_atlas.hpp"
#include "app/render/outlines.hpp"
#include "core/scene/scene.hpp"

#include <map>
#include <span>

namespace gridplay::render {

/// Laid out as the window's own vertices are, so that they are drawn without a copy.
struct Vertex {
    Point position;
    core::Rgba color;
    Point texel;
};

/// A run of triangles with one texture and one clip.
struct Batch {
    std::size_t first = 0;
    std::size_t count = 0;
    std::shared_ptr<const core::Picture> picture{}; ///< Null for the glyph atlas.
    Rect clip{};
};

/// Turns a scene into triangles. It needs no display.
class Mesh {
public:
    explicit Mesh(Typeface& typeface) : typeface_(&typeface), atlas_(typeface) {}

    void build(const core::Scene& scene, Size pixels);

    std::span<const Vertex> vertices() const { return {vertices_.data(), used_}; }
    const std::vector<Batch>& batches() const { return batches_; }
    GlyphAtlas& atlas() { return atlas_; }

private:
    void add_all(const core::Scene& scene, Size pixels);
    void add_box(const core::Shape& shape);
    void add_text(const core::Shape& shape);
    std::span<Vertex> add_triangles(const Triangles& triangles, Point origin, const core::Shape& shape);
    std::span<Vertex> extend(std::size_t count, const std::shared_ptr<const core::Picture>& picture);

    Typeface* typeface_;
    GlyphAtlas atlas_;
    /// A board is the same few boxes many times over.
    std::map<std::array<float, 5>, Triangles> boxes_;
    std::vector<Vertex> vertices_; ///< Kept at its largest size, with `used_` in use.
    std::size_t used_ = 0;
    std::vector<Batch> batches_;
    std::vector<Rect> clips_;
};

} // namespace gridplay::render
