#pragma once

#include "rules.hpp"

namespace sokoban {

struct Push {
    Square box;
    Direction way;
};

using Pushes = std::vector<Push>;

/// Fills in the walks between the pushes.
Moves moves_for(const Board& board, const Pushes& pushes);

/// Everywhere that one box can be pushed to while the others stay.
///
/// The player can get from one side of the box to another just if both sides' edges lie in one block: a part
/// of the free floor that no single square cuts in two. So one depth-first search serves for every place of
/// the box.
class BoxRoutes {
public:
    struct Stop {
        Square box;
        Direction way; ///< Of the last push.
        std::uint32_t before;
    };

    explicit BoxRoutes(const Floor& floor);

    /// `walk` has explored from the player. `boxes` is changed, and put back.
    void explore(Occupied& boxes, Square box, const Walk& walk, bool avoids_dead_squares);

    /// By the number of pushes.
    const std::vector<Stop>& stops() const { return stops_; }
    Pushes pushes_to(std::size_t stop) const;

    /// The same for two sides of a square just if the player can walk from one to the other. 0 if it is
    /// blocked.
    Square block_beside(Square square, Direction side) const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    Square visit(const Occupied& boxes, Square square);

    const Floor* floor_;
    std::vector<Stop> stops_;
    std::vector<std::uint8_t> ways_seen_;
    std::vector<Square> visited_;
    std::vector<Square> order_; ///< From 1; 0 if the square wasn't reached.
    std::vector<Square> parent_;
    std::vector<Square> block_; ///< Of the edge to the parent.
};

} // namespace sokoban
