#include "rules.hpp"

namespace lights_out {

namespace {

bool reaches(Shape shape, int rows_apart, int columns_apart) {
    switch (shape) {
    case Shape::diagonal: return rows_apart == columns_apart && rows_apart <= 1;
    case Shape::block: return std::max(rows_apart, columns_apart) <= 1;
    case Shape::lines: return std::min(rows_apart, columns_apart) == 0;
    default: return rows_apart + columns_apart <= 1;
    }
}

BitGrid pattern_without_holes(const Board& board, Cell cell) {
    const Size size = board.size();
    if (board.shape == Shape::custom) return (*board.patterns)[static_cast<std::size_t>(size.index_of(cell))];
    const int reach = board.shape == Shape::lines ? std::max(size.width, size.height) : 1;
    BitGrid pattern{size};
    for (const Cell offset : Size{2 * reach + 1, 2 * reach + 1}.cells()) {
        const Cell other{cell.row + offset.row - reach, cell.column + offset.column - reach};
        if (!reaches(board.shape, std::abs(offset.row - reach), std::abs(offset.column - reach))) continue;
        // `set`, so that a neighbour met twice on a narrow board that wraps changes once.
        if (board.shape == Shape::wrap || size.contains(other)) pattern.set(size.wrap(other));
    }
    return pattern;
}

} // namespace

void Board::set_holes(const BitGrid& cells) {
    holes = cells.first() ? std::make_shared<const BitGrid>(cells) : nullptr;
    for (const Cell hole : cells.cells()) lights.set(hole, 0);
    if (goal) set_goal(*goal);
}

void Board::set_goal(Lights wanted) {
    for (const Cell hole : holes ? holes->cells() : std::vector<Cell>{}) wanted.set(hole, 0);
    goal = wanted.is_dark() ? nullptr : std::make_shared<const Lights>(std::move(wanted));
}

BitGrid pattern_of(const Board& board, Cell cell) {
    if (board.is_hole(cell)) return BitGrid{board.size()};
    BitGrid pattern = pattern_without_holes(board, cell);
    if (board.holes) pattern.remove(*board.holes);
    return pattern;
}

void press(Board& board, Cell cell) {
    if (!board.size().contains(cell)) throw Error(concat("that cell is off the ", board.size(), " board"));
    if (board.is_hole(cell)) throw Error("a hole can't be pressed");
    if (!board.is_plain()) {
        for (const Cell changed : pattern_of(board, cell).cells()) board.lights.add(changed, 1);
        return;
    }
    BitGrid& lit = board.lights.bits();
    lit.flip(cell);
    for (const Direction way : directions) {
        if (lit.size().contains(cell.step(way))) lit.flip(cell.step(way));
    }
}

bool is_solved(const Board& board) {
    return board.goal ? board.lights == *board.goal : board.lights.is_dark();
}

BitGrid wrong_lights(const Board& board) {
    BitGrid wrong = board.lights.bits();
    if (board.goal) wrong ^= board.goal->bits();
    return wrong;
}

BitGrid all_cells(Size size) {
    BitGrid all{size};
    for (const Cell cell : size.cells()) all.set(cell);
    return all;
}

Lights all_on(const Board& board) {
    Lights lights{board.size(), board.states()};
    lights.bits() = all_cells(board.size());
    if (board.holes) lights.bits().remove(*board.holes);
    return lights;
}

void require_size_fits(const Board& board) {
    if (board.is_plain() || board.size().fits_in(largest_other_shape)) return;
    throw Error(concat("the board is ", board.size(),
                       ", but with holes, more than two states or a shape other than the cross, its size "
                       "must be from 1x1 to ",
                       largest_other_shape));
}

} // namespace lights_out
