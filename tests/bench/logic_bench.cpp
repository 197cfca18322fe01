// Whole processes, so that the peers are timed in the same way.

#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <benchmark/benchmark.h>

namespace gridplay::test {
namespace {

constexpr int deals_at_a_time = 30;

void time_deals(benchmark::State& state, const std::vector<std::string>& command) {
    for ([[maybe_unused]] auto round : state) {
        const double start = core::steady_seconds();
        if (run(command).code != 0) state.SkipWithError("the command failed");
        state.SetIterationTime((core::steady_seconds() - start) / deals_at_a_time);
    }
}

const bool logic_deals_are_registered = [] {
    struct Kind {
        std::string id;
        std::string size;
        std::string peer;
        std::string peers_kind;
    };
    const std::string count = concat(deals_at_a_time);
    for (const Kind& kind :
         {Kind{"sudoku", "9", "solo", "3x3de"}, Kind{"light-up", "14", "lightup", "14x14b20s2d2"},
          Kind{"slitherlink", "10", "loopy", "10x10t0dh"}, Kind{"takuzu", "14", "unruly", "14x14dn"}}) {
        const std::vector<std::string> ours{program,   "new",     "-p",       kind.id,
                                            "--size",  kind.size, "--seed",   "1",
                                            "--count", count,     "--option", "difficulty=hard"};
        const std::vector<std::string> theirs{"/usr/games/sgt-" + kind.peer, "--generate", count,
                                              kind.peers_kind + "#1"};
        for (const auto& [name, command] : {std::pair{kind.id, ours}, std::pair{"sgt-" + kind.peer, theirs}})
            benchmark::RegisterBenchmark(("logic_hard_deal/" + name).c_str(), time_deals, command)
                ->Iterations(1)
                ->UseManualTime()
                ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

void logic_sudoku_batch(benchmark::State& state) {
    static const std::string some =
        run({"qqwing", "--generate", "100", "--difficulty", "expert", "--one-line"}).out;
    std::string boards;
    for (int copy = 0; copy < 50; ++copy) boards += some;
    const std::vector<std::string> ours{program,   "solve",  "-p",        "sudoku",
                                        "--batch", "--json", "--threads", "1"};
    const std::vector<std::string> theirs{"qqwing", "--solve", "--count-solutions", "--one-line"};
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(run(state.range() == 0 ? ours : theirs, boards).code);
    state.SetLabel(state.range() == 0 ? "gridplay" : "qqwing");
}
BENCHMARK(logic_sudoku_batch)->Arg(0)->Arg(1)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gridplay::test
