#pragma once

#include "../box_routes.hpp"

namespace sokoban {

/// How far from a solution to look: each of its positions, with one box or two moved to one of so many of the
/// squares nearest to it.
struct Vicinity {
    std::size_t first_box_squares;
    std::size_t second_box_squares = 0;
};

/// The way to win in the fewest steps that stays within the vicinity. That both reorders the pushes and drops
/// detours. Nothing if the job stops or its memory runs out.
std::optional<Pushes> shortest_nearby(const Board& board, const Pushes& solution, Vicinity vicinity,
                                      const Job& job);

} // namespace sokoban
