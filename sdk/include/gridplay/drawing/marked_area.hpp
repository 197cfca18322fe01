#pragma once

#include <gridplay/values/geometry.hpp>

namespace gridplay {

/// What a hint points at: a cell, a whole line, or an edge, which has no width or no height.
struct MarkedArea {
    enum class Role : std::uint8_t { target, reason, mistake };

    Rect box;
    Role role = Role::target;
    std::string label{}; ///< A few characters to show there, such as a step's number.
};

} // namespace gridplay
