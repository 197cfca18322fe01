#include "matching.hpp"

#include <limits>

namespace sokoban {

namespace {

constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

} // namespace

Matching::Matching(const Floor& floor, const std::vector<Square>& targets, bool by_pulling)
    : count_(targets.size()), distances_(floor.squares() * count_), came_from_(count_) {
    for (std::size_t target = 0; target < count_; ++target) {
        const std::vector<int> distance = floor.distances({targets[target]}, by_pulling);
        for (std::size_t square = 0; square < distance.size(); ++square)
            distances_[square * count_ + target] = static_cast<std::uint16_t>(distance[square]);
    }
}

int Matching::solve(std::span<const Square> boxes) {
    solved_.boxes.assign(boxes.begin(), boxes.end());
    solved_.box_potential.assign(count_, 0);
    solved_.target_potential.assign(count_ + 1, 0);
    solved_.box_of_target.assign(count_ + 1, nobody);
    for (std::size_t box = 0; box < count_; ++box) place(solved_, box);
    return total(solved_);
}

int Matching::with_move(std::size_t box, Square to) {
    trial_ = solved_;
    trial_.boxes[box] = to;
    *std::find(trial_.box_of_target.begin(), trial_.box_of_target.end(), box) = nobody;
    place(trial_, box);
    return total(trial_);
}

void Matching::place(State& state, std::size_t box) {
    slack_.assign(count_, std::numeric_limits<int>::max());
    visited_.assign(count_ + 1, 0);
    std::size_t at = count_;
    state.box_of_target[at] = box;
    while (state.box_of_target[at] != nobody) {
        visited_[at] = 1;
        const std::size_t from = state.box_of_target[at];
        std::size_t nearest = nobody;
        for (std::size_t target = 0; target < count_; ++target) {
            if (visited_[target] != 0) continue;
            const int reduced =
                cost(state.boxes[from], target) - state.box_potential[from] - state.target_potential[target];
            if (reduced < slack_[target]) {
                slack_[target] = reduced;
                came_from_[target] = at;
            }
            if (nearest == nobody || slack_[target] < slack_[nearest]) nearest = target;
        }
        const int shift = slack_[nearest];
        for (std::size_t target = 0; shift != 0 && target <= count_; ++target) {
            if (visited_[target] == 0) {
                slack_[target] -= shift;
            } else {
                state.box_potential[state.box_of_target[target]] += shift;
                state.target_potential[target] -= shift;
            }
        }
        at = nearest;
    }
    for (; at != count_; at = came_from_[at]) state.box_of_target[at] = state.box_of_target[came_from_[at]];
}

int Matching::total(const State& state) const {
    int sum = 0;
    for (std::size_t target = 0; target < count_; ++target)
        sum += cost(state.boxes[state.box_of_target[target]], target);
    return sum;
}

} // namespace sokoban
