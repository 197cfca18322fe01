#pragma once

#include "rules.hpp"

#include <gridplay/puzzle/job.hpp>
#include <gridplay/puzzle/teaching.hpp>

namespace lights_out {

teaching::Course course();
std::vector<teaching::RulePicture> rule_pictures(const Board& first_board, const Task& task);

} // namespace lights_out
