#pragma once

#include "../rules.hpp"

#include <gridplay/puzzle/job.hpp>

#include <functional>

namespace lights_out {

/// Every solution of a board: one of them, plus any sum of the quiet patterns, which are sets of presses that
/// change nothing. So there are 2^nullity.
struct SolutionSpace {
    BitGrid presses;
    int nullity = 0;
    /// Made on demand: a huge board can have thousands, each as large as itself.
    std::function<BitGrid(int)> quiet_pattern{};

    /// `presses` plus the quiet patterns whose bits are set in `choice`.
    BitGrid solution(std::uint64_t choice) const {
        BitGrid sum = presses;
        for (; choice != 0; choice &= choice - 1) sum ^= quiet_pattern(std::countr_zero(choice));
        return sum;
    }

    std::vector<BitGrid> first_quiet_patterns(int count, const Job& job) const {
        std::vector<BitGrid> patterns;
        for (int index = 0; index < count && !job.stopped(); ++index)
            patterns.push_back(quiet_pattern(index));
        return patterns;
    }
};

/// For the cross, in time proportional to the cells of a square board. Nothing means that it is unsolvable.
std::optional<SolutionSpace> solve_by_chasing(const BitGrid& lit);

/// For any board with two states.
std::optional<SolutionSpace> solve_by_elimination(const Board& board);

} // namespace lights_out
