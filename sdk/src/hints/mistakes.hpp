#pragma once

#include "solving/model.hpp"
#include "techniques/wording.hpp"

namespace gridplay::logic {

/// For a board that no solution agrees with. It blames an entry only if that is wrong in every solution, and
/// otherwise some that can't all be right.
Hint<Move> point_at_mistake(const Model& model, const Board& board, const Wording& wording, const Job& job);

} // namespace gridplay::logic
