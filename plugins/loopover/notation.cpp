#include "notation.hpp"

namespace loopover {

Board read_board(BoardText text) {
    return each_tile_once(read_numbers(text, smallest, largest, to_number<int>), 1);
}

Repeated<Move> read_move(MoveReader& reader) {
    const bool column = reader.accept('c');
    if (!column && !reader.accept('r')) throw Error("expected a move such as r1R or c2U");
    const Move move{reader.number() - 1, reader.direction()};
    if (is_vertical(move.way) != column) throw Error(column ? "a column moves U or D" : "a row moves L or R");
    return {move, reader.count()};
}

std::string write_move(Move move) {
    return concat(is_vertical(move.way) ? 'c' : 'r', move.line + 1, move.way);
}

} // namespace loopover
