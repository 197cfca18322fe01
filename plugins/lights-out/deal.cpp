#include "deal.hpp"

#include "notation.hpp"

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

/// Selection sampling: every set of `count` of the cells is as likely.
BitGrid choose_among(const BitGrid& cells, int count, Rng& rng) {
    BitGrid chosen{cells.size()};
    int cells_left = cells.count();
    for (const Cell cell : cells.size().cells()) {
        if (!cells[cell] || rng.below(cells_left--) >= count) continue;
        chosen.set(cell);
        --count;
    }
    return chosen;
}

void press_at_random(Board& board, Rng& rng) {
    for (const Cell cell : board.size().cells()) {
        if (board.is_hole(cell)) continue;
        for (int times = board.states() == 2 ? static_cast<int>(rng.coin()) : rng.below(board.states());
             times > 0; --times)
            press(board, cell);
    }
}

/// So that one more press of each cell puts it right.
void undo_presses(Board& board, const BitGrid& cells) {
    for (const Cell cell : cells.cells()) {
        for (int times = 1; times < board.states(); ++times) press(board, cell);
    }
}

Board solved_board(const Deal& deal, Rng& rng) {
    Board board{Lights{deal.size, deal.options.number("states")},
                static_cast<Shape>(deal.options.number("shape"))};
    require_size_fits(board);
    if (board.shape == Shape::custom)
        board.patterns = std::make_shared<const Patterns>(random_patterns(deal.size, rng));

    const std::string_view goal = deal.options.text("goal");
    const int holes = deal.options.number("holes");
    if (holes >= deal.size.area())
        throw Error(concat("a ", deal.size, " board can have at most ", deal.size.area() - 1, " holes"));
    if (deal.options.number("goal") < 0) board.set_holes(holes_in_goal(goal, board));
    if (holes > 0 && board.holes) throw Error("the goal has holes of its own, so leave out holes=N");
    if (holes > 0) board.set_holes(choose_among(all_cells(deal.size), holes, rng));
    require_size_fits(board);
    board.set_goal(read_goal(goal, board));
    if (board.goal) board.lights = *board.goal;
    return board;
}

} // namespace

/// Enough presses of a cell undo one, so a board made by pressing is always solvable.
Board shuffle(const Deal& deal, Rng& rng) {
    Board board = solved_board(deal, rng);
    int presses = deal.options.number("presses");
    if (deal.options.text("start") == "all-on") {
        if (presses > 0) throw Error("presses=N is for a random start, not for start=all-on");
        if (board.states() > 2 || board.goal)
            throw Error("start=all-on needs two states, and the goal of all off");
        board.lights = all_on(board);
        return board;
    }
    const BitGrid lamps = all_on(board).bits();
    if (presses > lamps.count())
        throw Error(concat("on this ", deal.size, " board, presses must be from 1 to ", lamps.count()));
    for (int attempt = 1; is_solved(board); ++attempt) {
        deal.job.throw_if_stopped();
        if (presses == 0) {
            press_at_random(board, rng);
        } else {
            undo_presses(board, choose_among(lamps, presses, rng));
        }
        // On a few tiny boards every choice of so many presses cancels out.
        if (attempt % 32 == 0 && presses > 1) --presses;
    }
    return board;
}

} // namespace lights_out
