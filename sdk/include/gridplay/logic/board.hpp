#pragma once

#include <gridplay/values/geometry.hpp>

#include <vector>

namespace gridplay::logic {

/// What the player puts on the board.
enum class Entry : std::uint8_t {
    digits,     ///< One of 1 to the board's width in each cell, with pencil marks.
    two_colors, ///< 0 or 1 in each cell.
    marks,      ///< A mark in some cells, and a cross as a note in others.
    edges       ///< A line on some sides of cells, and a cross as a note on others.
};

/// Every cell needs a value, and some are given.
constexpr bool has_values(Entry entry) {
    return entry == Entry::digits || entry == Entry::two_colors;
}

inline void require_shape(Size size, Entry entry) {
    if (entry == Entry::digits && size.width != size.height)
        throw Error(concat("a board of digits must be square, not ", size));
}

inline constexpr int blank = -1;
inline constexpr int crossed = 0;
inline constexpr int marked = 1;

/// A cell, or one of its sides.
struct Place {
    Cell cell;
    std::optional<Direction> side{};

    bool operator==(const Place&) const = default;
};

/// What one place holds.
struct Slot {
    int value = blank;
    bool is_given = false;
    std::uint32_t notes = 0;     ///< Bit n is the pencil mark n.
    std::uint32_t ruled_out = 0; ///< Bit n says that the digit can't be n.

    bool operator==(const Slot&) const = default;
};

/// A puzzle's clues, and its given and entered values.
class Board {
public:
    Board(Size size, Entry entry)
        : size_(size), entry_(entry),
          slots_(static_cast<std::size_t>(entry == Entry::edges ? 2 * size.area() + size.width + size.height
                                                                : size.area())) {}

    Size size() const { return size_; }
    CellRange cells() const { return size_.cells(); }
    Entry entry() const { return entry_; }

    /// A number of the puzzle's choosing, or `blank`. A clue may lie one cell outside the grid, and a cell
    /// may have one in each of several layers.
    int clue(Cell cell, int layer = 0) const {
        const std::size_t index =
            with_margin().contains({cell.row + 1, cell.column + 1}) ? clue_index(cell, layer) : clues_.size();
        return index < clues_.size() ? clues_[index] : blank;
    }

    void set_clue(Cell cell, int value, int layer = 0) {
        if (!with_margin().contains({cell.row + 1, cell.column + 1}))
            throw Error(concat("a clue at ", cell, " is too far outside the grid"));
        if (layer >= layers()) clues_.resize(clue_index({-1, -1}, layer + 1), blank);
        clues_.at(clue_index(cell, layer)) = value;
    }

    int layers() const { return static_cast<int>(clues_.size()) / with_margin().area(); }

    /// The grid and the ring round it.
    std::vector<Cell> clue_cells() const {
        std::vector<Cell> all;
        for (const Cell cell : with_margin().cells()) all.push_back({cell.row - 1, cell.column - 1});
        return all;
    }

    /// Whether the same rules hold on both.
    bool has_same_clues(const Board& other) const {
        return size_ == other.size_ && variant == other.variant && clues_ == other.clues_;
    }

    std::size_t slot_count() const { return slots_.size(); }
    Slot& operator[](std::size_t index) { return slots_[index]; }
    const Slot& operator[](std::size_t index) const { return slots_[index]; }
    Slot& operator[](const Place& place) { return slots_[index_of(place)]; }
    const Slot& operator[](const Place& place) const { return slots_[index_of(place)]; }

    /// `blank` past an edge.
    int value(Cell cell) const { return size_.contains(cell) ? (*this)[Place{cell}].value : blank; }
    void enter(Cell cell, int value) { (*this)[Place{inside(cell)}].value = value; }
    void give(Cell cell, int value) { (*this)[Place{inside(cell)}] = {value, value != blank}; }

    /// The cell itself. It throws for one outside the grid, which a clue in a stranger's board may point at.
    Cell inside(Cell cell) const {
        if (!size_.contains(cell)) throw Error(concat(cell, " is outside the ", size_, " grid"));
        return cell;
    }

    /// The edges that run across come first, row by row, and then those that run down.
    std::size_t index_of(const Place& place) const {
        const Cell cell = place.cell;
        if (!place.side) return static_cast<std::size_t>(size_.index_of(cell));
        const int further = place.side == Direction::down || place.side == Direction::right ? 1 : 0;
        const int index = is_vertical(*place.side)
                              ? (cell.row + further) * size_.width + cell.column
                              : edges_across() + cell.row * (size_.width + 1) + cell.column + further;
        return static_cast<std::size_t>(index);
    }

    /// An edge is a cell's top or left side, unless there is no such cell.
    Place place_of(std::size_t slot) const {
        const auto index = static_cast<int>(slot);
        if (entry_ != Entry::edges) return {size_.cell_at(index)};
        const bool runs_across = index < edges_across();
        const Cell cell = runs_across ? size_.cell_at(index)
                                      : Size{size_.width + 1, size_.height}.cell_at(index - edges_across());
        const Direction side = runs_across ? Direction::up : Direction::left;
        return size_.contains(cell) ? Place{cell, side} : Place{cell.step(side), opposite(side)};
    }

    /// The puzzle as it was before any move.
    Board fresh() const {
        Board start = *this;
        for (Slot& slot : start.slots_) {
            if (!slot.is_given) slot = {};
        }
        return start;
    }

    bool operator==(const Board&) const = default;

    std::string variant; ///< Letters of the puzzle's choosing, for a change to its rules.

private:
    Size with_margin() const { return {size_.width + 2, size_.height + 2}; }
    int edges_across() const { return size_.area() + size_.width; }
    std::size_t clue_index(Cell cell, int layer) const {
        const int index =
            layer * with_margin().area() + with_margin().index_of({cell.row + 1, cell.column + 1});
        return static_cast<std::size_t>(index);
    }

    Size size_;
    Entry entry_;
    std::vector<int> clues_;
    std::vector<Slot> slots_;
};

/// An edge has no width or no height.
inline Rect area_of(const Place& place) {
    const Rect cell = rect_of(place.cell);
    if (!place.side) return cell;
    const Point middle = cell.center() + unit_vector(*place.side) * 0.5F;
    return is_vertical(*place.side) ? Rect::around(middle, 1, 0) : Rect::around(middle, 0, 1);
}

/// 0 to 9, and then A, B, C.
constexpr char symbol_of(int value) {
    return static_cast<char>(value < 10 ? '0' + value : 'A' + value - 10);
}

constexpr int value_of_symbol(char32_t symbol) {
    if (symbol > 'z') return blank;
    const char letter = to_upper(static_cast<char>(symbol));
    if (is_digit(letter)) return letter - '0';
    return is_letter(letter) ? letter - 'A' + 10 : blank;
}

} // namespace gridplay::logic
