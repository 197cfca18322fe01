#pragma once

#include <gridplay/logic/layers/clue_kinds.hpp>
#include <gridplay/values/rng.hpp>

// Random solutions for a deal to start from.
namespace gridplay::logic {

// ---- Loops, in the first layer on sides. A face is a square between four points of its lattice, and is
// named by its upper left one. For lines along sides, that is the cell itself ----

/// How many sides of the face the loop is on.
int lines_round(const Board& board, Cell face);
/// Moves the loop to the face's other sides, if it stays one loop. Returns whether it did.
bool push_loop_over(Board& board, Cell face);

/// Both are from 0 to 100.
struct LoopStyle {
    int shrinking = 30;   ///< The more, the shorter it is.
    int straightness = 0; ///< The more, the fewer bends it has.
};

/// Grows a loop that winds over the board.
void draw_random_loop(Board& board, Rng& rng, LoopStyle style = {});

// ---- Regions and rooms ----

/// One piece of about that many cells. A thin one has no 2x2 square in it, and may stop short.
std::vector<Cell> random_region(Size size, int cells, Rng& rng, bool is_thin = false);
/// Divides the cells into rooms of any shape. Few have more than `most` cells, and fewer than `least` only
/// where a piece of the cells has.
std::vector<std::vector<Cell>> random_rooms(std::vector<Cell> cells, int least, int most, Rng& rng);
/// Divides the grid into rectangles, none of which has more than `most` cells.
std::vector<std::vector<Cell>> random_rectangles(Size size, int most, Rng& rng);
/// Grows a room round each of the seeds, until they cover the grid. Some stay small.
std::vector<std::vector<Cell>> rooms_round(Size size, std::vector<std::vector<Cell>> seeds, Rng& rng);

/// Gives the cell to a room beside it, with any part of its own that that cuts off. Every room keeps its
/// marks, so this returns false where it can't be done.
bool shift_wall(Board& board, const Rooms& rooms, Cell cell, Rng& rng);
/// Divides the cell's room and one beside it afresh, as `random_rooms` does. Returns the new rooms, each in
/// reading order.
std::vector<std::vector<Cell>> recut_rooms(Board& board, const Rooms& rooms, Cell cell, int least, int most,
                                           Rng& rng);

// ---- Numbers ----

/// Each row and column has each of 1 to `side` once.
Grid<int> random_latin_square(int side, Rng& rng);

} // namespace gridplay::logic
