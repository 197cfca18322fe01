#include "plugins/lights-out/solver/solution_space.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/values/rng.hpp>

#include <benchmark/benchmark.h>
#include <m4ri/m4ri.h>

namespace gridplay::test {
namespace {

using Matrix = std::unique_ptr<mzd_t, decltype(&mzd_free)>;

lights_out::BitGrid solvable_board(int side) {
    lights_out::Board board{lights_out::Lights{{side, side}, 2}};
    Rng rng{1};
    for (const Cell cell : board.size().cells()) {
        if (rng.coin()) lights_out::press(board, cell);
    }
    return board.lights.bits();
}

/// One equation for each cell below the board, in the first row's presses; the last column is the constant.
Matrix chased_system(const lights_out::BitGrid& lit) {
    const int side = lit.size().width;
    Matrix above{mzd_init(side, side + 1), &mzd_free};
    Matrix row{mzd_init(side, side + 1), &mzd_free};
    for (int column = 0; column < side; ++column) mzd_write_bit(row.get(), column, column, 1);
    for (int index = 0; index < side; ++index) {
        for (int column = 0; column < side; ++column) {
            for (int near = std::max(column - 1, 0); near <= std::min(column + 1, side - 1); ++near)
                mzd_combine_even_in_place(above.get(), column, 0, row.get(), near, 0);
            if (lit[{index, column}]) mzd_xor_bits(above.get(), column, side, 1, 1);
        }
        std::swap(above, row);
    }
    return row;
}

/// From the lit cells to every press, both chases included.
void lights_out_any_solution(benchmark::State& state) {
    const lights_out::BitGrid lit = solvable_board(static_cast<int>(state.range()));
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(lights_out::solve_by_chasing(lit).value().nullity);
}
BENCHMARK(lights_out_any_solution)->Arg(400)->Arg(4000)->Unit(benchmark::kMillisecond);

/// The elimination alone: making the system and chasing the answer are left out of its time.
void lights_out_m4ri(benchmark::State& state) {
    const Matrix system = chased_system(solvable_board(static_cast<int>(state.range())));
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        const Matrix copy{mzd_copy(nullptr, system.get()), &mzd_free};
        state.ResumeTiming();
        benchmark::DoNotOptimize(mzd_echelonize(copy.get(), 1));
    }
}
BENCHMARK(lights_out_m4ri)->Arg(400)->Arg(4000)->Unit(benchmark::kMillisecond);

void lights_out_fewest_all_on_1_to_54(benchmark::State& state) {
    const TextPuzzle lights{"lights-out"};
    for ([[maybe_unused]] auto round : state) {
        for (int side = 1; side <= 54; ++side)
            state.counters["nodes"].value +=
                static_cast<double>(lights.solve(lights.deal({side, side}, 0, "start=all-on")).nodes);
    }
}
BENCHMARK(lights_out_fewest_all_on_1_to_54)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gridplay::test
