#pragma once

#include <gridplay/logic/geometry/places.hpp>

#include <functional>
#include <vector>

// The parts of a board that rules are about.
namespace gridplay::logic {

/// What a hint calls a rule's part of the board, and marks.
struct Subject {
    /// "{n}" stands for the number, "{cell}" for the area's first cell, "{row}" and "{column}" for that
    /// cell's, and "{other}" for `other`.
    const char* name = "the board";
    Rect area{};
    int number = 0;
    Cell other{};
    bool is_scattered = false;      ///< Hints mark the cells of the rule's facts, and not the area.
    std::optional<Place> clue_at{}; ///< For a clue that stands apart from the area.
    std::string text{};             ///< If there is any, "{n}" stands for this.

    Cell cell() const { return cell_under(area.corner() + Point{0.5F, 0.5F}); }
    /// The side tells two clues of one cell apart.
    Subject with_clue_at(Cell place, std::optional<Direction> side = {}) const;
    /// What is dimmed when the rule is met, and red when it is broken.
    std::optional<Place> clue_place() const;
};

inline Subject the_cell(Cell cell) {
    return {"cell {cell}", rect_of(cell)};
}

/// "the 3 at r2c4"
inline Subject the_number(int number, Cell cell) {
    return {"the {n} at {cell}", rect_of(cell), number};
}

/// A cell, and the one to its right or below it.
Subject the_pair(Cell cell, Direction way);

struct Group {
    std::vector<Cell> cells;
    Subject subject;

    /// For one of `rows_and_columns`, whichever the grid's shape.
    bool is_row() const { return std::string_view{subject.name}.starts_with("row"); }
};

using CellTest = std::function<bool(Cell)>;

/// A rectangle of cells.
Group block(Cell corner, Size size, const char* name, int number);
Group row(Size size, int index);
Group column(Size size, int index);
std::vector<Group> rows_and_columns(Size size);
/// Every rectangle of that shape in the grid.
std::vector<Group> blocks(Size size, Size shape, const char* name = "the square at {cell}");
/// Every two cells that share a side.
std::vector<Group> neighbouring_pairs(Size size);
/// Cells in any shape. There must be at least one.
Group region(const std::vector<Cell>& cells, const char* name = "the region at {cell}");

std::vector<Cell> all_cells(Size size);
/// The cells that share a side with this one.
std::vector<Cell> beside(Size size, Cell cell);
/// The cells that share a side or a corner with this one.
std::vector<Cell> around(Size size, Cell cell);
/// The cells of the grid that are at most `reach` rows and columns away, and the cell itself.
std::vector<Cell> within(Size size, Cell cell, int reach);
/// The cells after this one, as far as the edge. It may start just outside the grid.
std::vector<Cell> ray(Size size, Cell from, Direction way);
/// The way into the grid from a cell of its margin.
Direction inwards_from(Size size, Cell outside);
/// As `ray`, but only until a cell fails the test.
std::vector<Cell> run(Size size, Cell from, Direction way, const CellTest& holds);

/// The pieces of the grid, in the reading order of their first cells, each of which comes first in its piece.
std::vector<std::vector<Cell>> pieces(Size size, const std::function<bool(Cell, Cell)>& are_together);
/// The same, for the cells that pass the test.
std::vector<std::vector<Cell>> pieces_where(Size size, const CellTest& holds);
/// Whether the cells are one piece, joined by their sides.
bool are_joined(std::vector<Cell> cells);
/// Whether they leave no empty row or column round them.
bool reaches_every_edge(Size size, const std::vector<Cell>& cells);

/// Every way to choose `count` of the cells that are one piece. Each is in reading order.
std::vector<std::vector<Cell>> polyominoes_in(const std::vector<Cell>& cells, int count);
/// Every rectangle in the grid that holds the cell, and whose other cells pass the test. With no area, it may
/// be of any.
std::vector<std::vector<Cell>> rectangles_over(Size size, Cell cell, std::optional<int> area,
                                               const CellTest& is_free);

template <typename Test>
int count_where(const std::vector<Cell>& cells, Test holds) {
    return static_cast<int>(std::count_if(cells.begin(), cells.end(), holds));
}

template <typename Test>
std::vector<Cell> those_where(std::vector<Cell> cells, Test holds) {
    std::erase_if(cells, [&holds](Cell cell) { return !holds(cell); });
    return cells;
}

} // namespace gridplay::logic
