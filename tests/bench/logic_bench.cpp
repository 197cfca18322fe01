// Whole processes, so that the peers are timed in the same way.

#include "tests/support/logic_play.hpp"
#include "tests/support/process.hpp"

#include <benchmark/benchmark.h>

#include <sstream>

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

struct DealKind {
    std::string id;
    std::string size;
    std::string options;
    std::string peer;
    std::string peers_kind;
};

/// Each of Tatham's puzzles that gridplay deals by reasoning, at his grades that are nearest to easy and
/// hard.
std::vector<DealKind> kinds_beside_tathams() {
    const std::string easy = "difficulty=easy";
    const std::string hard = "difficulty=hard";
    return {{"sudoku", "9", easy, "solo", "3x3db"},
            {"sudoku", "9", hard, "solo", "3x3de"},
            {"sudoku", "9", easy + " variant=x", "solo", "3x3xdb"},
            {"sudoku", "9", hard + " variant=x", "solo", "3x3xde"},
            {"sudoku", "9", easy + " variant=jigsaw", "solo", "9jdb"},
            {"sudoku", "9", hard + " variant=jigsaw", "solo", "9jde"},
            {"sudoku", "9", easy + " variant=killer", "solo", "3x3ka"},
            {"light-up", "14", easy, "lightup", "14x14b20s2d0"},
            {"light-up", "14", hard, "lightup", "14x14b20s2d2"},
            {"slitherlink", "10", easy, "loopy", "10x10t0de"},
            {"slitherlink", "10", hard, "loopy", "10x10t0dh"},
            {"takuzu", "14", easy, "unruly", "14x14de"},
            {"takuzu", "14", hard, "unruly", "14x14dn"},
            {"masyu", "10", easy, "pearl", "10x10de"},
            {"masyu", "10", hard, "pearl", "10x10dt"},
            {"bridges", "13", easy, "bridges", "13x13i30e10m2d0"},
            {"bridges", "13", hard, "bridges", "13x13i30e10m2d2"},
            {"fillomino", "10", easy, "filling", "10x10"},
            {"hitori", "10", easy, "singles", "10x10de"},
            {"hitori", "10", hard, "singles", "10x10dk"},
            {"tents", "12", easy, "tents", "12x12de"},
            {"tents", "12", hard, "tents", "12x12dt"},
            {"slant", "10", easy, "slant", "10x10de"},
            {"slant", "10", hard, "slant", "10x10dh"},
            {"shikaku", "12", "difficulty=medium", "rect", "12x12"},
            {"skyscrapers", "6", easy, "towers", "6de"},
            {"skyscrapers", "6", hard, "towers", "6dx"},
            {"calcudoku", "6", easy, "keen", "6de"},
            {"calcudoku", "6", hard, "keen", "6dx"},
            {"futoshiki", "6", easy, "unequal", "6de"},
            {"futoshiki", "6", hard, "unequal", "6dx"}};
}

