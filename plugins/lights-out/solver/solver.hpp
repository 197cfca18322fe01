#pragma once

#include "../rules.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace lights_out {

Verdict solve(const Board& board, const Task& task, Answers<Cell>& answers);
Verdict all_solutions(const Board& board, const Task& task, Answers<Cell>& answers, std::uint64_t most);

} // namespace lights_out
