// How near a board is to the goal, for the beam search. Each tile counts a power of how far it is from home,
// across and down, the short way round. A row's move changes only the first, and a column's only the second.

#pragma once

#include "rules.hpp"

#include <span>

namespace loopover {

/// How far a tile is to the right of its home and below it, round the edges. The index is the axis.
using Offset = std::array<std::uint8_t, 2>;

struct Rating {
    int score = 0; ///< Zero only at the goal.
    /// Two tiles would be left swapped once all had gone home the short way. Mending that takes a line right
    /// round, so the score favours sending a distant tile the long way while there still is one.
    bool ends_in_a_swap = false;
    std::uint64_t key = 0;

    bool operator==(const Rating&) const = default;
};

/// Many boards, one after another in each list.
struct Layer {
    std::vector<Rating> ratings;
    std::vector<Offset> tiles;
    std::vector<int> changes; ///< What each move would add to the cost of the tiles.

    void clear();
};

/// A move on a board of a layer.
struct Step {
    std::uint32_t parent;
    std::uint32_t move;
};

/// Rates a board from the one before it, by looking only at the line that turned.
class Scorer {
public:
    /// What is known of a board before it is worth storing.
    struct Child {
        Step step;
        Rating rating;
        std::array<Offset, std::max(largest.width, largest.height)>
            line; ///< The tiles of the line that turned.
    };

    Scorer(Size size, double power);

    /// A step's move is an index into these.
    const Moves& moves() const { return moves_; }

    Layer layer_of(const Board& board) const;
    Child child_of(const Layer& parents, Step step) const;
    void add(const Child& child, const Layer& parents, Layer& children) const;

private:
    /// Of one offset along one axis. The arrays are for a step backwards (left or up) and a step forwards.
    struct Costs {
        int cost;
        std::array<int, 2> change;
        std::array<std::uint8_t, 2> next_offset;
        std::array<bool, 2> flips_swap;
    };
    /// What a move turns.
    struct Line {
        std::size_t axis;  ///< 0 for a row, and 1 for a column.
        std::size_t sense; ///< 0 is left or up, and 1 is right or down.
        std::size_t number;
        std::vector<std::size_t> cells;
    };

    static std::vector<Costs> costs_along(int length, double power);
    Line line_of(Move move) const;
    std::size_t move_at(std::size_t axis, std::size_t sense, std::size_t line) const;
    std::uint64_t key_of(std::size_t cell, Offset offset) const;
    int cost_of_swap(const Rating& rating) const { return rating.ends_in_a_swap ? size_.area() : 0; }

    Size size_;
    std::array<std::vector<Costs>, 2> costs_; ///< By axis and offset.
    Moves moves_;
    std::vector<Line> lines_;                                 ///< By move.
    std::array<std::array<std::size_t, 2>, 2> first_moves_{}; ///< By axis and sense.
    std::vector<std::uint64_t> cell_keys_;
};

} // namespace loopover