const bool logic_deals_are_registered = [] {
    const std::string count = concat(deals_at_a_time);
    for (const DealKind& kind : kinds_beside_tathams()) {
        std::vector<std::string> ours{program,   "new",    "-p", kind.id,   "--size",
                                      kind.size, "--seed", "1",  "--count", count};
        for (const std::string_view option : split(kind.options, ' '))
            ours.insert(ours.end(), {"--option", std::string{option}});
        const std::vector<std::string> theirs{"/usr/games/sgt-" + kind.peer, "--generate", count,
                                              kind.peers_kind + "#1"};
        for (const auto& [name, command] :
             {std::pair{concat("gridplay/", kind.id, ' ', kind.options), ours},
              std::pair{concat("sgt/", kind.peer, ' ', kind.peers_kind), theirs}})
            benchmark::RegisterBenchmark(("logic_deal/" + name).c_str(), time_deals, command)
                ->Iterations(1)
                ->UseManualTime()
                ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

const bool usual_deals_are_registered = [] {
    for (const std::string id : kit_genres) {
        for (const std::string difficulty : {"easy", "medium", "hard"}) {
            const std::vector<std::string> command{program,    "new",
                                                   "-p",       id,
                                                   "--seed",   "1",
                                                   "--count",  concat(deals_at_a_time),
                                                   "--option", "difficulty=" + difficulty};
            benchmark::RegisterBenchmark(concat("logic_usual_deal/", id, '/', difficulty).c_str(), time_deals,
                                         command)
                ->Iterations(1)
                ->UseManualTime()
                ->Unit(benchmark::kMillisecond);
        }
    }
    return true;
}();

/// The slowest of all the hints for five hard deals.
void logic_slowest_hint(benchmark::State& state) {
    const char* id = kit_genres[static_cast<std::size_t>(state.range())];
    const TextPuzzle puzzle{id};
    for ([[maybe_unused]] auto round : state) {
        double slowest = 0;
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            core::State board =
                puzzle->parse(puzzle.deal(puzzle->info().sizes.initial, seed, "difficulty=hard"));
            while (!puzzle->is_won(board)) {
                core::Job job;
                const double start = core::steady_seconds();
                const core::HintText hint = puzzle->hint({board, puzzle.options(""), job});
                slowest = std::max(slowest, core::steady_seconds() - start);
                board = puzzle->apply(board, hint.moves).state;
            }
        }
        state.SetIterationTime(slowest);
    }
    state.SetLabel(id);
}
BENCHMARK(logic_slowest_hint)
    ->DenseRange(0, kit_genres.size() - 1)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

void time_published(benchmark::State& state, const Path& file) {
    const std::string text = read_bytes(file);
    std::string links;
    std::istringstream words{text};
    for (std::string word; words >> word;) {
        if (word.starts_with("https://puzz.link/")) links += word + '\n';
    }
    const std::vector<std::string> command{program,     "solve", "-p",           file.stem(), "--batch",
                                           "--threads", "1",     "--time-limit", "10"};
    for ([[maybe_unused]] auto round : state) {
        const std::string answers = run(command, links).out;
        const std::vector<std::string_view> lines = split(trim(answers), '\n');
        state.counters["boards"] = static_cast<double>(lines.size());
        state.counters["gave_up"] = static_cast<double>(std::count(lines.begin(), lines.end(), "gave-up"));
    }
}

/// GRIDPLAY_PUBLISHED names a folder of files with puzz.link links in them, each named after its puzzle's id.
const bool published_boards_are_registered = [] {
    const char* folder = std::getenv("GRIDPLAY_PUBLISHED");
    if (folder == nullptr) return false;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const Path& file = entry.path();
        const std::string id = file.stem();
        if (!std::filesystem::exists(shipped_plugins / (id + ".so"))) continue;
        benchmark::RegisterBenchmark(("logic_published/" + id).c_str(), time_published, file)
            ->Iterations(1)
            ->UseRealTime()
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

/// The mean for one 9x9 deal of a difficulty.
void logic_rate_sudoku(benchmark::State& state) {
    const std::string difficulty =
        std::array{"easy", "medium", "hard", "expert"}[static_cast<std::size_t>(state.range())];
    const std::string boards = run({program, "new", "-p", "sudoku", "--seed", "1", "--count",
                                    concat(deals_at_a_time), "--option", "difficulty=" + difficulty})
                                   .out;
    for ([[maybe_unused]] auto round : state) {
        const double start = core::steady_seconds();
        if (run({program, "rate", "-p", "sudoku", "--batch", "--threads", "1"}, boards).code != 0)
            state.SkipWithError("the command failed");
        state.SetIterationTime((core::steady_seconds() - start) / deals_at_a_time);
    }
    state.SetLabel(difficulty);
}
BENCHMARK(logic_rate_sudoku)->DenseRange(0, 3)->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gridplay::test
