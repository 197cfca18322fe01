#pragma once

#include "exact_search.hpp"

#include <atomic>
#include <mutex>

namespace fifteen {

/// What the exact searches share: deepening, counting and stopping, on any number of threads.
class Deepening {
public:
    /// One thread's part.
    class Worker {
    public:
        /// Only the leader pauses, so it must be on the caller's thread.
        explicit Worker(Deepening& shared, bool leads = true) : shared_(&shared), leads_(leads) {}

        /// Counts nodes. If it returns true, the search must unwind as if it had found the goal.
        bool must_stop(std::uint64_t nodes = 1) {
            constexpr std::uint64_t nodes_between_checks = 1 << 12;
            unreported_ += nodes;
            if (unreported_ < nodes_between_checks) return false;
            report_nodes();
            stopped_ = shared_->is_over(leads_);
            return stopped_;
        }

        /// The moves of a solution, on the way back up.
        void record(Direction move) { path_.push_back(move); }

        /// After it has unwound.
        void finish() {
            if (!stopped_) shared_->take({path_.rbegin(), path_.rend()});
        }

        void report_nodes() { shared_->add_nodes(std::exchange(unreported_, 0)); }

    private:
        Deepening* shared_;
        bool leads_;
        bool stopped_ = false;
        std::uint64_t unreported_ = 0;
        Moves path_;
    };

    explicit Deepening(const ExactLimits& limits) : limits_(limits), shorter_than_(limits.shorter_than) {}

    /// `search(bound)` looks for a solution of exactly that length.
    template <typename Search>
    ExactResult run(int estimate, Search search) {
        // A move changes the gap's colour, so all solutions have the same parity.
        for (bound_ = estimate; bound_ < shorter_than_; bound_ += 2) {
            limits_.job.progress(-1, concat("Trying ", bound_, " moves"));
            search(bound_);
            if (over_) break;
        }
        return {std::move(solution_), bound_, nodes_};
    }

    std::uint64_t nodes() const { return nodes_; }
    void add_nodes(std::uint64_t nodes) { nodes_ += nodes; }

    void take(Moves solution) {
        const std::scoped_lock lock{mutex_};
        solution_ = std::move(solution);
        over_ = true;
    }

private:
    bool is_over(bool may_pause) {
        if (may_pause && limits_.pause) {
            shorter_than_ = std::min(shorter_than_, limits_.pause(nodes_));
            if (bound_ >= shorter_than_) over_ = true;
        }
        if (nodes_ >= limits_.most_nodes || limits_.job.stopped()) over_ = true;
        return over_;
    }

    const ExactLimits& limits_;
    int shorter_than_;
    int bound_ = 0;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<bool> over_ = false;
    std::mutex mutex_;
    std::optional<Moves> solution_;
};

} // namespace fifteen
