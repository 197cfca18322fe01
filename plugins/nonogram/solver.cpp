#include "solver.hpp"

namespace nonogram {

namespace {

constexpr std::size_t most_counted = 1000;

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

/// Says how many pictures fit the clues, and offers the `offered` nearest to the board's marks.
Verdict offer_nearest(const Board& board, const Solutions& found, std::size_t offered,
                      Answers<Move>& answers) {
    answers.add_nodes(found.nodes);
    if (found.pictures.empty())
        return found.complete ? Verdict::unsolvable("no picture fits all the clues") : Verdict::unproven();

    std::vector<Moves> solutions;
    solutions.reserve(found.pictures.size());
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

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
    // Two solutions already tell "several". Counting on is worth it only while it is quick.
    constexpr std::uint64_t most_work_of_an_easy_board = 200'000;
    const Solutions two = find_solutions(Knowledge{board}, 2, task.job);
    Verdict verdict = offer_nearest(board, two, 1, answers);
    if (two.pictures.size() < 2 ||
        two.nodes * static_cast<std::uint64_t>(board.size().area()) > most_work_of_an_easy_board)
        return verdict;
    const Solutions more = find_solutions(Knowledge{board}, most_counted, task.job);
    return more.pictures.size() < 2 ? verdict : offer_nearest(board, more, 1, answers);
}

Verdict all_solutions(const Board& board, const Task& task, Answers<Move>& answers, std::uint64_t most) {
    const auto bytes_per_solution = 16 * static_cast<std::size_t>(board.size().area() + 64);
    const std::size_t listed = std::min(most, task.job.memory_bytes() / bytes_per_solution);
    return offer_nearest(board,
                         find_solutions(Knowledge{board}, std::max(listed, most_counted) + 1, task.job),
                         listed, answers);
}

} // namespace nonogram
