#pragma once

#include "field.hpp"

// A stored game is a seed and its clicks, so where the mines are laid must never change. That rests on just
// which cells these steps can prove, which is why they are kept apart from the logic kit's.
namespace mines {

/// The mines that stay unknown to a player who opens all that can be proven safe. Easy takes one number at a
/// time. Medium adds two numbers that overlap, and two that fill two others. Hard adds suppositions.
std::vector<Cell> in_doubt(const Field& field, Cell first, Difficulty difficulty);

} // namespace mines
