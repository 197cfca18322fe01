#include "levels.hpp"

#include "notation.hpp"
#include "solver/solution_space.hpp"

#include <gridplay/values/rng.hpp>

namespace lights_out {

namespace {

struct Rung {
    int side;
    int last_par;
};

constexpr std::array rungs{Rung{3, 3}, Rung{5, 12}, Rung{6, 20}, Rung{7, 31}, Rung{8, 44}, Rung{10, 60}};

/// Mirrored presses make a board that looks designed. An even side mirrors along the diagonal, since an odd
/// number of presses needs some that lie on the mirror.
BitGrid mirrored_presses(int side, int count, Rng& rng) {
    BitGrid presses{Size{side, side}};
    while (presses.count() != count) {
        if (presses.count() > count) presses = BitGrid{presses.size()};
        const Cell cell = rng.cell(presses.size());
        presses.set(cell);
        presses.set(side % 2 == 1 ? Cell{cell.row, side - 1 - cell.column} : Cell{cell.column, cell.row});
    }
    return presses;
}

bool is_shortest(const BitGrid& presses, const SolutionSpace& space) {
    for (std::uint64_t choice = 0; choice < std::uint64_t{1} << space.nullity; ++choice) {
        if (space.solution(choice).count() < presses.count()) return false;
    }
    return true;
}

Board level_with_par(int side, int par) {
    Rng rng{static_cast<std::uint64_t>(par)};
    while (true) {
        const BitGrid presses = mirrored_presses(side, par, rng);
        Board board{Lights{presses.size(), 2}};
        for (const Cell cell : presses.cells()) press(board, cell);
        if (is_shortest(presses, *solve_by_chasing(board.lights.bits()))) return board;
    }
}

} // namespace

std::vector<Level> levels() {
    std::vector<Level> ladder;
    int par = 1;
    for (const Rung rung : rungs) {
        for (; par <= rung.last_par; ++par)
            ladder.push_back({concat("Par ", par), write_board(level_with_par(rung.side, par))});
    }
    return ladder;
}

} // namespace lights_out
