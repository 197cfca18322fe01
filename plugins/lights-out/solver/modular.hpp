#pragma once

#include "../rules.hpp"

#include <gridplay/puzzle/job.hpp>

// Boards with any number of states, as arithmetic modulo that number.
namespace lights_out {

/// A number for each cell in reading order, from 0 to one less than the states.
using Counts = std::vector<std::uint8_t>;

/// `target += times * source`, from cell `first` on.
void add_multiple(Counts& target, const Counts& source, int times, int states, std::size_t first = 0);
int total_of(const Counts& counts);

/// Every solution is `presses` plus a multiple of each quiet pattern, in exactly one way.
struct ModularSpace {
    struct Quiet {
        Counts presses;
        std::size_t first; ///< The first cell that it presses. Later patterns start later.
        int multiples;     ///< How many there are to choose from.
    };

    int states;
    Counts presses;
    std::vector<Quiet> quiet;
};

/// Nothing means that it is unsolvable.
std::optional<ModularSpace> solve_modulo(const Board& board, const Job& job);

/// Makes `space.presses` lighter, as `lighten` does for two states. It goes on while `go_on` says so.
void lighten_modulo(ModularSpace& space, const std::function<bool(std::uint64_t round)>& go_on);

struct Lightest {
    std::vector<Counts> solutions; ///< Fewest presses first.
    std::uint64_t nodes = 0;
    bool complete = false;
};

/// Goes through all the solutions that could be among the `keep` lightest, unless it is stopped first.
Lightest lightest_modulo(const ModularSpace& space, std::size_t keep, std::uint64_t most_nodes,
                         const Job& job);

} // namespace lights_out
