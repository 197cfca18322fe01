#pragma once

#include <gridplay/drawing/numbered_tiles.hpp>
#include <gridplay/puzzle/job.hpp>
#include <gridplay/values/rng.hpp>

namespace loopover {

using namespace gridplay;

inline constexpr Size smallest{2, 2};
inline constexpr Size largest{20, 20};

using Board = Grid<Tile>;

/// One step of a row, left or right, or of a column, up or down.
struct Move {
    int line = 0;
    Direction way = Direction::right;

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

inline Move move_through(Cell cell, Direction way) {
    return {is_vertical(way) ? cell.column : cell.row, way};
}

inline Cell home_of(Tile tile, Size size) {
    return size.cell_at(tile - 1);
}

/// How many tiles a move in that direction carries.
inline int line_length(Size size, Direction way) {
    return is_vertical(way) ? size.height : size.width;
}

/// `steps` down or to the right, as the fewest moves that have that effect.
Moves shortest_turn(Size size, bool column, int line, int steps);

Board goal(const Board& board);
void shift(Board& board, Move move);
bool is_solved(const Board& board);
bool is_odd(const Board& board);
bool is_solvable(const Board& board);
Moves legal_moves(const Board& board);

Board shuffle(const Deal& deal, Rng& rng);

} // namespace loopover
