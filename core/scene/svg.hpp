#pragma once

#include "core/scene/scene.hpp"

namespace gridplay::core {

/// A whole SVG document of one board on its surface.
std::string board_as_svg(const Puzzle& puzzle, const BoardView& view, const Theme& theme);

} // namespace gridplay::core
