#pragma once

#include "../rules.hpp"

namespace fifteen {

/// Solves a solvable board with the usual goal as a person would, a line at a time. Never shortest, but quick
/// at any size.
Moves solve_line_by_line(Board board, const Job& job);

} // namespace fifteen
