#pragma once

#include "board.hpp"

namespace nonogram {

/// A board with one solution, which single lines are enough to find.
Board shuffle(const Deal& deal, Rng& rng);
/// Small pictures, of which the same is true.
std::vector<Level> levels();

} // namespace nonogram
