#pragma once

#include "../bit_grid.hpp"

#include <gridplay/puzzle/job.hpp>

namespace lights_out {

/// A sum of quiet patterns, one bit each, and the presses in the solution that it leads to.
struct Candidate {
    int presses = 0;
    std::uint64_t choice = 0;

    bool operator==(const Candidate&) const = default;
    bool operator<(const Candidate& other) const {
        return std::pair{presses, choice} < std::pair{other.presses, other.choice};
    }
};

struct Ranking {
    std::vector<Candidate> best; ///< Fewest presses first.
    std::uint64_t examined = 0;
    bool complete = false;
};

enum class Vectors : std::uint8_t { widest, portable };

inline constexpr int most_ranked_patterns = 48;

/// Weighs `presses` plus every sum of the patterns, until the job stops, and keeps the `keep` lightest.
Ranking rank_solutions(const BitGrid& presses, std::span<const BitGrid> quiet, std::size_t keep,
                       const Job& job, Vectors vectors = Vectors::widest);

} // namespace lights_out
