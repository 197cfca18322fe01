#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/values/grid.hpp>

#include <benchmark/benchmark.h>

#include <numeric>

namespace gridplay::test {
namespace {

const TextPuzzle& tiles() {
    static const TextPuzzle puzzle{"fifteen"};
    return puzzle;
}

std::vector<std::string> seeded_boards(int side, std::size_t count, std::string_view options = "") {
    std::vector<std::string> boards(count);
    std::generate(boards.begin(), boards.end(), [&, seed = std::uint64_t{0}]() mutable {
        return tiles().deal({side, side}, seed++, options);
    });
    return boards;
}

/// IDA* with Manhattan distance, as a textbook has it.
class Textbook {
public:
    explicit Textbook(const std::string& text) {
        std::string flat = text;
        std::replace(flat.begin(), flat.end(), '/', ' ');
        const std::vector<std::string_view> numbers = split(flat, ' ');
        for (const Cell cell : tiles_.cells())
            tiles_[cell] =
                to_number(numbers[static_cast<std::size_t>(tiles_.size().index_of(cell))]).value_or(0);
    }

    int shortest() {
        int estimate = 0;
        for (const Cell cell : tiles_.cells())
            estimate += tiles_[cell] == 0 ? 0 : steps_home(tiles_[cell], cell);
        int bound = estimate;
        while (!descend(tiles_.find(0).value(), {-1, -1}, estimate, bound)) bound += 2;
        return bound;
    }

    std::uint64_t nodes = 0;

private:
    static int steps_home(int tile, Cell cell) { return distance(cell, {(tile - 1) / 4, (tile - 1) % 4}); }

    bool descend(Cell gap, Cell came_from, int estimate, int moves_left) {
        if (estimate == 0) return true;
        ++nodes;
        for (const Direction way : directions) {
            const Cell cell = gap.step(way);
            if (!tiles_.contains(cell) || cell == came_from) continue;
            const int next = estimate + steps_home(tiles_[cell], gap) - steps_home(tiles_[cell], cell);
            std::swap(tiles_[gap], tiles_[cell]);
            if (next < moves_left && descend(cell, gap, next, moves_left - 1)) return true;
            std::swap(tiles_[gap], tiles_[cell]);
        }
        return false;
    }

    Grid<int> tiles_{{4, 4}};
};

/// The time is the search's alone, as `solve` reports it.
void solve_all(benchmark::State& state, const std::vector<std::string>& boards, core::SolveRequest request,
               std::string_view options) {
    for ([[maybe_unused]] auto round : state) {
        double seconds = 0;
        for (const std::string& board : boards) {
            const core::Answer answer = tiles().solve(board, request, options);
            seconds += answer.seconds;
            state.counters["nodes"].value += static_cast<double>(answer.nodes);
            state.counters["mean_moves"].value +=
                static_cast<double>(answer.length) / static_cast<double>(boards.size());
        }
        state.SetIterationTime(seconds);
    }
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);
}

void fifteen_optimal(benchmark::State& state, std::size_t count, const char* options) {
    solve_all(state, seeded_boards(4, count, options), {.optimal = true}, options);
}
BENCHMARK_CAPTURE(fifteen_optimal, random_100_small_tables, 100, "tables=small")->Apply(once);
BENCHMARK_CAPTURE(fifteen_optimal, random_100_large_tables, 100, "tables=large")->Apply(once);
BENCHMARK_CAPTURE(fifteen_optimal, walks_20_small_tables, 20, "shuffle=80")->Apply(once);

void fifteen_textbook_walks_20(benchmark::State& state) {
    const std::vector<std::string> boards = seeded_boards(4, 20, "shuffle=80");
    for ([[maybe_unused]] auto round : state) {
        const double start = core::steady_seconds();
        for (const std::string& board : boards) {
            Textbook search{board};
            state.counters["mean_moves"].value += search.shortest() / static_cast<double>(boards.size());
            state.counters["nodes"].value += static_cast<double>(search.nodes);
        }
        state.SetIterationTime(core::steady_seconds() - start);
    }
}
BENCHMARK(fifteen_textbook_walks_20)->Apply(once);

void fifteen_in_one_second(benchmark::State& state) {
    solve_all(state, seeded_boards(static_cast<int>(state.range()), 5), {.time_limit = 1}, "");
}
BENCHMARK(fifteen_in_one_second)->Arg(5)->Arg(7)->Arg(10)->Arg(20)->Apply(once);

void fifteen_first_answer(benchmark::State& state) {
    const int side = static_cast<int>(state.range());
    core::Job job;
    const core::State board = tiles()->parse(seeded_boards(side, 1).front());
    for ([[maybe_unused]] auto round : state) {
        job.set_deadline(core::no_limit);
        tiles()->solve({board, tiles().options(""), job}, std::nullopt, [&](std::string_view moves) {
            state.counters["moves"] = static_cast<double>(moves.size() + 1) / 2;
            job.set_deadline(0);
        });
    }
}
BENCHMARK(fifteen_first_answer)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);

/// One proof of 76 moves, shared among the threads.
void fifteen_proof_on_threads(benchmark::State& state) {
    const core::State board = tiles()->parse("0 15 13 12/14 11 10 9/8 7 6 5/4 3 2 1");
    for ([[maybe_unused]] auto round : state) {
        core::Job job{{.threads = static_cast<int>(state.range())}};
        const core::Answer answer =
            core::solve(*tiles().puzzle(), board, tiles().options(""), {.optimal = true}, job);
        state.counters["moves"] = static_cast<double>(answer.length);
        state.SetIterationTime(answer.seconds);
    }
}
BENCHMARK(fifteen_proof_on_threads)->Arg(1)->Arg(2)->Apply(once);

/// The whole program, tables and all.
void fifteen_batch_on_threads(benchmark::State& state) {
    const std::vector<std::string> boards = seeded_boards(4, 400);
    const std::string input = std::accumulate(
        boards.begin(), boards.end(), std::string{},
        [](std::string text, const std::string& board) { return text.append(board) += '\n'; });
    for ([[maybe_unused]] auto round : state) {
        const double start = core::steady_seconds();
        run({program, "solve", "-p", "fifteen", "--batch", "--optimal", "--threads", concat(state.range())},
            input);
        state.SetIterationTime(core::steady_seconds() - start);
    }
}
BENCHMARK(fifteen_batch_on_threads)->Arg(1)->Arg(2)->Apply(once);

} // namespace
} // namespace gridplay::test
