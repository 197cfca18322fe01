#pragma once

#include "rules.hpp"

#include <gridplay/input/input.hpp>

namespace fifteen {

/// The buttons before it choose the named goals.
inline constexpr int own_goal_button = Goal::names.size();

struct Ui {
    bool has_met_gap = false; ///< Tiles slide under the pointer only once it has been there.
    Cursor cursor;
    std::optional<Cell> picked; ///< The first of two cells to swap.
    std::string typed;          ///< The digits so far of a tile to put at the cursor.
};

Response<Direction> input(const Board& board, Ui& ui, const Event& event, const Options& options);
std::optional<Board> edit(const Board& board, Ui& ui, const Event& event);

} // namespace fifteen
