#pragma once

#include <gridplay/gridplay.hpp>

namespace puzzle {

using namespace gridplay;

struct Puzzle {
    using Board = Grid<char>;
    using Move = Cell; // The top left cell of the block that turns.

    static constexpr std::string_view letters = "ABCDEFGHIJKLMNOP";

    static Info info() {
        return {.id = "my-puzzle",
                .name = "My puzzle",
                .tagline = "Turn blocks to sort the letters",
                .rules = "A move turns four tiles clockwise. Put the letters in order.",
                .controls = "Click the top left tile of the four, or use the arrow keys and Enter.",
                .notation = "A board is its rows: DAC/EBF/GHI. A move is a cell: r1c1.",
                .sample = "DAC/EBF/GHI",
                .sizes = {.min = {2, 2}, .max = {4, 4}, .initial = {3, 3}}};
    }

    static Board goal(const Board& board) {
        Board sorted{board.size()};
        for (const Cell cell : sorted.cells())
            sorted[cell] = static_cast<char>('A' + sorted.size().index_of(cell));
        return sorted;
    }

    static bool won(const Board& board) { return board == goal(board); }

    static void move(Board& board, Cell corner) {
        const Cell far{corner.row + 1, corner.column + 1};
        if (!board.contains(corner) || !board.contains(far)) throw Error("no block of four starts there");
        for (const Cell other : {corner.step(Direction::right), far, corner.step(Direction::down)}) {
            std::swap(board[corner], board[other]);
        }
    }

    // Listing the moves is all it takes to get hints, par and a solver.
    static std::vector<Cell> legal_moves(const Board& board) {
        std::vector<Cell> moves;
        for (const Cell cell : Size{board.width() - 1, board.height() - 1}.cells()) moves.push_back(cell);
        return moves;
    }

    // Three turns undo one, so a board that is made this way is a few moves from the goal.
    static Board shuffle(const Deal& deal, Rng& rng) {
        Board board = goal(Board{deal.size});
        for (int step = 0; step < 5 || won(board); ++step) {
            const Cell corner = rng.pick(legal_moves(board));
            for (int turn = 0; turn < 3; ++turn) move(board, corner);
        }
        return board;
    }

    static Board read_board(BoardText text) {
        Board board = read_grid(text, letters);
        require_size(board.size(), {2, 2}, {4, 4});
        for (const char letter : letters.substr(0, static_cast<std::size_t>(board.size().area()))) {
            if (board.count(letter) != 1) throw Error(concat("the letter ", letter, " must be there once"));
        }
        return board;
    }

    static std::string write_board(const Board& board) { return write_grid(board); }

    static void draw(const View<Board, Move>& view, Canvas& canvas) {
        for (const Cell cell : view.board.cells()) {
            const char letter = view.board[cell];
            const Rect place = mix(rect_of(view.before.find(letter).value()), rect_of(cell), view.t);
            draw_tile(canvas, place, Color::palette((letter - 'A') / view.board.width()));
            draw_label(canvas, place, concat(letter));
        }
        if (const std::optional<Cell> next = view.next_move()) {
            draw_frame(canvas, {rect_of(*next).x, rect_of(*next).y, 2, 2}, colors::accent);
        }
    }
};

} // namespace puzzle
