#pragma once

#include "rules.hpp"

#include <gridplay/input/input.hpp>

namespace loopover {

/// A row or column that is part of the way round.
struct Slide {
    bool column = false;
    int line = 0;
    float offset = 0; ///< In cells, down or to the right.

    bool carries(Cell cell) const { return (column ? cell.column : cell.row) == line; }
};

/// A tile that is being dragged. Its lines move as it goes, so it can turn corners.
struct Grip {
    Cell cell;
    Point rest; ///< Where the pointer would be with the tile squarely in that cell.
    bool has_moved = false;
};

struct Ui {
    Cursor cursor;
    bool holding = false; ///< The arrow keys move the cursor's lines, and not just the cursor.
    std::optional<Grip> grip;
    std::optional<Slide> drag;
    std::optional<Cell> picked; ///< In the editor, the tile to swap with the next.
};

/// The rim round the board, where an arrow at each end of a line moves it with one tap.
inline constexpr float rim = 0.42F;

Response<Move> input(const Board& board, Ui& ui, const Event& event, const Options& options);
std::optional<Board> edit(const Board& board, Ui& ui, const Event& event);

} // namespace loopover
