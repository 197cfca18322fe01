// The last column feeds tiles into each row but the last; the last row then feeds the last column; and the
// last row is sorted through the corner where the two cross.

#include "solver.hpp"

namespace loopover {

namespace {

class Builder {
public:
    explicit Builder(Board board)
        : board_(std::move(board)), size_(board_.size()), corner_{size_.height - 1, size_.width - 1} {}

    void fill_lines() {
        for (int row = 0; row < corner_.row; ++row) fill({row, corner_.column}, Direction::left);
        fill(corner_, Direction::up);
    }

    /// Each step of the last column swaps the corner's tile with one that it holds aside, if the steps go
    /// down and up by turns. Sorting so that the row ends up `turn` places round takes an even number of
    /// swaps for half of the turns of an even row, and for all or none of an odd one. Returns whether it did.
    bool sort_last_row(int turn) {
        const Tile spare = tile_for(corner_.step(Direction::up));
        std::vector<Tile> wanted;
        wanted.reserve(static_cast<std::size_t>(size_.width));
        for (int column = 0; column < size_.width; ++column)
            wanted.push_back(tile_for(size_.wrap({corner_.row, column + turn})));
        const auto wanted_at = [&](int column) { return wanted[static_cast<std::size_t>(column)]; };

        for (bool down = true;; down = !down) {
            const Tile held = board_[down ? corner_.step(Direction::up) : Cell{0, corner_.column}];
            std::optional<int> slot;
            for (int away = 0; away < size_.width && !slot; ++away) {
                const int column =
                    size_.wrap({0, corner_.column + (away % 2 == 0 ? away / 2 : -away / 2 - 1)}).column;
                if (held == spare ? board_[{corner_.row, column}] != wanted_at(column)
                                  : wanted_at(column) == held)
                    slot = column;
            }
            if (!slot) {
                carry(place_of(tile_for(corner_)), corner_);
                return down;
            }
            std::rotate(wanted.begin(), wanted.begin() + (*slot + 1) % size_.width, wanted.end());
            carry({corner_.row, *slot}, corner_);
            turn_line(true, corner_.column, down ? 1 : -1);
        }
    }

    Moves moves() const {
        Moves moves;
        for (const Turn& turn : turns_) {
            for (const Move move : shortest_turn(size_, turn.column, turn.line, turn.steps))
                moves.push_back(move);
        }
        return moves;
    }

private:
    struct Turn {
        bool column;
        int line;
        int steps;
    };

    Tile tile_for(Cell home) const { return static_cast<Tile>(size_.index_of(home) + 1); }
    Cell place_of(Tile tile) const { return board_.find(tile).value(); }

    void turn_line(bool column, int line, int steps) {
        for (const Move move : shortest_turn(size_, column, line, steps)) shift(board_, move);
        if (!turns_.empty() && turns_.back().column == column && turns_.back().line == line) {
            steps += turns_.back().steps;
            turns_.pop_back();
        }
        if (!shortest_turn(size_, column, line, steps).empty()) turns_.push_back({column, line, steps});
    }

    /// Turns the line that the two cells share.
    void carry(Cell from, Cell to) {
        if (from.row == to.row) return turn_line(false, from.row, to.column - from.column);
        turn_line(true, from.column, to.row - from.row);
    }

    /// Feeds a line's tiles in at its last cell, one by one, moving the line along after each.
    void fill(Cell gate, Direction along) {
        const int count = line_length(size_, along) - 1;
        bool done = true;
        for (int back = count; back > 0; --back)
            done = done && board_[gate.step(along, back)] == tile_for(gate.step(along, back));
        for (int back = count; back > 0 && !done; --back) {
            const Tile tile = tile_for(gate.step(along, back));
            const Cell start = place_of(tile);
            if (direction_between(gate, start) == along) {
                // It is in this very line, so it steps aside while the line turns back.
                carry(start, gate);
                carry(gate, size_.wrap(gate.step(is_vertical(along) ? Direction::left : Direction::down)));
                carry(gate, start);
            } else if (!is_vertical(along)) {
                carry(start, {start.row, gate.column});
            }
            carry(place_of(tile), gate);
            carry(gate, gate.step(along));
        }
    }

    Board board_;
    Size size_;
    Cell corner_;
    std::vector<Turn> turns_;
};

std::optional<Moves> solve_by_rows(const Board& board) {
    Builder prepared{board};
    prepared.fill_lines();
    std::optional<Moves> best;
    for (int turn = 0; turn < board.width(); ++turn) {
        Builder builder = prepared;
        if (builder.sort_last_row(turn) && (!best || builder.moves().size() < best->size()))
            best = builder.moves();
    }
    return best;
}

Board mirrored(const Board& board) {
    Board mirror{{board.height(), board.width()}};
    const auto flipped = [](Cell cell) { return Cell{cell.column, cell.row}; };
    for (const Cell cell : board.cells())
        mirror[flipped(cell)] =
            static_cast<Tile>(mirror.size().index_of(flipped(home_of(board[cell], board.size()))) + 1);
    return mirror;
}

} // namespace

/// One of the two ways round has an even last line, or else the board's parity is already right.
Moves solve_line_by_line(const Board& board) {
    const std::optional<Moves> by_rows = solve_by_rows(board);
    std::optional<Moves> by_columns = solve_by_rows(mirrored(board));
    if (!by_columns || (by_rows && by_rows->size() <= by_columns->size())) return by_rows.value();
    constexpr std::array mirror_of{Direction::left, Direction::right, Direction::up, Direction::down};
    for (Move& move : *by_columns) move.way = mirror_of[static_cast<std::size_t>(move.way)];
    return *by_columns;
}

} // namespace loopover
