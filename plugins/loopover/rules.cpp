#include "rules.hpp"

#include <gridplay/values/permutation.hpp>

namespace loopover {

Moves shortest_turn(Size size, bool column, int line, int steps) {
    const Direction forwards = column ? Direction::down : Direction::right;
    const int length = line_length(size, forwards);
    const int ahead = (steps % length + length) % length;
    const bool go_back = 2 * ahead > length;
    Moves moves(static_cast<std::size_t>(go_back ? length - ahead : ahead),
                {line, go_back ? opposite(forwards) : forwards});
    return moves;
}

Board goal(const Board& board) {
    Board sorted{board.size()};
    for (int index = 0; index < board.size().area(); ++index) sorted[index] = static_cast<Tile>(index + 1);
    return sorted;
}

void shift(Board& board, Move move) {
    const bool column = is_vertical(move.way);
    const Cell first = column ? Cell{0, move.line} : Cell{move.line, 0};
    if (!board.contains(first))
        throw Error(concat("a ", board.size(), " board has no ", column ? "column " : "row ", move.line + 1));
    for (int step = 1; step < line_length(board.size(), move.way); ++step) {
        std::swap(board[first], board[board.size().wrap(first.step(move.way, step))]);
    }
}

bool is_solved(const Board& board) {
    return board == goal(board);
}

bool is_odd(const Board& board) {
    return is_odd_permutation(board.size().area(), [&](int index) { return board[index] - 1; });
}

/// Turning a line of odd length is an even number of swaps.
bool is_solvable(const Board& board) {
    return board.size().area() % 2 == 0 || !is_odd(board);
}

Moves legal_moves(const Board& board) {
    Moves moves;
    for (const Direction way : directions) {
        for (int line = 0; line < (is_vertical(way) ? board.width() : board.height()); ++line)
            moves.push_back({line, way});
    }
    return moves;
}

Board shuffle(const Deal& deal, Rng& rng) {
    const int steps = deal.options.number("shuffle");
    Board board = goal(Board{deal.size});
    const Moves moves = legal_moves(board);
    for (int step = 0; steps > 0 && (step < steps || is_solved(board)); ++step) shift(board, rng.pick(moves));
    while (is_solved(board)) {
        board = shuffled(std::move(board), rng);
        // One swap pairs each unsolvable board with a solvable one, so the result stays uniform.
        if (!is_solvable(board)) std::swap(board[0], board[1]);
    }
    return board;
}

} // namespace loopover
