#include "solver.hpp"

#include "beam.hpp"
#include "constructive.hpp"
#include "exact_search.hpp"

#include <limits>

namespace fifteen {

namespace {

using Split = std::vector<std::vector<Tile>>;

/// Tiles that are close together get in each other's way most, so each group is a compact block.
Split split_for(Size size) {
    if (size == Size{4, 4}) return {{1, 2, 3}, {4, 7, 8, 11, 12, 15}, {5, 6, 9, 10, 13, 14}};
    constexpr int largest_group = 6;
    const int tiles = size.area() - 1;
    const int groups = (tiles + largest_group - 1) / largest_group;
    Split split(static_cast<std::size_t>(groups));
    for (int index = 0; index < tiles; ++index) {
        const Cell home =
            size.width > size.height ? Cell{index % size.height, index / size.height} : size.cell_at(index);
        split[static_cast<std::size_t>(index * groups / tiles)].push_back(
            static_cast<Tile>(size.index_of(home) + 1));
    }
    return split;
}

bool has_tables(Size size) {
    return size.area() <= most_pattern_cells;
}

} // namespace

const std::vector<PatternTable>& Tables::get(Size size, const Task& task) {
    return by_size_.at(static_cast<std::size_t>(size.width))
        .at(static_cast<std::size_t>(size.height))
        .get(task.job, [&] {
            std::vector<PatternTable> tables;
            for (const std::vector<Tile>& group : split_for(size)) {
                tables.emplace_back(size, group, [&](double) { task.job.throw_if_stopped(); });
            }
            return tables;
        });
}

void prepare(const Board& board, const Task& task, Tables& tables) {
    if (has_tables(board.size()) && is_solvable(board) && !is_solved(board)) tables.get(board.size(), task);
}

Verdict solve(const Board& board, const Task& task, Answers<Direction>& answers, Tables& tables) {
    if (!is_solvable(board)) {
        return Verdict::unsolvable("the tiles are an odd number of swaps from any board that sliding can "
                                   "reach; swapping any two tiles would make it solvable");
    }
    Moves best = solve_line_by_line(board, task.job);
    answers.offer(best);
    if (best.empty()) return Verdict::shortest();
    const auto improve_to = [&](const std::optional<Moves>& moves) {
        if (!moves) return;
        best = *moves;
        answers.offer(best);
    };
    const auto prove_within = [&](std::uint64_t most_nodes) {
        const ExactLimits limits{static_cast<int>(best.size()), most_nodes, task.job};
        const ExactResult result = has_tables(board.size())
                                       ? search_with_patterns(board, tables.get(board.size(), task), limits)
                                       : search_with_conflicts(board, limits);
        answers.add_nodes(result.nodes);
        improve_to(result.moves);
        return result.lower_bound >= static_cast<int>(best.size());
    };

    if (!task.needs_proof) {
        if (prove_within(1 << 18)) return Verdict::shortest();
        const std::size_t widest = has_tables(board.size()) ? 1 << 14 : 1 << 18;
        for (std::size_t width = 256; width <= widest && board.size().area() <= most_beam_cells; width *= 4) {
            const BeamResult result = beam_search(board, width, best.size(), task.job);
            answers.add_nodes(result.nodes);
            improve_to(result.moves);
        }
    }
    return prove_within(std::numeric_limits<std::uint64_t>::max()) ? Verdict::shortest()
                                                                   : Verdict::unproven();
}

} // namespace fifteen
