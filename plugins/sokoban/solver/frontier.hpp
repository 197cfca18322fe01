#pragma once

#include "matching.hpp"
#include "positions.hpp"

#include <map>

namespace sokoban {

/// One best-first search over box moves.
class Frontier {
public:
    enum class Kind : std::uint8_t {
        pushing, ///< From the start. Where the player stands within a region makes no difference.
        pulling, ///< The same, backwards from the solved board.
        exact,   ///< A* from the start, counting every step.
    };

    /// The two halves of a solution. A search that gets there alone has `none` for the other's.
    struct Meeting {
        Positions::Link pushed;
        Positions::Link pulled;
    };

    Frontier(const Board& board, Kind kind, Positions& positions);

    bool is_exhausted() const { return open_.empty(); }
    /// For the exact search: no solution has fewer steps.
    int lower_bound() const { return open_.begin()->first; }

    /// Expands the most promising position.
    std::optional<Meeting> advance();

private:
    void add_start(std::vector<Square> boxes, Square player, int estimate);
    std::optional<Meeting> try_move(Positions::Id parent, std::size_t box, Direction way);
    int priority(int cost, int estimate) const;

    const Floor& floor_;
    Kind kind_;
    Positions& positions_;
    Matching matching_;
    std::map<int, std::vector<Positions::Id>> open_;

    // The position that is being expanded.
    std::span<const Square> boxes_;
    Occupied occupied_;
    Walk walk_;
    Walk child_walk_;
    std::vector<Square> child_;
};

} // namespace sokoban
