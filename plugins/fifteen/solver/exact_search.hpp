#pragma once

#include "pattern_table.hpp"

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
    /// Called now and then, to let other work run. It returns the length of the best solution by then.
    std::function<int()> pause{};
};

/// IDA* over tables that cover every tile once.
ExactResult search_with_patterns(const Board& board, std::span<const PatternTable> tables,
                                 const ExactLimits& limits);

/// IDA* with Manhattan distance and linear conflicts, for boards too large for tables.
ExactResult search_with_conflicts(const Board& board, const ExactLimits& limits);

/// What the two searches share: deepening, counting and stopping.
class Deepening {
public:
    explicit Deepening(const ExactLimits& limits) : limits_(limits), shorter_than_(limits.shorter_than) {}

    /// `search(bound)` looks for a solution of exactly that length, and records it on its way back up.
    template <typename Search>
    ExactResult run(int estimate, Search search) {
        // A move changes the gap's colour, so all solutions have the same parity.
        for (bound_ = estimate; bound_ < shorter_than_; bound_ += 2) {
            limits_.job.progress(-1, concat("Trying ", bound_, " moves"));
            if (!search(bound_)) continue;
            if (gave_up_) break;
            return {Moves{path_.rbegin(), path_.rend()}, bound_, nodes_};
        }
        return {std::nullopt, bound_, nodes_};
    }

    /// Counts nodes. If it returns true, the search must unwind as if it had found the goal.
    bool must_stop(std::uint64_t nodes = 1) {
        constexpr std::uint64_t nodes_between_checks = 1 << 13;
        nodes_ += nodes;
        if (nodes_ % nodes_between_checks >= nodes) return false;
        if (limits_.pause) shorter_than_ = std::min(shorter_than_, limits_.pause());
        gave_up_ = bound_ >= shorter_than_ || nodes_ >= limits_.most_nodes || limits_.job.stopped();
        return gave_up_;
    }

    void record(Direction move) { path_.push_back(move); }

private:
    const ExactLimits& limits_;
    int shorter_than_;
    int bound_ = 0;
    Moves path_;
    std::uint64_t nodes_ = 0;
    bool gave_up_ = false;
};

} // namespace fifteen
