#pragma once

#include "rules.hpp"

#include <gridplay/puzzle/job.hpp>
#include <gridplay/puzzle/teaching.hpp>

namespace sokoban {

teaching::Course course();
std::vector<teaching::RulePicture> rule_pictures(const Board& first_board, const Task& task);

} // namespace sokoban
