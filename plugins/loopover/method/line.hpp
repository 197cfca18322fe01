#pragma once

#include "../rules.hpp"

namespace loopover {

/// A row or a column, so that each step of the method is written once for both.
struct Line {
    Size size;
    bool is_column;
    int index;

    int length() const { return is_column ? size.height : size.width; }
    int last_place() const { return length() - 1; }
    Direction forwards() const { return is_column ? Direction::down : Direction::right; }

    /// Places count from the top or the left, and wrap round.
    Cell cell(int place) const { return size.wrap(is_column ? Cell{place, index} : Cell{index, place}); }
    int place_of(Cell where) const { return is_column ? where.row : where.column; }
    bool contains(Cell where) const { return (is_column ? where.column : where.row) == index; }

    /// The tile that belongs at that place.
    Tile tile_for(int place) const { return static_cast<Tile>(size.index_of(cell(place)) + 1); }

    /// The line that crosses this one at its last place.
    Line crossing() const { return {size, !is_column, last_place()}; }
    Line parallel_through(Cell where) const {
        return {size, is_column, is_column ? where.column : where.row};
    }

    /// The fewest moves that take a tile from one place to another.
    Moves carry(int from, int to) const { return shortest_turn(size, is_column, index, to - from); }

    std::string_view kind() const { return is_column ? "column" : "row"; }

    /// "row 2" or "the last row".
    std::string name() const {
        return index == crossing().last_place() ? concat("the last ", kind())
                                                : concat(kind(), ' ', index + 1);
    }
};

} // namespace loopover
