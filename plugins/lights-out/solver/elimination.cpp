#include "solution_space.hpp"

namespace lights_out {

namespace {

/// Some presses and what they toggle together.
struct Combination {
    BitGrid toggles;
    BitGrid presses;
};

/// For each cell, a combination whose first toggled light is that cell.
using Pivots = std::vector<std::optional<Combination>>;

/// Cancels lights from the front for as long as there is a pivot. Returns the slot of the first that has
/// none.
std::optional<Combination>* reduce(Combination& combination, Pivots& pivots) {
    while (const std::optional<Cell> first = combination.toggles.first()) {
        std::optional<Combination>& pivot =
            pivots[static_cast<std::size_t>(combination.toggles.size().index_of(*first))];
        if (!pivot) return &pivot;
        combination.toggles ^= pivot->toggles;
        combination.presses ^= pivot->presses;
    }
    return nullptr;
}

} // namespace

std::optional<SolutionSpace> solve_by_elimination(const Board& board) {
    const Size size = board.size();
    Pivots pivots(static_cast<std::size_t>(size.area()));
    std::vector<BitGrid> quiet;
    for (const Cell cell : size.cells()) {
        if (board.is_hole(cell)) continue;
        Combination combination{pattern_of(board, cell), BitGrid{size}};
        combination.presses.set(cell);
        if (std::optional<Combination>* free_slot = reduce(combination, pivots)) {
            *free_slot = std::move(combination);
        } else {
            quiet.push_back(std::move(combination.presses));
        }
    }

    Combination wanted{wrong_lights(board), BitGrid{size}};
    if (reduce(wanted, pivots) != nullptr) return std::nullopt;
    const auto nullity = static_cast<int>(quiet.size());
    return SolutionSpace{std::move(wanted.presses), nullity, [patterns = std::move(quiet)](int index) {
                             return patterns[static_cast<std::size_t>(index)];
                         }};
}

} // namespace lights_out
