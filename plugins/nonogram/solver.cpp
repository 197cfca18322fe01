#include "solver.hpp"

#include <limits>

namespace nonogram {

namespace {

constexpr std::size_t most_counted = 1000;

class Backtracker {
public:
    Backtracker(std::size_t most, const Job& job) : most_(most), job_(job) {}

    /// Returns whether it looked everywhere.
    bool explore(Knowledge known) {
        if (found.pictures.size() == most_ || job_.stopped()) return false;
        ++found.nodes;
        const std::optional<Cell> guess = known.deduce() ? next_guess(known) : std::nullopt;
        if (known.open_cells() == 0 && known.deduce()) {
            found.pictures.push_back(known.marks());
            dead_ends_ = 0;
        } else if (!guess) {
            ++dead_ends_;
        }
        if (!guess) return !job_.stopped() || known.open_cells() == 0;
        Knowledge if_filled = known;
        if_filled.assume(*guess, true);
        known.assume(*guess, false);
        return explore(if_filled) && explore(known);
    }

    Solutions found;

private:
    /// Any open cell will do while guesses go well. Nothing if there is none, or no solution.
    std::optional<Cell> next_guess(Knowledge& known) const {
        constexpr int dead_ends_before_probing = 20;
        return dead_ends_ < dead_ends_before_probing ? known.marks().find(Mark::blank) : probe(known);
    }

    /// Tries each open cell both ways. A contradiction settles it; the best guess is the one that settles
    /// most.
    std::optional<Cell> probe(Knowledge& known) const {
        std::optional<Cell> best;
        for (bool learned = true; std::exchange(learned, false);) {
            best.reset();
            int fewest_left = std::numeric_limits<int>::max();
            for (const Cell cell : known.marks().cells()) {
                if (known.mark_at(cell) != Mark::blank) continue;
                if (job_.stopped()) return cell;
                std::array outcomes{known, known};
                outcomes[0].assume(cell, false);
                outcomes[1].assume(cell, true);
                const std::array possible{outcomes[0].deduce(), outcomes[1].deduce()};
                if (!possible[0] && !possible[1]) return std::nullopt;
                if (possible[0] != possible[1]) {
                    known = outcomes[possible[1] ? 1 : 0];
                    learned = true;
                } else if (const int left = std::max(outcomes[0].open_cells(), outcomes[1].open_cells());
                           left < fewest_left) {
                    fewest_left = left;
                    best = cell;
                }
            }
        }
        return best;
    }

    std::size_t most_;
    const Job& job_;
    int dead_ends_ = 0;
};

/// Wrong fills are rubbed out first, so that the board can't be won before the last move.
Moves moves_to(const Board& board, const Grid<Mark>& picture) {
    Moves moves;
    for (const Mark mark : {Mark::blank, Mark::filled}) {
        for (const Cell cell : picture.cells()) {
            const bool wanted = picture[cell] == Mark::filled;
            if (wanted == (mark == Mark::filled) && wanted != (board.marks[cell] == Mark::filled))
                moves.push_back({cell, mark});
        }
    }
    return moves;
}

std::ptrdiff_t fills_in(const Moves& moves) {
    return std::count_if(moves.begin(), moves.end(), [](Move move) { return move.mark == Mark::filled; });
}

/// Counts the pictures that fit the clues, and offers the `offered` nearest to the board's marks.
Verdict count_and_offer(const Board& board, std::size_t counted, std::size_t offered, const Job& job,
                        Answers<Move>& answers) {
    const Solutions found = find_solutions(Knowledge{board}, counted, job);
    answers.add_nodes(found.nodes);
    if (found.pictures.empty())
        return found.complete ? Verdict::unsolvable("no picture fits all the clues") : Verdict::unproven();

    std::vector<Moves> solutions;
    for (const Grid<Mark>& picture : found.pictures) solutions.push_back(moves_to(board, picture));
    std::stable_sort(solutions.begin(), solutions.end(),
                     [](const Moves& a, const Moves& b) { return fills_in(a) < fills_in(b); });
    for (std::size_t index = 0; index < std::min(offered, solutions.size()); ++index)
        answers.offer(solutions[index]);
    if (found.complete) answers.set_solution_count(concat(solutions.size()));

    // Every picture has as many filled cells, so none is nearer than one that keeps all the player's.
    const bool keeps_every_fill =
        fills_in(solutions.front()) == cells_to_fill(board) - board.marks.count(Mark::filled);
    Verdict verdict = found.complete || keeps_every_fill ? Verdict::shortest() : Verdict::unproven();
    if (solutions.size() > 1)
        verdict.message =
            concat("several pictures fit these clues: ", found.complete ? "" : "at least ", solutions.size());
    if (solutions.size() == 1 && !found.complete)
        verdict.message = "the time ran out before any second solution was ruled out";
    return verdict;
}

} // namespace

Solutions find_solutions(const Knowledge& start, std::size_t most, const Job& job) {
    Backtracker backtracker{most, job};
    backtracker.found.complete = backtracker.explore(start);
    return std::move(backtracker.found);
}

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
    // Two solutions already tell "several". Counting on is worth it only while it is quick.
    constexpr std::uint64_t most_nodes_of_an_easy_board = 2000;
    const Solutions first = find_solutions(Knowledge{board}, 1, task.job);
    if (first.pictures.empty())
        return first.complete ? Verdict::unsolvable("no picture fits all the clues") : Verdict::unproven();
    answers.offer(moves_to(board, first.pictures.front()));
    return count_and_offer(board, first.nodes < most_nodes_of_an_easy_board ? most_counted : 2, 1, task.job,
                           answers);
}

Verdict all_solutions(const Board& board, const Task& task, Answers<Move>& answers, std::uint64_t most) {
    constexpr std::size_t bytes_per_solution = 16 << 10;
    const std::size_t listed = std::min(most, task.job.memory_bytes() / bytes_per_solution);
    return count_and_offer(board, std::max(listed, most_counted) + 1, listed, task.job, answers);
}

} // namespace nonogram
