#include "app/sfml/painter.hpp"

#include "app/sfml/versions.hpp"
#include "core/errors.hpp"

namespace gridplay::sfml {

namespace {

static_assert(sizeof(render::Vertex) == sizeof(sf::Vertex) &&
              offsetof(render::Vertex, color) == offsetof(sf::Vertex, color) &&
              offsetof(render::Vertex, texel) == offsetof(sf::Vertex, texCoords));

void create(sf::Texture& texture, Size size) {
    if (!give_size(texture, size)) {
        throw core::MachineError(concat("the display can't make a ", size, " texture"));
    }
    texture.setSmooth(true);
}

} // namespace

Painter::Painter(render::Typeface& typeface) : mesh_(typeface) {
    create(glyphs_, {render::GlyphAtlas::side, render::GlyphAtlas::side});
}

const sf::Texture& Painter::texture_for(const std::shared_ptr<const core::Picture>& picture) {
    if (!picture) return glyphs_;
    const auto [entry, is_new] = pictures_.try_emplace(picture);
    if (is_new) {
        create(entry->second, picture->size);
        entry->second.update(picture->rgba.data());
        // Without them a small picture is only a little rougher.
        std::ignore = entry->second.generateMipmap();
    }
    return entry->second;
}

void Painter::paint(sf::RenderTarget& target, const core::Scene& scene, core::Rgba background) {
    const Size pixels{static_cast<int>(target.getSize().x), static_cast<int>(target.getSize().y)};
    const Rect whole = rect_of(pixels);
    mesh_.build(scene, pixels);
    for (const render::GlyphAtlas::Upload& upload : mesh_.atlas().take_uploads()) {
        update_part(glyphs_, upload.rgba.data(), upload.size, upload.corner);
    }
    std::erase_if(pictures_, [](const auto& entry) { return entry.first.use_count() == 1; });

    target.clear({background.red, background.green, background.blue});
    for (const render::Batch& batch : mesh_.batches()) {
        const Rect clip = batch.clip;
        if (clip.width <= 0 || clip.height <= 0) continue;
        // SFML 2 has no scissor, but a view that is its own viewport does the same.
        sf::View view{float_rect_of(clip)};
        view.setViewport(float_rect_of({clip.x / whole.width, clip.y / whole.height, clip.width / whole.width,
                                        clip.height / whole.height}));
        target.setView(view);
        target.draw(reinterpret_cast<const sf::Vertex*>(&mesh_.vertices()[batch.first]), batch.count,
                    sf::PrimitiveType::Triangles, &texture_for(batch.picture));
    }
}

} // namespace gridplay::sfml
