#pragma once

#include "rules.hpp"

#include <gridplay/input.hpp>

namespace loopover {

/// A row or column that is part of the way round.
struct Slide {
    bool column = false;
    int line = 0;
    float offset = 0; ///< In cells, down or to the right.

    bool carries(Cell cell) const { return (column ? cell.column : cell.row) == line; }
};

struct Ui {
    Cursor cursor;
    bool holding = false; ///< The arrow keys move the cursor's lines, and not just the cursor.
    std::optional<Point> grabbed_at;
    std::optional<Slide> drag;
    std::optional<Slide> let_go; ///< Where the last drag ended, for its animation to start from.
};

/// The rim round the board, where an arrow at each end of a line moves it with one tap.
inline constexpr float rim = 0.42F;

Response<Move> input(const Board& board, Ui& ui, const Event& event, const Options& options);

} // namespace loopover
