#pragma once

#include "rules.hpp"

#include <gridplay/input/input.hpp>
#include <gridplay/puzzle/options.hpp>

namespace nonogram {

/// A straight drag, which changes every cell that is marked as its first one was.
struct Stroke {
    Cell start;
    Cell end;
    Mark mark;

    Moves moves(const Board& board) const;
};

struct Ui {
    Cursor cursor;
    Mark tool = Mark::filled; ///< What the first mouse button and Enter put down.
    std::optional<Stroke> stroke;
};

Response<Move> input(const Board& board, Ui& ui, const Event& event, const Options& options);

} // namespace nonogram
