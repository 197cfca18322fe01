// Information-set decoding. Each quiet pattern is given a cell that no other presses, and the solution that
// leaves all those cells alone is weighed with its neighbours. A short solution presses few cells, so it soon
// avoids nearly all of some such set.

#include "descent.hpp"

#include <gridplay/values/rng.hpp>

#include <chrono>
#include <numeric>

namespace lights_out {

namespace {

int count_of_sum(const BitGrid& a, const BitGrid& b) {
    return std::transform_reduce(a.words().begin(), a.words().end(), b.words().begin(), 0, std::plus{},
                                 [](Word x, Word y) { return std::popcount(x ^ y); });
}

Cell random_cell_of(const BitGrid& pattern, Rng& rng) {
    constexpr int guesses = 16;
    for (int guess = 0; guess < guesses; ++guess) {
        if (const Cell cell = rng.cell(pattern.size()); pattern[cell]) return cell;
    }
    return rng.pick(pattern.cells());
}

} // namespace

BitGrid lighten(BitGrid presses, std::vector<BitGrid> quiet, Effort effort, const Job& job) {
    BitGrid best = presses;
    int fewest = best.count();
    const auto consider = [&](const BitGrid* added) {
        const int count = added != nullptr ? count_of_sum(presses, *added) : presses.count();
        if (count >= fewest) return;
        fewest = count;
        best = presses;
        if (added != nullptr) best ^= *added;
    };

    const auto start = std::chrono::steady_clock::now();
    const auto has_time = [&] {
        return !job.stopped() &&
               std::chrono::steady_clock::now() - start < std::chrono::duration<double>{effort.seconds};
    };
    Rng rng;
    for (std::uint64_t round = 0; round < effort.rounds && !quiet.empty() && fewest > 1 && has_time();
         ++round) {
        const BitGrid& pivot = quiet[round % quiet.size()];
        const Cell own_cell = random_cell_of(pivot, rng);
        if (presses[own_cell]) presses ^= pivot;
        consider(nullptr);
        const bool every_pattern_has_a_cell = round >= quiet.size();
        for (BitGrid& other : quiet) {
            if (&other != &pivot && other[own_cell]) other ^= pivot;
            if (every_pattern_has_a_cell) consider(&other);
        }
    }
    return best;
}

} // namespace lights_out
