#include "rules.hpp"

#include <gridplay/text/error.hpp>

#include <numeric>

namespace nonogram {

Clue runs_in(const Grid<Mark>& marks, Line line) {
    Clue runs;
    for (int place = 0; place < line.length; ++place) {
        if (marks[line.cell(place)] != Mark::filled) continue;
        if (marks.get(line.cell(place - 1)) != Mark::filled) runs.push_back(0);
        ++runs.back();
    }
    return runs;
}

Board board_for(const Grid<Mark>& picture) {
    std::vector<Clue> clues(static_cast<std::size_t>(picture.width()) +
                            static_cast<std::size_t>(picture.height()));
    int number = 0;
    for (Clue& clue : clues) clue = runs_in(picture, Line::numbered(number++, picture.size()));
    return {std::make_shared<const std::vector<Clue>>(std::move(clues)), Grid<Mark>{picture.size()}};
}

void put_mark(Board& board, Move move) {
    if (!board.marks.contains(move.cell))
        throw Error(concat("that cell is off the ", board.size(), " board"));
    if (board.is_given(move.cell)) throw Error("that cell is given");
    board.marks[move.cell] = move.mark;
}

bool meets_clues(const Board& board) {
    for (int number = 0; number < board.lines(); ++number) {
        if (runs_in(board.marks, board.line(number)) != board.clue(number)) return false;
    }
    return true;
}

int cells_to_fill(const Board& board) {
    int total = 0;
    for (int column = 0; column < board.size().width; ++column)
        total = std::accumulate(board.clue(column).begin(), board.clue(column).end(), total);
    return total;
}

Moves legal_moves(const Board& board) {
    Moves moves;
    for (const Cell cell : board.marks.cells()) {
        for (const Mark mark : {Mark::filled, Mark::crossed, Mark::blank}) {
            if (mark != board.marks[cell] && !board.is_given(cell)) moves.push_back({cell, mark});
        }
    }
    return moves;
}

} // namespace nonogram
