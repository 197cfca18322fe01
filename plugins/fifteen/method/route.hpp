#pragma once

#include "../rules.hpp"

namespace fifteen {

/// A tile, and where it is to go.
struct Errand {
    Tile tile;
    Cell target;
};

inline constexpr std::size_t most_errands = 3;

struct RouteLimits {
    const Grid<bool>& fixed;  ///< Cells that the gap never enters.
    std::vector<Cell> lane{}; ///< If there are any, the errands' tiles keep to these cells.
};

/// The fewest moves that do all the errands, or nothing if the limits rule that out. After its first move,
/// the rest of a route is the route from there, so a player who asks again at each move is never sent back.
std::optional<Moves> shortest_route(const Board& board, const std::vector<Errand>& errands,
                                    const RouteLimits& limits, const Job& job);

} // namespace fifteen
