#include "chase_hint.hpp"

#include "solver/solution_space.hpp"

namespace lights_out {

namespace {

std::vector<Cell> cells_in_row(const BitGrid& grid, int row) {
    std::vector<Cell> cells = grid.cells();
    std::erase_if(cells, [row](Cell cell) { return cell.row != row; });
    return cells;
}

/// "columns 1, 2 and 4"
std::string columns_of(const std::vector<Cell>& cells) {
    std::string text = cells.size() == 1 ? "column " : "columns ";
    for (const Cell& cell : cells)
        text += concat(&cell == cells.data() ? "" : &cell == &cells.back() ? " and " : ", ", cell.column + 1);
    return text;
}

/// Of all the solutions, the top row of the one that presses the fewest cells there.
std::vector<Cell> top_presses(const SolutionSpace& space) {
    constexpr int most_patterns_to_try = 8;
    std::vector<Cell> fewest = cells_in_row(space.presses, 0);
    for (std::uint64_t choice = 1; choice < std::uint64_t{1} << std::min(space.nullity, most_patterns_to_try);
         ++choice) {
        std::vector<Cell> top = cells_in_row(space.solution(choice), 0);
        if (top.size() < fewest.size()) fewest = std::move(top);
    }
    return fewest;
}

} // namespace

Hint<Cell> hint(const Board& board, const Task& task) {
    if (task.options.text("hints") != "chase" || !board.is_plain() || board.goal || board.size().height == 1)
        return {};
    const BitGrid& lit = board.lights.bits();
    const std::optional<SolutionSpace> space = solve_by_chasing(lit);
    if (!space || !lit.first()) return {};

    const int row = lit.first()->row;
    const std::vector<Cell> lights = cells_in_row(lit, row);
    if (row + 1 == board.size().height) {
        const std::vector<Cell> top = top_presses(*space);
        return {top,
                concat("the bottom row is lit in ", columns_of(lights), ", which calls for ", columns_of(top),
                       " of the top row. Press there, and chase the lights down once more"),
                lights};
    }
    std::vector<Cell> below = lights;
    for (Cell& cell : below) ++cell.row;
    return {
        below,
        concat("chase the lights down: press under each light in row ", row + 1, ", and that row goes dark"),
        lights};
}

} // namespace lights_out
