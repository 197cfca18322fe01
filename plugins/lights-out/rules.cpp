#include "rules.hpp"

namespace lights_out {

namespace {

/// Each cell toggles itself and some of its eight neighbours. Every link runs both ways, because by Sutner's
/// theorem the all-on start is then solvable.
Patterns random_patterns(Size size, Rng& rng) {
    Patterns patterns(static_cast<std::size_t>(size.area()), BitGrid{size});
    const auto link = [&](Cell from, Cell to) {
        patterns[static_cast<std::size_t>(size.index_of(from))].set(to);
    };
    for (const Cell cell : size.cells()) {
        link(cell, cell);
        for (const Cell offset : {Cell{0, 1}, Cell{1, -1}, Cell{1, 0}, Cell{1, 1}}) {
            const Cell other{cell.row + offset.row, cell.column + offset.column};
            if (!size.contains(other) || !rng.coin()) continue;
            link(cell, other);
            link(other, cell);
        }
    }
    return patterns;
}

void press_about_half(Board& board, Rng& rng) {
    for (const Cell cell : board.size().cells()) {
        if (rng.coin()) press(board, cell);
    }
}

/// Selection sampling: every set of `count` different cells is as likely.
void press_exactly(Board& board, int count, Rng& rng) {
    int cells_left = board.size().area();
    for (const Cell cell : board.size().cells()) {
        if (rng.below(cells_left--) >= count) continue;
        press(board, cell);
        --count;
    }
}

} // namespace

BitGrid pattern_of(const Board& board, Cell cell) {
    const Size size = board.size();
    if (board.shape == Shape::custom) return (*board.patterns)[static_cast<std::size_t>(size.index_of(cell))];
    BitGrid pattern{size};
    pattern.set(cell);
    for (const Direction way : directions) {
        // `set`, so that a neighbour met twice on a narrow board that wraps toggles once.
        if (board.shape == Shape::wrap || size.contains(cell.step(way)))
            pattern.set(size.wrap(cell.step(way)));
    }
    return pattern;
}

void press(Board& board, Cell cell) {
    if (!board.size().contains(cell)) throw Error(concat("that cell is off the ", board.size(), " board"));
    if (board.shape != Shape::cross) {
        board.lit ^= pattern_of(board, cell);
        return;
    }
    board.lit.flip(cell);
    for (const Direction way : directions) {
        if (board.size().contains(cell.step(way))) board.lit.flip(cell.step(way));
    }
}

bool is_dark(const Board& board) {
    return !board.lit.first();
}

BitGrid all_cells(Size size) {
    BitGrid all{size};
    for (const Cell cell : size.cells()) all.set(cell);
    return all;
}

void require_shape_fits(Shape shape, Size size) {
    if (shape != Shape::cross && !size.fits_in(largest_other_shape)) {
        throw Error(concat("the board is ", size,
                           ", but with a shape other than the cross its size must be from 1x1 to ",
                           largest_other_shape));
    }
}

/// Every move is its own inverse, so a board made by pressing is always solvable.
Board shuffle(const Deal& deal, Rng& rng) {
    Board board{BitGrid{deal.size}, static_cast<Shape>(deal.options.number("shape"))};
    require_shape_fits(board.shape, deal.size);
    if (board.shape == Shape::custom)
        board.patterns = std::make_shared<const Patterns>(random_patterns(deal.size, rng));

    int presses = deal.options.number("presses");
    if (deal.options.text("start") == "all-on") {
        if (presses > 0) throw Error("presses=N is for a random start, not for start=all-on");
        board.lit = all_cells(deal.size);
        return board;
    }
    if (presses > deal.size.area()) {
        throw Error(concat("on a ", deal.size, " board, presses must be from 1 to ", deal.size.area()));
    }
    for (int attempt = 1; is_dark(board); ++attempt) {
        deal.job.throw_if_stopped();
        if (presses == 0) {
            press_about_half(board, rng);
        } else {
            press_exactly(board, presses, rng);
        }
        // On a few tiny boards every choice of so many presses cancels out.
        if (attempt % 32 == 0 && presses > 1) --presses;
    }
    return board;
}

} // namespace lights_out
