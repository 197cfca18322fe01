#pragma once

#include "goal.hpp"

#include <gridplay/puzzle/job.hpp>
#include <gridplay/values/rng.hpp>

namespace fifteen {

inline constexpr Size smallest{2, 2};
inline constexpr Size largest{100, 100};

/// A move says where the tile goes, so the gap goes the other way.
using Moves = std::vector<Direction>;

struct Board {
    Grid<Tile> tiles; ///< The gap is 0.
    Cell gap;
    std::shared_ptr<const Goal> goal;
    /// Moves in a row in one direction are one slide of the hand.
    int slides = 0;
    std::optional<Direction> last_move{};

    Board(Grid<Tile> grid, Goal wanted)
        : tiles(std::move(grid)), gap(tiles.find(0).value()),
          goal(std::make_shared<const Goal>(std::move(wanted))) {}
    explicit Board(const Grid<Tile>& grid) : Board(grid, Goal::usual(grid.size())) {}

    Size size() const { return tiles.size(); }
    Cell home_of(Tile tile) const { return goal->home_of(tile); }

    /// Where the tile is that this move would slide. It may be off the board.
    Cell source_of(Direction move) const { return gap.step(opposite(move)); }
    bool allows(Direction move) const { return tiles.contains(source_of(move)); }
};

Board solved_board(const Goal& goal);
void slide(Board& board, Direction move);
bool is_solved(const Board& board);
bool is_solvable(const Board& board);
Moves legal_moves(const Board& board);

/// After that many random moves from the goal, or with none, any solvable board.
Board shuffle(const Goal& goal, int steps, Rng& rng);

/// Adds a move to a list. If it undoes the last one, neither is kept.
inline void add_or_cancel(Moves& moves, Direction move) {
    if (!moves.empty() && moves.back() == opposite(move)) {
        moves.pop_back();
    } else {
        moves.push_back(move);
    }
}

} // namespace fifteen
