#pragma once

#include "../rules.hpp"

#include <span>
#include <unordered_map>

namespace sokoban {

/// A number for each square, such that sets of squares seldom have the same exclusive or.
inline std::uint64_t square_key(Square square) {
    return Rng{square}.next();
}

/// Finds positions that can't be solved, though no box is frozen off a goal yet. A corral is a part of the
/// floor that boxes keep the player out of.
class Deadlocks {
public:
    explicit Deadlocks(const Floor& floor)
        : floor_(floor), goals_(floor.squares_where(floor.goals())), walk_(floor), inside_(floor),
          trial_walk_(floor) {}

    /// After the box on `moved` has come there.
    bool is_lost(Occupied& boxes, Square moved, Square player);

    /// The boxes round a corral that must be opened, if every push of them leads into it and can be made now.
    /// Nothing is lost by dealing with that first. Empty if there is no such corral.
    std::vector<Square> urgent_boxes(const Occupied& boxes, const Walk& walk);

    std::size_t bytes() const { return 48 * verdicts_.size(); }

private:
    std::vector<Square> fence_of(const std::vector<Square>& corral, const Occupied& boxes) const;
    bool cannot_be_cleared(std::vector<Square> fence, const std::vector<Square>& corral, Square player);
    bool search_corral(std::vector<Square>& fence, Occupied& boxes, Square player);
    bool shuts_off_a_goal(const Occupied& boxes);
    std::optional<int> pushes_into_corral(const std::vector<Square>& fence, const Walk& walk) const;

    const Floor& floor_;
    std::vector<Square> goals_;
    Walk walk_;
    Walk inside_;
    Walk trial_walk_;
    std::unordered_map<std::uint64_t, bool> verdicts_;
    std::unordered_map<std::uint64_t, std::vector<std::vector<bool>>> reach_past_frozen_;

    // The corral that is being searched.
    Occupied area_;
    std::vector<std::uint64_t> seen_;
};

} // namespace sokoban
