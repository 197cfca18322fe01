// How starting depends on the number of puzzles that are installed.

#include "core/jobs/job.hpp"
#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/screen.hpp"

#include <benchmark/benchmark.h>

namespace gridplay::test {

namespace {

/// Copies of one plugin, each with another id of the same length written into it, make up the number.
void install_puzzles(const Sandbox& sandbox, std::int64_t count) {
    const std::string original = read_bytes(shipped_plugins / "calcudoku.so");
    const std::string_view id{"calcudoku", sizeof "calcudoku"};
    for (auto installed = std::ssize(core::plugin_files({shipped_plugins})); installed < count; ++installed) {
        std::string copy = original;
        const std::string name = concat("copy-", 1000 + installed);
        for (std::size_t at = copy.find(id); at != std::string::npos; at = copy.find(id, at))
            copy.replace(at, name.size(), name);
        sandbox.write(sandbox.data() / "plugins" / (name + ".so"), copy);
    }
}

void start_command(benchmark::State& state) {
    const Sandbox sandbox;
    install_puzzles(sandbox, state.range());
    state.counters["puzzles"] = static_cast<double>(split(trim(run({program, "list"}).out), '\n').size() - 1);
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(run({program, "solve", "-p", "lights-out", "010/111/010"}).code);
}
BENCHMARK(start_command)->Arg(0)->Arg(100)->UseRealTime()->Unit(benchmark::kMillisecond);

/// From looking for plugins to the picker's first scene.
void start_first_frame(benchmark::State& state) {
    const Sandbox sandbox;
    install_puzzles(sandbox, state.range());
    run({program, "list"});
    Screen platform;
    for ([[maybe_unused]] auto round : state) {
        ui::Launch launch;
        launch.catalog = core::Catalog{{shipped_plugins, sandbox.data() / "plugins"}};
        ui::App app{std::move(launch), platform, platform.typeface, sandbox.data(), 0};
        benchmark::DoNotOptimize(app.scene().size());
    }
}
BENCHMARK(start_first_frame)->Arg(0)->Arg(100)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace

} // namespace gridplay::test
