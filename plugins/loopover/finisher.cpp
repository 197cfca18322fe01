// Turning a row, turning a column, and turning both back moves only three tiles: those at the crossing and at
// the two cells that came to it. Any three cells can be brought into that shape by two turns at most.

#include "solver.hpp"

#include <climits>

namespace loopover {

namespace {

using Triple = std::array<Cell, 3>;

struct Turn {
    bool column = false;
    int line = 0;
    int steps = 0; ///< Down or to the right.

    Turn undone() const { return {column, line, -steps}; }
};

int steps_of(Size size, Turn turn) {
    const int length = turn.column ? size.height : size.width;
    const int ahead = (turn.steps % length + length) % length;
    return std::min(ahead, length - ahead);
}

Triple turned(Size size, Triple cells, Turn turn) {
    for (Cell& cell : cells) {
        if ((turn.column ? cell.column : cell.row) == turn.line)
            cell = size.wrap(cell.step(turn.column ? Direction::down : Direction::right, turn.steps));
    }
    return cells;
}

/// No turn at all, and each turn that moves one of the cells.
std::vector<Turn> turns_through(Size size, const Triple& cells) {
    std::vector<Turn> turns{{}};
    for (const Cell cell : cells) {
        for (int steps = 1; steps < size.width; ++steps) turns.push_back({false, cell.row, steps});
        for (int steps = 1; steps < size.height; ++steps) turns.push_back({true, cell.column, steps});
    }
    return turns;
}

/// The two turns that, then undone in the same order, send each cell's tile to the next cell. Nothing unless
/// the cells make a corner.
std::optional<std::array<Turn, 2>> turns_for_corner(Triple cells) {
    for (int tried = 0; tried < 3; ++tried, std::rotate(cells.begin(), cells.begin() + 1, cells.end())) {
        const auto [corner, next, last] = cells;
        if (next.row == corner.row && last.column == corner.column)
            return {{Turn{true, corner.column, corner.row - last.row},
                     Turn{false, corner.row, corner.column - next.column}}};
        if (next.column == corner.column && last.row == corner.row)
            return {{Turn{false, corner.row, corner.column - last.column},
                     Turn{true, corner.column, corner.row - next.row}}};
    }
    return std::nullopt;
}

Moves cycle_three(Size size, const Triple& cells) {
    std::vector<Turn> best;
    int fewest = INT_MAX;
    for (const Turn first : turns_through(size, cells)) {
        const Triple after_first = turned(size, cells, first);
        for (const Turn second : turns_through(size, after_first)) {
            const int setting_up = steps_of(size, first) + steps_of(size, second);
            const auto corner =
                setting_up + 2 < fewest ? turns_for_corner(turned(size, after_first, second)) : std::nullopt;
            if (!corner) continue;
            const auto [a, b] = *corner;
            if (setting_up + steps_of(size, a) + steps_of(size, b) >= fewest) continue;
            fewest = setting_up + steps_of(size, a) + steps_of(size, b);
            best = {first, second, a, b, a.undone(), b.undone(), second.undone(), first.undone()};
        }
    }
    Moves moves;
    for (const Turn turn : best) {
        const Moves steps = shortest_turn(size, turn.column, turn.line, turn.steps);
        moves.insert(moves.end(), steps.begin(), steps.end());
    }
    return moves;
}

} // namespace

Moves finish_by_threes(Board board, const Job& job) {
    const Size size = board.size();
    Moves moves;
    const auto play = [&](const Moves& more) {
        for (const Move move : more) shift(board, moves.emplace_back(move));
    };
    const auto misplaced = [&] {
        std::vector<Cell> cells;
        for (const Cell cell : size.cells()) {
            if (home_of(board[cell], size) != cell) cells.push_back(cell);
        }
        return cells;
    };
    // Three tiles at a time can't change the parity, but a turn of an even line does.
    if (is_odd(board))
        play({move_through(misplaced().front(), size.width % 2 == 0 ? Direction::right : Direction::down)});
    for (std::vector<Cell> cells = misplaced(); !cells.empty(); cells = misplaced()) {
        job.throw_if_stopped();
        const Cell first = cells.front();
        const Cell second = home_of(board[first], size);
        Cell third = home_of(board[second], size);
        if (third == first) third = cells[1] != second ? cells[1] : cells[2];
        play(cycle_three(size, {first, second, third}));
    }
    return moves;
}

} // namespace loopover
