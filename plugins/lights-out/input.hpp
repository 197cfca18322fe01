#pragma once

#include "rules.hpp"

#include <gridplay/input/input.hpp>

namespace lights_out {

struct Ui {
    Cursor cursor;
    bool makes_holes = false; ///< The editor's tool.
};

enum EditButton { all_off_button, all_on_button, invert_button, holes_button, goal_button };

Response<Cell> input(const Board& board, Ui& ui, const Event& event, const Options& options);
std::optional<Board> edit(const Board& board, Ui& ui, const Event& event);

} // namespace lights_out
