#include "logic.hpp"

namespace nonogram {

Knowledge::Knowledge(const Board& board)
    : board_(&board), is_waiting_(static_cast<std::size_t>(board.lines())) {
    for (int line = 0; line < board.lines(); ++line) {
        const Places every_cell = place_bit(board.line(line).length) - 1;
        lines_.push_back({every_cell, every_cell});
        look_again_at(line);
    }
    for (const Cell cell : board.marks.cells()) {
        if (board.is_given(cell)) assume(cell, board.marks[cell] == Mark::filled);
    }
}

void Knowledge::trust_marks() {
    for (const Cell cell : board_->marks.cells()) {
        if (board_->marks[cell] != Mark::blank && mark_at(cell) == Mark::blank)
            assume(cell, board_->marks[cell] == Mark::filled);
    }
}

/// The choices that a cell loses by being filled, or by being empty.
Places& Knowledge::denied(int line, bool filled) {
    Choices& choices = lines_[static_cast<std::size_t>(line)];
    return filled ? choices.empty : choices.filled;
}

void Knowledge::look_again_at(int line) {
    if (std::exchange(is_waiting_[static_cast<std::size_t>(line)], 1) == 0) waiting_.push_back(line);
}

void Knowledge::assume(Cell cell, bool filled) {
    const int row = board_->size().width + cell.row;
    denied(cell.column, filled) &= ~place_bit(cell.row);
    denied(row, filled) &= ~place_bit(cell.column);
    look_again_at(cell.column);
    look_again_at(row);
    settled_.push_back({cell, filled});
}

void Knowledge::forget_after(std::size_t count) {
    for (; settled_.size() > count; settled_.pop_back()) {
        const Settled last = settled_.back();
        denied(last.cell.column, last.filled) |= place_bit(last.cell.row);
        denied(board_->size().width + last.cell.row, last.filled) |= place_bit(last.cell.column);
    }
    for (const int line : waiting_) is_waiting_[static_cast<std::size_t>(line)] = 0;
    waiting_.clear();
}

bool Knowledge::deduce() {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read
    for (std::size_t next = 0; next < waiting_.size(); ++next) {
        const int number = waiting_[next];
        const Line line = board_->line(number);
        const Choices before = choices(number);
        const std::optional<Choices> after = narrow(board_->clue(number), line.length, before);
        if (!after) return false;
        for (Places settled = before.open() ^ after->open(); settled != 0; settled &= settled - 1) {
            const int place = first_of(settled);
            assume(line.cell(place), (after->filled & place_bit(place)) != 0);
        }
        is_waiting_[static_cast<std::size_t>(number)] = 0;
    }
    waiting_.clear();
    return true;
}

Mark Knowledge::mark_at(Cell cell) const {
    const Choices column = choices(cell.column);
    if ((column.empty & place_bit(cell.row)) == 0) return Mark::filled;
    return (column.filled & place_bit(cell.row)) == 0 ? Mark::crossed : Mark::blank;
}

Grid<Mark> Knowledge::marks() const {
    Grid<Mark> known{board_->size()};
    for (const Settled each : settled_) known[each.cell] = each.filled ? Mark::filled : Mark::crossed;
    return known;
}

} // namespace nonogram
