#include "lines.hpp"

namespace fifteen {

namespace {

/// The rows, or the columns, that are still to be solved.
struct Remaining {
    int first;
    int last;

    bool can_spare_one() const { return last - first >= 2; }
};

/// Takes a line off the side that `inward` leads away from, or off the other if the gap belongs there.
OuterLine take_line(Remaining& lines, Remaining places, Direction inward, int line_of_gap) {
    const bool prefers_first = inward == Direction::down || inward == Direction::right;
    const bool takes_first = prefers_first ? lines.first != line_of_gap : lines.last == line_of_gap;
    const int taken = takes_first ? lines.first++ : lines.last--;

    OuterLine line{{}, takes_first == prefers_first ? inward : opposite(inward)};
    for (int place = places.first; place <= places.last; ++place)
        line.cells.push_back(is_vertical(inward) ? Cell{taken, place} : Cell{place, taken});
    return line;
}

} // namespace

std::string OuterLine::name() const {
    return is_vertical(inward) ? concat("row ", cells.front().row + 1)
                               : concat("column ", cells.front().column + 1);
}

/// A row and a column by turns, which is how the tiles are coloured.
std::vector<OuterLine> lines_in_order(const Goal& goal) {
    const Cell gap = goal.home_of(0);
    Remaining rows{0, goal.tiles().height() - 1};
    Remaining columns{0, goal.tiles().width() - 1};
    std::vector<OuterLine> lines;
    while (rows.can_spare_one() || columns.can_spare_one()) {
        if (rows.can_spare_one())
            lines.push_back(take_line(rows, columns, goal.facing(Direction::down), gap.row));
        if (columns.can_spare_one())
            lines.push_back(take_line(columns, rows, goal.facing(Direction::right), gap.column));
    }
    return lines;
}

} // namespace fifteen
