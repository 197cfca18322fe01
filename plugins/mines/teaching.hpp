#pragma once

#include "field.hpp"

namespace mines {

inline constexpr logic::Technique first_cell{
    "first cell", Difficulty::easy, "The mines are laid after you open the first cell, so it is always safe",
    0};

const logic::Syllabus& syllabus();
std::vector<teaching::RulePicture> rule_pictures(const Field& first_board, const Task& task);

} // namespace mines
