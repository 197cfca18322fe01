#pragma once

#include "side.hpp"

namespace fifteen {

struct ExactResult {
    /// A shortest solution, if one under the limit was found.
    std::optional<Moves> moves{};
    /// No solution is shorter than this.
    int lower_bound = 0;
    std::uint64_t nodes = 0;
};

/// An exact search looks only for solutions of fewer than `shorter_than` moves. It also ends when the job
/// stops, or after about `most_nodes`.
struct ExactLimits {
    int shorter_than;
    std::uint64_t most_nodes;
    const Job& job;
    /// Called now and then with the nodes so far, to let other work run. It returns the length of the best
    /// solution by then.
    std::function<int(std::uint64_t)> pause{};
};

/// IDA* over one or two sets of tables, on all the job's threads.
ExactResult search_with_patterns(const Board& board, std::span<const Side> sides, const ExactLimits& limits);

/// IDA* with Manhattan distance and linear conflicts, for boards too large for tables.
ExactResult search_with_conflicts(const Board& board, const ExactLimits& limits);

} // namespace fifteen
