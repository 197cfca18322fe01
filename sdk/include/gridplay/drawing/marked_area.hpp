#pragma once

#include <gridplay/values/geometry.hpp>

namespace gridplay {

/// What a hint points at: a cell, a whole line, or an edge, which has no width or no height.
struct MarkedArea {
    enum class Role : std::uint8_t {
        target,
        reason,
        mistake,
        link, ///< An arrow from the box's corner to the opposite one. Its width and height may be negative.
        // In these, the label is a pencil mark that the hint needs, and fills the box.
        candidate,
        candidate_on,  ///< The pattern is made of it, or a chain has it true.
        candidate_off, ///< A chain has it false.
        candidate_out  ///< The step rules it out.
    };

    Rect box;
    Role role = Role::target;
    std::string label{}; ///< A few characters to show there, such as a step's number.

    bool is_candidate() const { return role >= Role::candidate; }
};

} // namespace gridplay
