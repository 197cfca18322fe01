#pragma once

#include "rules.hpp"

#include <gridplay/puzzle/job.hpp>
#include <gridplay/puzzle/teaching.hpp>

namespace nonogram {

teaching::Course course();
std::vector<teaching::RulePicture> rule_pictures(const Board& first_board, const Task& task);

} // namespace nonogram
