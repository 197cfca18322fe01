#pragma once

#include "board.hpp"

#include <gridplay/puzzle/job.hpp>
#include <gridplay/puzzle/teaching.hpp>

namespace nonogram {

void teach(Syllabus& syllabus);
std::vector<teaching::RulePicture> rule_pictures(const Board& first_board, const Task& task);

} // namespace nonogram
