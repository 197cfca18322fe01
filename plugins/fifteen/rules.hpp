#pragma once

#include <gridplay/job.hpp>
#include <gridplay/numbered_tiles.hpp>
#include <gridplay/rng.hpp>

namespace fifteen {

using namespace gridplay;

inline constexpr Size smallest{2, 2};
inline constexpr Size largest{100, 100};

/// A move says where the tile goes, so the gap goes the other way.
using Moves = std::vector<Direction>;

struct Board {
    Grid<Tile> tiles; ///< The gap is 0.
    Cell gap;
    /// Moves in a row in one direction are one slide of the hand.
    int slides = 0;
    std::optional<Direction> last_move{};

    explicit Board(Grid<Tile> grid) : tiles(std::move(grid)), gap(*tiles.find(0)) {}

    Size size() const { return tiles.size(); }

    /// Where the tile is that this move would slide. It may be off the board.
    Cell source_of(Direction move) const { return gap.step(opposite(move)); }
    bool allows(Direction move) const { return tiles.contains(source_of(move)); }
};

inline Cell home_of(Tile tile, Size size) {
    return size.cell_at(tile == 0 ? size.area() - 1 : tile - 1);
}

Board solved_board(Size size);
void slide(Board& board, Direction move);
bool is_solved(const Board& board);
bool is_solvable(const Board& board);
Moves legal_moves(const Board& board);

Board shuffle(const Deal& deal, Rng& rng);

} // namespace fifteen
