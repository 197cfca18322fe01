// The SDK's free search beside one written by hand, over all 362,880 positions of the template at 3x3.

#include "sdk/template/puzzle.hpp"
#include "tests/support/puzzles.hpp"

#include <benchmark/benchmark.h>

namespace gridplay::test {
namespace {

/// It is never won, so the search sees every position.
struct Endless : puzzle::Puzzle {
    static bool won(const Board& /*board*/) { return false; }
};

struct EndlessWithKey : Endless {
    static std::uint64_t search_key(const Board& board) {
        std::uint64_t key = 0;
        for (int index = 0; index < board.size().area(); ++index)
            key = key * 16 + static_cast<std::uint64_t>(board[index] - 'A');
        return key;
    }
};

template <typename Puzzle>
void search_free(benchmark::State& state) {
    const TextPuzzle turns{std::make_shared<const core::Puzzle>(plugin_table<Puzzle>())};
    for ([[maybe_unused]] auto round : state)
        state.counters["positions"] = static_cast<double>(turns.solve("ABC/DEF/GHI").nodes);
}
BENCHMARK_TEMPLATE(search_free, Endless)->Unit(benchmark::kMillisecond);
BENCHMARK_TEMPLATE(search_free, EndlessWithKey)->Unit(benchmark::kMillisecond);

std::uint64_t turned(std::uint64_t board, unsigned corner) {
    for (const unsigned other : {corner + 1, corner + 4, corner + 3}) {
        const std::uint64_t difference = ((board >> (4 * corner)) ^ (board >> (4 * other))) & 15U;
        board ^= (difference << (4 * corner)) | (difference << (4 * other));
    }
    return board;
}

/// Four bits a tile, in a flat hash table, with each position's parent kept for the path.
void search_by_hand(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        std::vector<std::uint64_t> table(1U << 20U);
        std::vector<std::pair<std::uint64_t, std::size_t>> queue;
        const auto add = [&](std::uint64_t board, std::size_t parent) {
            std::size_t at = (board * 0x9E3779B97F4A7C15U) >> 44U;
            while (table[at] != 0 && table[at] != board) at = (at + 1) % table.size();
            if (std::exchange(table[at], board) == 0) queue.emplace_back(board, parent);
        };
        add(0x876543210, 0);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const unsigned corner : {0U, 1U, 3U, 4U}) add(turned(queue[next].first, corner), next);
        }
        state.counters["positions"] = static_cast<double>(queue.size());
    }
}
BENCHMARK(search_by_hand)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gridplay::test
