#pragma once

#include "packing_plan.hpp"

namespace sokoban {

/// The ways in which a position can be nearer to solved. For each, less is better.
struct Features {
    int stranded = 0; ///< Boxes that the packing is about to shut off.
    int unpacked = 0;
    int regions = 0;  ///< Separate parts of the free floor.
    int doorways = 0; ///< Those with a box in them.
    int blockers = 0; ///< Boxes that stand between another box and some goal.
    int distance = 0;

    /// All of them, in that order of weight.
    std::uint64_t rank() const {
        std::uint64_t rank = 0;
        for (const int feature : {stranded, unpacked, regions, doorways, blockers})
            rank = rank << 8U | static_cast<std::uint64_t>(std::min(feature, 255));
        return rank << 16U | static_cast<std::uint64_t>(std::min(distance, 65535));
    }
};

class FeatureMeter {
public:
    explicit FeatureMeter(const Board& board);

    /// All but `regions`.
    Features measure(const Occupied& occupied, std::span<const Square> boxes) const;

private:
    PackingPlan plan_;
    std::vector<bool> is_doorway_;
    /// By the blocker's square and then the other box's. Empty on a large floor, where it would take too
    /// long.
    std::vector<Occupied> blocks_;
};

} // namespace sokoban
