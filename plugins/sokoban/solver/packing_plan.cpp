#include "packing_plan.hpp"

namespace sokoban {

namespace {

/// Whether the box can be pulled to where one starts, or on from there. The player comes from `outside`.
bool can_pull_away(const Floor& floor, Occupied boxes, Square box, const Occupied& sources,
                   const std::vector<Square>& outside) {
    struct Place {
        Square box;
        Square player;
    };
    std::vector<Place> waiting;
    Walk walk{floor};
    for (const Square player : outside) {
        if (boxes[player] != 0 || walk.reaches(player)) continue;
        walk.explore(player, boxes);
        waiting.push_back({box, player});
    }
    boxes[box] = 0;
    std::vector<std::array<bool, 4>> was_pulled(floor.squares());
    while (!waiting.empty()) {
        const Place place = waiting.back();
        waiting.pop_back();
        if (sources[place.box] != 0) return true;
        boxes[place.box] = 1;
        walk.explore(place.player, boxes);
        boxes[place.box] = 0;
        for (const Direction way : directions) {
            const Square to = floor.next(place.box, way);
            const Square player = floor.next(to, way);
            if (walk.reaches(to) && walk.reaches(player) &&
                !std::exchange(was_pulled[to][static_cast<std::size_t>(way)], true))
                waiting.push_back({to, player});
        }
    }
    return false;
}

/// From the last stage to the first.
std::vector<std::vector<Square>> peel_goals(const Board& board) {
    const Floor& floor = *board.floor;
    std::vector<Square> left = floor.squares_where(floor.goals());
    Occupied boxes(floor.squares());
    for (const Square goal : left) boxes[goal] = 1;
    Occupied sources(floor.squares());
    std::vector<Square> outside;
    for (const Square box : floor.squares_where(board.boxes)) {
        if (floor.is_goal(box)) continue;
        sources[box] = 1;
        outside.push_back(box);
    }
    std::vector<std::vector<Square>> layers;
    while (!left.empty()) {
        const auto stuck_end = std::stable_partition(left.begin(), left.end(), [&](Square goal) {
            return !can_pull_away(floor, boxes, goal, sources, outside);
        });
        const auto first_free = stuck_end == left.end() ? left.begin() : stuck_end;
        for (const Square goal : layers.emplace_back(first_free, left.end())) boxes[goal] = 0;
        left.erase(first_free, left.end());
    }
    return layers;
}

} // namespace

std::vector<int> push_distances(const Floor& floor, const std::vector<Square>& targets,
                                const Occupied& fixed) {
    std::vector<int> distance(floor.squares(), Floor::unreachable);
    std::vector<Square> queue = targets;
    for (const Square target : targets) distance[target] = 0;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        for (const Direction way : directions) {
            const Square from = floor.next(queue[index], way);
            const Square player = floor.next(from, way);
            if (player == 0 || fixed[from] != 0 || fixed[player] != 0 || distance[from] != Floor::unreachable)
                continue;
            distance[from] = distance[queue[index]] + 1;
            queue.push_back(from);
        }
    }
    return distance;
}

PackingPlan::PackingPlan(const Board& board) : stage_of_(board.floor->squares(), SIZE_MAX) {
    const Floor& floor = *board.floor;
    const std::vector<std::vector<Square>> layers = peel_goals(board);
    std::vector<Square> later = floor.squares_where(floor.goals());
    Occupied packed(floor.squares());
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        Stage stage{*layer, push_distances(floor, *layer, packed)};
        for (const Square goal : *layer) {
            stage_of_[goal] = stages_.size();
            packed[goal] = 1;
            std::erase(later, goal);
        }
        for (const int distance : push_distances(floor, later, packed))
            stage.is_stranded.push_back(distance == Floor::unreachable && !later.empty());
        stages_.push_back(std::move(stage));
    }
}

PackingPlan::Progress PackingPlan::progress(const Occupied& boxes) const {
    Progress progress{0, 0};
    for (;; ++progress.stage) {
        const std::vector<Square>& goals = stages_[progress.stage].goals;
        int filled = 0;
        for (const Square goal : goals) filled += boxes[goal];
        progress.packed += filled;
        if (filled < std::ssize(goals) || progress.stage + 1 == stages_.size()) return progress;
    }
}

} // namespace sokoban
