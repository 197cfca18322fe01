#pragma once

#include "../rules.hpp"

#include <span>

namespace sokoban {

/// The order in which to fill the goals, found backwards: the boxes that can be pulled away from the solved
/// board are the last to go in. Goals of one stage can be filled in any order.
class PackingPlan {
public:
    explicit PackingPlan(const Board& board);

    struct Progress {
        int packed;
        std::size_t stage; ///< The first that isn't full.
    };

    Progress progress(const Occupied& boxes) const;

    bool is_packed(Square box, std::size_t stage) const { return stage_of_[box] <= stage; }
    /// Once this stage is full, a box there could reach none of the later goals.
    bool is_stranded(Square box, std::size_t stage) const { return stages_[stage].is_stranded[box]; }
    /// Pushes to the nearest goal of the stage.
    int distance(Square box, std::size_t stage) const { return stages_[stage].distances[box]; }

private:
    struct Stage {
        std::vector<Square> goals;
        std::vector<int> distances{};
        std::vector<bool> is_stranded{};
    };

    std::vector<Stage> stages_;
    std::vector<std::size_t> stage_of_;
};

/// For each square, the pushes that take a box from it to one of the targets, past the fixed boxes.
std::vector<int> push_distances(const Floor& floor, const std::vector<Square>& targets,
                                const Occupied& fixed);

} // namespace sokoban
