#pragma once

#include "app/render/mesh.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

namespace gridplay::sfml {

/// Puts a scene on a window.
class Painter {
public:
    explicit Painter(render::Typeface& typeface);

    void paint(sf::RenderTarget& target, const core::Scene& scene, core::Rgba background);

private:
    const sf::Texture& texture_for(const std::shared_ptr<const core::Picture>& picture);

    render::Mesh mesh_;
    sf::Texture glyphs_;
    std::map<std::shared_ptr<const core::Picture>, sf::Texture> pictures_;
};

} // namespace gridplay::sfml
