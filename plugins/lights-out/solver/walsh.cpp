// A cell's signature has a bit for each quiet pattern that presses it. Under a choice of patterns the cell
// ends up pressed if the parity of (signature & choice) differs from its first value. So "cells not pressed
// minus cells pressed", for all choices at once, is the Walsh-Hadamard transform of a sparse table over
// signatures.
//
// The transform is taken a block at a time. A choice's lowest bits pick a vector lane, the next pick a row of
// a table that fits the first-level cache, and the rest pick the block.

#include "walsh.hpp"

#include <cstring>
#include <limits>
#include <queue>
#include <unordered_map>

namespace lights_out {

namespace {

constexpr int most_row_bits = 10;
constexpr std::size_t vector_bytes = 32;

/// The cells that share a signature: how many more are unpressed than pressed.
struct Term {
    std::uint64_t signature;
    int balance;
};

std::optional<std::vector<Term>> terms_of(const BitGrid& presses, std::span<const BitGrid> quiet,
                                          const Job& job) {
    constexpr std::size_t bytes_per_term = 64;
    std::unordered_map<std::uint64_t, int> balances;
    const Size size = presses.size();
    for (int row = 0; row < size.height; ++row) {
        if (job.stopped() || balances.size() * bytes_per_term > job.memory_bytes()) return std::nullopt;
        std::vector<std::uint64_t> signatures(static_cast<std::size_t>(size.width));
        for (std::size_t pattern = 0; pattern < quiet.size(); ++pattern) {
            const std::span<const Word> words = quiet[pattern].row(row);
            for (std::size_t column = 0; column < signatures.size(); ++column) {
                signatures[column] |= ((words[column / word_bits] >> (column % word_bits)) & 1U) << pattern;
            }
        }
        for (int column = 0; column < size.width; ++column) {
            balances[signatures[static_cast<std::size_t>(column)]] += presses[{row, column}] ? -1 : 1;
        }
    }
    std::vector<Term> terms;
    for (const auto& [signature, balance] : balances) {
        if (balance != 0) terms.push_back({signature, balance});
    }
    return terms;
}

/// `Lane` must hold plus or minus the number of cells.
template <typename Lane>
class BlockTransform {
public:
    static constexpr std::size_t lanes = vector_bytes / sizeof(Lane);
    static constexpr int lane_bits = std::countr_zero(lanes);

    BlockTransform(const std::vector<Term>& terms, int patterns)
        : row_bits_(std::clamp(patterns - lane_bits, 0, most_row_bits)), rows_(std::size_t{1} << row_bits_) {
        for (const Term term : terms) {
            Prepared prepared{
                {}, term.signature >> block_bits(), (term.signature >> lane_bits) % rows_.size()};
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                prepared.spread.values[lane] = static_cast<Lane>(
                    std::popcount(term.signature & lane) % 2 == 1 ? -term.balance : term.balance);
            }
            terms_.push_back(prepared);
        }
    }

    int block_bits() const { return lane_bits + row_bits_; }
    int balance_at(std::size_t index) const { return rows_[index / lanes].values[index % lanes]; }

    /// Transforms one block and returns its highest balance.
    int run(std::uint64_t block, [[maybe_unused]] Vectors vectors) {
#ifdef __x86_64__
        if (vectors == Vectors::widest && __builtin_cpu_supports("avx2")) return run_with_avx2(block);
#endif
        return run_inline(block);
    }

private:
    using Vector [[gnu::vector_size(vector_bytes)]] = Lane;
    /// Wrapped, because a container would drop the vector's alignment.
    struct alignas(vector_bytes) Row {
        Vector values;
    };
    struct Prepared {
        Row spread; ///< The term, already transformed across the lanes.
        std::uint64_t block_signature;
        std::size_t row;
    };

#ifdef __x86_64__
    [[gnu::target("avx2,popcnt")]] int run_with_avx2(std::uint64_t block) {
        return run_inline(block);
    }
#endif

