#pragma once

#include "core/scene/scene.hpp"

namespace gridplay::render {

/// A PDF with a page for each scene, in greys. Lengths are in points. Throws `MachineError`.
std::string pages_as_pdf(const std::vector<core::Scene>& pages, Point paper, const std::string& title);

} // namespace gridplay::render
