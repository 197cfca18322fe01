#pragma once

#include "tables.hpp"

namespace fifteen {

void prepare(const Board& board, const Task& task, Tables& tables);
Verdict solve(const Board& board, const Task& task, Answers<Direction>& answers, Tables& tables);

} // namespace fifteen
