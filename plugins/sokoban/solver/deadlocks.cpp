#include "deadlocks.hpp"

#include "packing_plan.hpp"

namespace sokoban {

namespace {

std::uint64_t key_of(const std::vector<Square>& boxes, Square player) {
    std::uint64_t key = square_key(player) * 3;
    for (const Square box : boxes) key ^= square_key(box);
    return key;
}

/// Kuhn's augmenting path: gives the box a goal, if need be by giving another box a new one.
bool find_goal(const std::vector<std::vector<bool>>& reaches, Square box, std::vector<Square>& box_of_goal,
               std::vector<bool>& tried) {
    for (const bool wants_a_free_one : {true, false}) {
        for (std::size_t goal = 0; goal < reaches.size(); ++goal) {
            if (tried[goal] || !reaches[goal][box] || (box_of_goal[goal] == 0) != wants_a_free_one) continue;
            tried[goal] = true;
            if (box_of_goal[goal] != 0 && !find_goal(reaches, box_of_goal[goal], box_of_goal, tried))
                continue;
            box_of_goal[goal] = box;
            return true;
        }
    }
    return false;
}

/// Starts from all the boxes on goals, and drops each that could move along some axis, until none is left to
/// drop.
Occupied frozen_on_goals(const Floor& floor, const Occupied& boxes, const std::vector<Square>& goals) {
    Occupied frozen(floor.squares());
    for (const Square goal : goals) frozen[goal] = boxes[goal];
    frozen[0] = 1;
    for (bool dropped = true; std::exchange(dropped, false);) {
        for (const Square goal : goals) {
            const auto is_held = [&](Direction way) {
                return frozen[floor.next(goal, way)] != 0 || frozen[floor.next(goal, opposite(way))] != 0;
            };
            if (frozen[goal] == 0 || (is_held(Direction::up) && is_held(Direction::left))) continue;
            frozen[goal] = 0;
            dropped = true;
        }
    }
    return frozen;
}

} // namespace

/// With the frozen boxes as walls, each other box still needs a goal of its own.
bool Deadlocks::shuts_off_a_goal(const Occupied& boxes) {
    constexpr std::size_t most_remembered = 4000;
    const Occupied frozen = frozen_on_goals(floor_, boxes, goals_);
    std::uint64_t key = 0;
    for (const Square goal : goals_) key ^= frozen[goal] != 0 ? square_key(goal) : 0;
    if (reach_past_frozen_.size() > most_remembered) reach_past_frozen_.clear();
    const auto [entry, is_new] = reach_past_frozen_.try_emplace(key);
    std::vector<std::vector<bool>>& reaches = entry->second;
    for (const Square goal : goals_) {
        if (!is_new || frozen[goal] != 0) continue;
        std::vector<bool>& from = reaches.emplace_back();
        for (const int distance : push_distances(floor_, {goal}, frozen))
            from.push_back(distance != Floor::unreachable);
    }
    std::vector<Square> box_of_goal(reaches.size());
    std::vector<bool> tried;
    for (Square box = 1; box < floor_.past_last_square(); ++box) {
        if (boxes[box] == 0 || frozen[box] != 0) continue;
        tried.assign(reaches.size(), false);
        if (!find_goal(reaches, box, box_of_goal, tried)) return true;
    }
    return false;
}

std::vector<Square> Deadlocks::fence_of(const std::vector<Square>& corral, const Occupied& boxes) const {
    std::vector<Square> fence;
    for (const Square square : corral) {
        for (const Direction way : directions) {
            const Square beside = floor_.next(square, way);
            if (boxes[beside] != 0 && std::find(fence.begin(), fence.end(), beside) == fence.end())
                fence.push_back(beside);
        }
    }
    return fence;
}

/// A box that leaves the area is taken off the board. Returns true if the rest get to goals, or it takes too
/// long.
bool Deadlocks::search_corral(std::vector<Square>& fence, Occupied& boxes, Square player) {
    constexpr std::size_t most_positions = 150;
    if (std::all_of(fence.begin(), fence.end(), [this](Square box) { return floor_.is_goal(box); }))
        return true;
    trial_walk_.explore(player, boxes);
    const std::uint64_t key = key_of(fence, trial_walk_.lowest());
    if (std::find(seen_.begin(), seen_.end(), key) != seen_.end()) return false;
    seen_.push_back(key);
    if (seen_.size() > most_positions) return true;

    std::vector<std::pair<std::size_t, Square>> pushes;
    for (std::size_t index = 0; index < fence.size(); ++index) {
        for (const Direction way : directions) {
            const Square to = floor_.next(fence[index], way);
            if (floor_.is_dead(to) || boxes[to] != 0 ||
                !trial_walk_.reaches(floor_.next(fence[index], opposite(way))))
                continue;
            if (area_[to] != 0) {
                pushes.emplace_back(index, to);
                continue;
            }
            std::swap(boxes[fence[index]], boxes[to]);
            const bool is_frozen = is_frozen_off_goal(floor_, boxes, to);
            std::swap(boxes[fence[index]], boxes[to]);
            if (is_frozen) continue;
            // With a box fewer it can only be easier, so no other push need be tried.
            std::vector<Square> rest = fence;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
            boxes[fence[index]] = 0;
            const bool clears = search_corral(rest, boxes, fence[index]);
            boxes[fence[index]] = 1;
            return clears;
        }
    }
    for (const auto& [index, to] : pushes) {
        const Square from = std::exchange(fence[index], to);
        std::swap(boxes[from], boxes[to]);
        const bool clears = !is_frozen_off_goal(floor_, boxes, to) && search_corral(fence, boxes, from);
        std::swap(boxes[from], boxes[to]);
        fence[index] = from;
        if (clears) return true;
    }
    return false;
}

bool Deadlocks::cannot_be_cleared(std::vector<Square> fence, const std::vector<Square>& corral,
                                  Square player) {
    Occupied boxes(floor_.squares());
    for (const Square box : fence) boxes[box] = 1;
    trial_walk_.explore(player, boxes);
    const auto [verdict, is_new] = verdicts_.try_emplace(key_of(fence, trial_walk_.lowest()));
    if (!is_new) return verdict->second;
    area_ = boxes;
    for (const Square square : corral) area_[square] = 1;
    seen_.clear();
    return verdict->second = !search_corral(fence, boxes, player);
}

bool Deadlocks::is_lost(Occupied& boxes, Square moved, Square player) {
    if (is_frozen_off_goal(floor_, boxes, moved) || shuts_off_a_goal(boxes)) return true;
    walk_.explore(player, boxes);
    // All that the player can't reach, boxes too, as far as it is joined to the box that moved.
    std::vector<Square> corral{moved};
    Occupied is_in(floor_.squares());
    is_in[moved] = is_in[0] = 1;
    std::vector<Square> fence;
    for (std::size_t index = 0; index < corral.size(); ++index) {
        if (boxes[corral[index]] != 0) fence.push_back(corral[index]);
        for (const Direction way : directions) {
            const Square beside = floor_.next(corral[index], way);
            if (!walk_.reaches(beside) && std::exchange(is_in[beside], 1) == 0) corral.push_back(beside);
        }
    }
    if (fence.size() == corral.size()) return false;
    for (const Direction way : directions) {
        const Square beside = floor_.next(moved, way);
        if (beside == 0 || boxes[beside] != 0 || walk_.reaches(beside)) continue;
        inside_.explore(beside, boxes);
        if (cannot_be_cleared(fence_of(inside_.reached(), boxes), inside_.reached(), player)) return true;
    }
    return cannot_be_cleared(fence, corral, player);
}

std::optional<int> Deadlocks::pushes_into_corral(const std::vector<Square>& fence, const Walk& walk) const {
    const auto is_fence = [&](Square square) {
        return std::find(fence.begin(), fence.end(), square) != fence.end();
    };
    int pushes = 0;
    for (const Square box : fence) {
        for (const Direction way : directions) {
            const Square behind = floor_.next(box, opposite(way));
            const Square to = floor_.next(box, way);
            if (behind == 0 || floor_.is_dead(to) || inside_.reaches(behind) || is_fence(behind) ||
                is_fence(to))
                continue;
            if (!inside_.reaches(to) || !walk.reaches(behind)) return std::nullopt;
            ++pushes;
        }
    }
    return pushes;
}

std::vector<Square> Deadlocks::urgent_boxes(const Occupied& boxes, const Walk& walk) {
    std::vector<Square> best;
    int fewest = INT32_MAX;
    Occupied is_done = boxes;
    for (Square square = 1; square < floor_.past_last_square(); ++square) {
        if (is_done[square] != 0 || walk.reaches(square)) continue;
        inside_.explore(square, boxes);
        for (const Square reached : inside_.reached()) is_done[reached] = 1;
        std::vector<Square> fence = fence_of(inside_.reached(), boxes);
        const auto is_goal = [this](Square place) { return floor_.is_goal(place); };
        if (std::all_of(fence.begin(), fence.end(), is_goal) &&
            std::none_of(inside_.reached().begin(), inside_.reached().end(), is_goal))
            continue;
        if (const std::optional<int> pushes = pushes_into_corral(fence, walk); pushes && *pushes < fewest) {
            fewest = *pushes;
            best = std::move(fence);
        }
    }
    return best;
}

} // namespace sokoban
