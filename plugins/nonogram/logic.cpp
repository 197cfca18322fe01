#include "logic.hpp"

#include <bit>

namespace nonogram {

namespace {

/// One bit for each place along a line.
using Places = std::uint64_t;

Places first_places(int count) {
    return (Places{1} << count) - 1;
}

/// Adding a set's own bits to `passable` carries each through the stretch that it is in.
Places onwards(Places from, Places passable) {
    return from | (((from & passable) + passable) ^ passable);
}

Places backwards(Places to, Places passable) {
    for (Places more = to; more != 0; to |= more) more = (more >> 1U) & passable & ~to;
    return to;
}

} // namespace

/// A run is followed by one empty cell, so the line gets an extra one at its end. A run can start at a place
/// if the runs before it can end there, it fits, and the runs after it can go on from it to the end.
std::optional<Choices> narrow(const Clue& clue, int length, Choices choices) {
    const Places may_be_empty = choices.empty | (Places{1} << length);
    std::array<Places, largest.width> fits{};
    std::array<Places, largest.width + 1> reached{onwards(1, may_be_empty)};
    for (std::size_t run = 0; run < clue.size(); ++run) {
        fits[run] = may_be_empty >> clue[run];
        for (int cell = 0; cell < clue[run]; ++cell) fits[run] &= choices.filled >> cell;
        reached[run + 1] = onwards((reached[run] & fits[run]) << (clue[run] + 1), may_be_empty);
    }
    Places finishes = backwards(Places{1} << (length + 1), may_be_empty);
    if ((reached[clue.size()] & finishes) == 0) return std::nullopt;

    Places filled = 0;
    Places empty = reached[clue.size()] & (finishes >> 1U) & may_be_empty;
    for (std::size_t run = clue.size(); run-- > 0;) {
        const Places leads_on = fits[run] & (finishes >> (clue[run] + 1));
        const Places starts = reached[run] & leads_on;
        for (int cell = 0; cell < clue[run]; ++cell) filled |= starts << cell;
        finishes = backwards(leads_on, may_be_empty);
        empty |= (starts << clue[run]) | (reached[run] & (finishes >> 1U) & may_be_empty);
    }
    return Choices{static_cast<std::uint32_t>(filled),
                   static_cast<std::uint32_t>(empty & first_places(length))};
}

Knowledge::Knowledge(const Board& board) : board_(&board), changed_lines_(first_places(board.lines())) {
    for (int line = 0; line < board.lines(); ++line) {
        const auto every_cell = static_cast<std::uint32_t>(first_places(board.line(line).length));
        lines_[static_cast<std::size_t>(line)] = {every_cell, every_cell};
    }
    for (const Cell cell : board.marks.cells()) {
        if (board.is_given(cell)) assume(cell, board.marks[cell] == Mark::filled);
    }
}

void Knowledge::trust_marks() {
    for (const Cell cell : board_->marks.cells()) {
        if (board_->marks[cell] != Mark::blank) assume(cell, board_->marks[cell] == Mark::filled);
    }
}

void Knowledge::restrict_line(int line, int place, bool filled) {
    Choices& choices = lines_[static_cast<std::size_t>(line)];
    (filled ? choices.empty : choices.filled) &= ~(1U << place);
    changed_lines_ |= std::uint64_t{1} << line;
}

void Knowledge::assume(Cell cell, bool filled) {
    restrict_line(cell.column, cell.row, filled);
    restrict_line(board_->size().width + cell.row, cell.column, filled);
}

bool Knowledge::deduce() {
    while (changed_lines_ != 0) {
        const int number = std::countr_zero(changed_lines_);
        const Line line = board_->line(number);
        const Choices before = choices(number);
        const std::optional<Choices> after = narrow(board_->clue(number), line.length, before);
        if (!after) return false;
        for (std::uint32_t settled = (before.filled ^ after->filled) | (before.empty ^ after->empty);
             settled != 0; settled &= settled - 1) {
            const int place = std::countr_zero(settled);
            assume(line.cell(place), ((after->filled >> place) & 1U) != 0);
        }
        changed_lines_ &= ~(std::uint64_t{1} << number);
    }
    return true;
}

Mark Knowledge::mark_at(Cell cell) const {
    const Choices column = choices(cell.column);
    if (((column.empty >> cell.row) & 1U) == 0) return Mark::filled;
    return ((column.filled >> cell.row) & 1U) == 0 ? Mark::crossed : Mark::blank;
}

Grid<Mark> Knowledge::marks() const {
    Grid<Mark> known{board_->size()};
    for (const Cell cell : known.cells()) known[cell] = mark_at(cell);
    return known;
}

int Knowledge::open_cells() const {
    int count = 0;
    for (int column = 0; column < board_->size().width; ++column)
        count += std::popcount(choices(column).filled & choices(column).empty);
    return count;
}

} // namespace nonogram
