#pragma once

#include "core/solving/plan.hpp"

namespace gridplay::core {

/// The puzzle's own hint. It is empty if it has none, or leaves this board to its solver.
HintText own_hint(const Puzzle& puzzle, const State& board, const OptionValues& options, Job& job);

/// One step of a solution as a hint. `board` is the position before it.
HintText hint_from_plan(const Puzzle& puzzle, const State& board, const Plan& plan, std::size_t step);

} // namespace gridplay::core
