#include "rules.hpp"

#include <gridplay/values/permutation.hpp>

namespace fifteen {

namespace {

/// Swapping two tiles pairs each unsolvable board with one solvable board, so the result stays uniform.
Board uniform_board(const Goal& goal, Rng& rng) {
    Board board{shuffled(goal.tiles(), rng), goal};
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

Board solved_board(const Goal& goal) {
    return {goal.tiles(), goal};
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
    return board.tiles == board.goal->tiles();
}

/// A move is one swap and one step of the gap, so the two parities always change together.
bool is_solvable(const Board& board) {
    const Size size = board.size();
    const bool odd = is_odd_permutation(
        size.area(), [&](int index) { return size.index_of(board.home_of(board.tiles[index])); });
    return odd == (distance(board.gap, board.home_of(0)) % 2 == 1);
}

Moves legal_moves(const Board& board) {
    Moves moves{directions.begin(), directions.end()};
    std::erase_if(moves, [&](Direction move) { return !board.allows(move); });
    return moves;
}

Board shuffle(const Goal& goal, int steps, Rng& rng) {
    Board board = solved_board(goal);
    if (steps > 0) wander(board, steps, rng);
    while (is_solved(board)) {
        if (steps > 0) {
            wander(board, 1, rng);
        } else {
            board = uniform_board(goal, rng);
        }
    }
    return {std::move(board.tiles), goal};
}

} // namespace fifteen
