#pragma once

#include "../rules.hpp"

#include <span>

namespace sokoban {

/// The fewest pushes if each box had the room to itself but needed a target of its own: a lower bound. It is
/// the Hungarian method, so one box's move costs one augmenting path and not a fresh start.
class Matching {
public:
    Matching(const Floor& floor, const std::vector<Square>& targets, bool by_pulling);

    /// `Floor::unreachable` or more if the boxes can't all get a target.
    int solve(std::span<const Square> boxes);

    /// The same, for the boxes last solved with one of them moved.
    int with_move(std::size_t box, Square to);

private:
    struct State {
        std::vector<Square> boxes;
        std::vector<int> box_potential;
        std::vector<int> target_potential;
        std::vector<std::size_t> box_of_target; ///< With one more entry, for the box that is being placed.
    };

    int cost(Square box, std::size_t target) const { return distances_[box * count_ + target]; }
    void place(State& state, std::size_t box);
    int total(const State& state) const;

    std::size_t count_;
    std::vector<std::uint16_t> distances_;
    State solved_;
    State trial_;
    std::vector<int> slack_;
    std::vector<std::size_t> came_from_;
    std::vector<std::uint8_t> visited_;
};

} // namespace sokoban
