#include "rules.hpp"

#include <gridplay/permutation.hpp>

namespace fifteen {

namespace {

/// Swapping two tiles pairs each unsolvable board with one solvable board, so the result stays uniform.
Board uniform_board(Size size, Rng& rng) {
    Board board{shuffled(solved_board(size).tiles, rng)};
    if (!is_solvable(board)) {
        const int row = board.gap.row == 0 ? 1 : 0;
        std::swap(board.tiles[{row, 0}], board.tiles[{row, 1}]);
    }
    return board;
}

void wander(Board& board, int steps, Rng& rng) {
    while (steps > 0) {
        const Direction move = rng.pick(directions);
        if (!board.allows(move) || board.last_move == opposite(move)) continue;
        slide(board, move);
        --steps;
    }
}

} // namespace

Board solved_board(Size size) {
    Grid<Tile> tiles{size};
    for (int index = 0; index + 1 < size.area(); ++index) tiles[index] = static_cast<Tile>(index + 1);
    return Board{std::move(tiles)};
}

void slide(Board& board, Direction move) {
    if (!board.allows(move))
        throw Error(concat("no tile can slide ", name_of(move), " into the gap at ", name_of(board.gap)));
    const Cell source = board.source_of(move);
    std::swap(board.tiles[board.gap], board.tiles[source]);
    board.gap = source;
    if (board.last_move != move) ++board.slides;
    board.last_move = move;
}

bool is_solved(const Board& board) {
    for (int index = 0; index + 1 < board.size().area(); ++index) {
        if (board.tiles[index] != index + 1) return false;
    }
    return true;
}

/// A move is one swap and one step of the gap, so the two parities always change together.
bool is_solvable(const Board& board) {
    const Size size = board.size();
    const bool odd = is_odd_permutation(
        size.area(), [&](int index) { return size.index_of(home_of(board.tiles[index], size)); });
    return odd == (distance(board.gap, home_of(0, size)) % 2 == 1);
}

Moves legal_moves(const Board& board) {
    Moves moves{directions.begin(), directions.end()};
    std::erase_if(moves, [&](Direction move) { return !board.allows(move); });
    return moves;
}

Board shuffle(const Deal& deal, Rng& rng) {
    const int steps = deal.options.number("shuffle");
    Board board = solved_board(deal.size);
    if (steps > 0) wander(board, steps, rng);
    while (is_solved(board)) {
        if (steps > 0) {
            wander(board, 1, rng);
        } else {
            board = uniform_board(deal.size, rng);
        }
    }
    return Board{std::move(board.tiles)};
}

} // namespace fifteen
