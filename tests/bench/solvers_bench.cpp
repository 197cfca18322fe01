// Nonogram, Loopover and Sokoban, on seeded deals and built-in levels.

#include "core/text/decode.hpp"
#include "tests/support/puzzles.hpp"

#include <benchmark/benchmark.h>

namespace gridplay::test {
namespace {

void loopover_mean_moves_in_a_second(benchmark::State& state) {
    constexpr std::uint64_t boards = 10;
    const TextPuzzle loopover{"loopover"};
    const auto side = static_cast<int>(state.range());
    for ([[maybe_unused]] auto round : state) {
        for (std::uint64_t seed = 0; seed < boards; ++seed)
            state.counters["moves"].value +=
                static_cast<double>(
                    loopover.solve(loopover.deal({side, side}, seed), {.time_limit = 1}).length) /
                boards;
    }
}
BENCHMARK(loopover_mean_moves_in_a_second)->Arg(4)->Arg(5)->Arg(10)->Iterations(1)->Unit(benchmark::kSecond);

void nonogram_deal_and_prove(benchmark::State& state) {
    const TextPuzzle nonogram{"nonogram"};
    const auto side = static_cast<int>(state.range());
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(nonogram.solve(nonogram.deal({side, side}, ++seed)).length);
}
BENCHMARK(nonogram_deal_and_prove)->Arg(30)->Arg(100)->Unit(benchmark::kMillisecond);

/// GRIDPLAY_NONOGRAMS names a folder of .non files. One is decided once it has one solution proven, or two
/// found.
void nonogram_survey(benchmark::State& state) {
    const char* folder = std::getenv("GRIDPLAY_NONOGRAMS");
    if (folder == nullptr) return state.SkipWithError("GRIDPLAY_NONOGRAMS is not set");
    const TextPuzzle nonogram{"nonogram"};
    for ([[maybe_unused]] auto round : state) {
        for (const auto& entry : std::filesystem::directory_iterator{folder}) {
            if (entry.path().extension() != ".non") continue;
            const std::string board = nonogram.read(core::read_text_file(entry.path()));
            state.counters["boards"].value += 1;
            state.counters["decided"].value +=
                nonogram.solve(board, {.time_limit = 5}).solution_count.empty() ? 0 : 1;
        }
    }
}
BENCHMARK(nonogram_survey)->Iterations(1)->Unit(benchmark::kSecond);

void sokoban_built_in_levels(benchmark::State& state) {
    const TextPuzzle sokoban{"sokoban"};
    for ([[maybe_unused]] auto round : state) {
        for (const Level& level : sokoban->levels())
            state.counters["steps"].value += static_cast<double>(sokoban.solve(level.board, {}).length);
    }
}
BENCHMARK(sokoban_built_in_levels)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gridplay::test
