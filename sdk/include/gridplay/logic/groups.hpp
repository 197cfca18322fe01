#pragma once

#include <gridplay/logic/board.hpp>

// The parts of a board that rules are about.
namespace gridplay::logic {

/// What a hint calls a rule's part of the board, and marks.
struct Subject {
    /// "{n}" stands for the number, "{cell}" for the area's first cell and "{other}" for `other`.
    const char* name = "the board";
    Rect area{};
    int number = 0;
    Cell other{};
    bool is_scattered = false;     ///< Hints mark the cells of the rule's facts, and not the area.
    std::optional<Cell> clue_at{}; ///< For a clue that stands apart from the area.

    Cell cell() const { return cell_under(area.corner() + Point{0.5F, 0.5F}); }

    Subject with_clue_at(Cell place) const {
        Subject changed = *this;
        changed.clue_at = place;
        return changed;
    }

    /// What is dimmed when the rule is met, and red when it is broken.
    std::optional<Cell> clue_cell() const {
        const bool is_one_cell = area.width == 1 && area.height == 1 && !is_scattered;
        return !clue_at && is_one_cell ? cell() : clue_at;
    }
};

inline Subject the_cell(Cell cell) {
    return {"cell {cell}", rect_of(cell)};
}

inline Subject the_clue(const Board& board, Cell cell) {
    return {"the {n} at {cell}", rect_of(cell), board.clue(cell)};
}

struct Group {
    std::vector<Cell> cells;
    Subject subject;
};

/// A rectangle of cells.
inline Group block(Cell corner, Size size, const char* name, int number) {
    Group group{{}, {name, rect_of(size).moved(rect_of(corner).corner()), number}};
    for (const Cell cell : size.cells())
        group.cells.push_back({corner.row + cell.row, corner.column + cell.column});
    return group;
}

/// Cells in any shape. There must be at least one.
inline Group region(const std::vector<Cell>& cells, const char* name = "the region at {cell}") {
    return {cells, {.name = name, .area = rect_of(cells.at(0)), .is_scattered = true}};
}

inline std::vector<Cell> all_cells(Size size) {
    return block({}, size, "", 0).cells;
}

template <typename Test>
int count_where(const std::vector<Cell>& cells, Test holds) {
    return static_cast<int>(std::count_if(cells.begin(), cells.end(), holds));
}

template <typename Test>
std::vector<Cell> those_where(std::vector<Cell> cells, Test holds) {
    std::erase_if(cells, [&holds](Cell cell) { return !holds(cell); });
    return cells;
}

inline Group row(Size size, int index) {
    return block({index, 0}, {size.width, 1}, "row {n}", index + 1);
}

inline Group column(Size size, int index) {
    return block({0, index}, {1, size.height}, "column {n}", index + 1);
}

inline std::vector<Group> rows_and_columns(Size size) {
    std::vector<Group> lines;
    lines.reserve(static_cast<std::size_t>(size.width) + static_cast<std::size_t>(size.height));
    for (int index = 0; index < size.height; ++index) lines.push_back(row(size, index));
    for (int index = 0; index < size.width; ++index) lines.push_back(column(size, index));
    return lines;
}

/// The cells that share a side with this one.
inline std::vector<Cell> beside(Size size, Cell cell) {
    std::vector<Cell> cells;
    for (const Direction way : directions) {
        if (size.contains(cell.step(way))) cells.push_back(cell.step(way));
    }
    return cells;
}

/// The cells that share a side or a corner with this one.
inline std::vector<Cell> around(Size size, Cell cell) {
    std::vector<Cell> cells;
    for (const Cell offset : Size{3, 3}.cells()) {
        const Cell near{cell.row + offset.row - 1, cell.column + offset.column - 1};
        if (near != cell && size.contains(near)) cells.push_back(near);
    }
    return cells;
}

/// Whether the cells are one piece, joined by their sides.
inline bool are_joined(std::vector<Cell> cells) {
    // Those that have been reached are kept at the front.
    auto unreached = cells.begin() + (cells.empty() ? 0 : 1);
    for (auto from = cells.begin(); from != unreached; ++from) {
        unreached =
            std::partition(unreached, cells.end(), [from](Cell cell) { return distance(*from, cell) == 1; });
    }
    return unreached == cells.end();
}

/// Where a cell goes when the board is turned upside down.
inline Cell opposite_cell(Size size, Cell cell) {
    return {size.height - 1 - cell.row, size.width - 1 - cell.column};
}

} // namespace gridplay::logic