    [[gnu::always_inline]] int run_inline(std::uint64_t block) {
        std::memset(rows_.data(), 0, rows_.size() * sizeof(Row));
        Row* const rows = rows_.data();
        for (const Prepared& term : terms_) {
            const auto negate = static_cast<Lane>(-__builtin_parityll(term.block_signature & block));
            rows[term.row].values += (term.spread.values ^ negate) - negate;
        }
        std::size_t stride = 1;
        for (; 8 * stride <= rows_.size(); stride *= 8) butterflies<8>(stride);
        for (; stride < rows_.size(); stride *= 2) butterflies<2>(stride);

        Vector highest = rows[0].values;
        for (const Row& row : rows_) highest = row.values > highest ? row.values : highest;
        int best = highest[0];
        for (std::size_t lane = 1; lane < lanes; ++lane) best = std::max<int>(best, highest[lane]);
        return best;
    }

    /// Several levels of the transform between one load and one store.
    template <std::size_t Radix>
    [[gnu::always_inline]] void butterflies(std::size_t stride) {
        Row* const end = rows_.data() + rows_.size();
        for (Row* group = rows_.data(); group != end; group += Radix * stride) {
            for (Row* first = group; first != group + stride; ++first) {
                Vector held[Radix];
#pragma GCC unroll 8
                for (std::size_t index = 0; index < Radix; ++index)
                    held[index] = first[index * stride].values;
#pragma GCC unroll 3
                for (std::size_t half = 1; half < Radix; half *= 2) {
#pragma GCC unroll 8
                    for (std::size_t index = 0; index < Radix; ++index) {
                        if ((index & half) != 0) continue;
                        const Vector other = held[index + half];
                        held[index + half] = held[index] - other;
                        held[index] += other;
                    }
                }
#pragma GCC unroll 8
                for (std::size_t index = 0; index < Radix; ++index)
                    first[index * stride].values = held[index];
            }
        }
    }

    int row_bits_;
    std::vector<Row> rows_;
    std::vector<Prepared> terms_;
};

template <typename Lane>
Ranking rank_with(const std::vector<Term>& terms, int cells, int patterns, std::size_t keep, const Job& job,
                  Vectors vectors) {
    BlockTransform<Lane> transform{terms, patterns};
    const std::uint64_t choices = std::uint64_t{1} << patterns;
    const std::uint64_t block_size = std::min(choices, std::uint64_t{1} << transform.block_bits());
    const auto presses_for = [cells](int balance) { return (cells - balance) / 2; };

    std::priority_queue<Candidate> kept;
    const auto worth_keeping = [&](int balance) {
        return kept.size() < keep || presses_for(balance) < kept.top().presses;
    };
    Ranking ranking;
    for (std::uint64_t block = 0; ranking.examined < choices; ++block, ranking.examined += block_size) {
        if (block % 1024 == 1023)
            job.progress(static_cast<double>(ranking.examined) / static_cast<double>(choices),
                         "Comparing solutions");
        if (block % 8 == 7 && job.stopped()) break;
        if (!worth_keeping(transform.run(block, vectors))) continue;
        for (std::size_t index = 0; index < block_size; ++index) {
            if (!worth_keeping(transform.balance_at(index))) continue;
            kept.push({presses_for(transform.balance_at(index)), ranking.examined + index});
            if (kept.size() > keep) kept.pop();
        }
    }
    ranking.complete = ranking.examined == choices;
    for (; !kept.empty(); kept.pop()) ranking.best.push_back(kept.top());
    std::reverse(ranking.best.begin(), ranking.best.end());
    return ranking;
}

} // namespace

Ranking rank_solutions(const BitGrid& presses, std::span<const BitGrid> quiet, std::size_t keep,
                       const Job& job, Vectors vectors) {
    const std::optional<std::vector<Term>> terms =
        quiet.empty() ? std::nullopt : terms_of(presses, quiet, job);
    if (!terms)
        return {.best = {Candidate{.presses = presses.count()}}, .examined = 1, .complete = quiet.empty()};
    const int cells = presses.size().area();
    const auto rank =
        cells <= std::numeric_limits<std::int16_t>::max() ? rank_with<std::int16_t> : rank_with<std::int32_t>;
    return rank(*terms, cells, static_cast<int>(quiet.size()), keep, job, vectors);
}

} // namespace lights_out
