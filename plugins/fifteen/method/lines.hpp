#pragma once

#include "../goal.hpp"

namespace fifteen {

/// A row or column along one side of what is still to be solved.
struct OuterLine {
    std::vector<Cell> cells;
    Direction inward; ///< Towards the rest.

    /// "row 2"
    std::string name() const;
};

/// The lines in the order that a player finishes them. They leave a 2x2 block with the gap's home in it.
std::vector<OuterLine> lines_in_order(const Goal& goal);

} // namespace fifteen
