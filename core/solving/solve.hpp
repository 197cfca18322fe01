#pragma once

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

struct SolveRequest {
    /// Without one, the solver has 60 s to find an answer and stops improving it at 1 s.
    std::optional<double> time_limit{};
    /// Accept only a proven shortest answer, with no default limit.
    bool optimal = false;
    /// List this many solutions, at most.
    std::optional<std::uint64_t> list{};
    /// Unless zero, the caller has a solution of this length. If that is proven shortest, the answer may have
    /// no moves.
    std::int64_t known_length = 0;
};

struct Answer {
    enum class Status : std::uint8_t { solved, unsolvable, invalid, gave_up };

    Status status = Status::gave_up;
    std::string moves{}; ///< Canonical. If a proof was needed and it gave up, the best that it found.
    std::int64_t length = 0;
    bool optimal = false;
    std::uint64_t nodes = 0;
    double seconds = 0;
    std::string solution_count{}; ///< Decimal; empty if unknown.
    std::vector<std::string> all{};
    std::string message{}; ///< Why it isn't solved.
    std::string note{};    ///< The solver's remark on its answer.

    bool solved() const { return status == Status::solved; }
};

/// Runs the puzzle's solver, and replays what it finds before believing it. A fault in the plugin is a
/// `gave_up`.
Answer solve(const Puzzle& puzzle, const State& state, const OptionValues& options,
             const SolveRequest& request, Job& job);

} // namespace gridplay::core
