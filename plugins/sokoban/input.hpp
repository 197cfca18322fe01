#pragma once

#include "rules.hpp"

#include <gridplay/input/input.hpp>

namespace sokoban {

struct Ui {
    Cursor cursor;
    std::optional<Cell> picked; ///< A box that is waiting for a place to go to.
    std::size_t tool = 0;       ///< In the editor.
};

/// The cells that the player can push that box to.
std::vector<Cell> places_for(const Board& board, Cell box);

Response<Move> input(const Board& board, Ui& ui, const Event& event, const Options& options);

} // namespace sokoban
