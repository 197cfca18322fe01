#include "solver.hpp"

#include "descent.hpp"
#include "modular.hpp"
#include "solution_space.hpp"
#include "walsh.hpp"

#include <cmath>

namespace lights_out {

namespace {

/// Up to this nullity, weighing every solution takes a few milliseconds.
constexpr int instant_nullity = 24;
/// Faster than any machine, so that a proof is skipped only when it surely can't end in time.
constexpr double most_weighed_per_second = 3e10;

std::optional<SolutionSpace> solutions_of(const Board& board) {
    return board.is_plain() ? solve_by_chasing(wrong_lights(board)) : solve_by_elimination(board);
}

Verdict no_solution(const Board& board) {
    return Verdict::unsolvable(board.goal ? "no set of presses gives the goal"
                                          : "no set of presses turns every light off");
}

/// In decimal, as it can have hundreds of digits.
std::string product_of(const std::vector<int>& factors) {
    std::string digits = "1"; // Lowest first.
    for (const int factor : factors) {
        int carry = 0;
        for (char& digit : digits) {
            const int product = factor * (digit - '0') + carry;
            digit = static_cast<char>('0' + product % 10);
            carry = product / 10;
        }
        if (carry > 0) digits += static_cast<char>('0' + carry);
    }
    return {digits.rbegin(), digits.rend()};
}

std::string power_of_two(int exponent) {
    return product_of(std::vector<int>(static_cast<std::size_t>(exponent), 2));
}

bool can_weigh_all(const SolutionSpace& space, const Job& job) {
    return space.nullity <= instant_nullity ||
           (space.nullity <= most_ranked_patterns &&
            std::ldexp(1 / most_weighed_per_second, space.nullity) < job.seconds_left());
}

BitGrid lightened(const SolutionSpace& space, Effort effort, const Job& job) {
    // A round touches every pattern, so this also bounds how long it takes to notice a stop.
    const std::size_t bytes = std::min<std::size_t>(job.memory_bytes() / 2, 64 << 20);
    const auto affordable = static_cast<int>(bytes / space.presses.words().size_bytes());
    return lighten(space.presses, space.first_quiet_patterns(std::min(space.nullity, affordable), job),
                   effort, job);
}

/// The lightest solutions that the first `patterns` quiet patterns lead to.
Ranking rank(const SolutionSpace& space, int patterns, std::size_t keep, const Job& job) {
    const std::vector<BitGrid> quiet = space.first_quiet_patterns(patterns, job);
    Ranking ranking = rank_solutions(space.presses, quiet, keep, job);
    ranking.complete = ranking.complete && static_cast<int>(quiet.size()) == space.nullity;
    return ranking;
}

Verdict too_many(const SolutionSpace& space) {
    return Verdict::unproven(
        concat("the board's 2^", space.nullity, " solutions are too many to compare in the time"));
}

constexpr Effort quick_look{.rounds = 256};

/// Weighing them all finds nothing better until late, so a long one starts from what a short limit would
/// give.
Effort effort_before_weighing(const SolutionSpace& space) {
    return std::ldexp(1 / most_weighed_per_second, space.nullity) < 1 ? quick_look : Effort{.seconds = 1};
}

std::vector<Cell> cells_pressed(const Counts& presses, Size size) {
    std::vector<Cell> cells;
    for (const Cell cell : size.cells())
        cells.insert(cells.end(), presses[static_cast<std::size_t>(size.index_of(cell))], cell);
    return cells;
}

/// Offers the lightest solution, or with `most`, that many of them.
Verdict solve_with_any_states(const Board& board, const Task& task, Answers<Cell>& answers,
                              std::optional<std::uint64_t> most) {
    constexpr std::uint64_t nodes_of_a_quick_proof = 1 << 20;
    constexpr double most_nodes_per_second = 1e8;
    std::optional<ModularSpace> space = solve_modulo(board, task.job);
    if (!space) return no_solution(board);
    std::vector<int> choices;
    double solutions = 1;
    for (const ModularSpace::Quiet& quiet : space->quiet) {
        choices.push_back(quiet.multiples);
        solutions *= quiet.multiples;
    }
    answers.set_solution_count(product_of(choices));

    const auto offer = [&](const Counts& presses) { answers.offer(cells_pressed(presses, board.size())); };
    lighten_modulo(*space,
                   [&](std::uint64_t round) { return round < quick_look.rounds && !task.job.stopped(); });
    if (!most) offer(space->presses);

    // Even among too many to weigh, a light one may soon be proven, as it bounds the search.
    const bool can_weigh = task.needs_proof || solutions < most_nodes_per_second * task.job.seconds_left();
    const std::size_t keep = std::min<std::uint64_t>(most.value_or(1), task.job.memory_bytes() /
                                                                           (4 * space->presses.size() + 128));
    Lightest lightest =
        lightest_modulo(*space, keep, can_weigh ? UINT64_MAX : nodes_of_a_quick_proof, task.job);
    answers.add_nodes(lightest.nodes);
    if (!lightest.complete && !most) {
        space->presses = lightest.solutions.front();
        lighten_modulo(*space, [&](std::uint64_t /*round*/) { return !task.job.stopped(); });
        lightest.solutions = {space->presses};
    }
    for (const Counts& presses : lightest.solutions) {
        offer(presses);
        if (task.job.stopped()) break;
    }
    return lightest.complete ? Verdict::shortest()
                             : Verdict::unproven("the board's solutions are too many to compare in the time");
}

} // namespace

Verdict solve(const Board& board, const Task& task, Answers<Cell>& answers) {
    if (board.states() > 2) return solve_with_any_states(board, task, answers, std::nullopt);
    std::optional<SolutionSpace> space = solutions_of(board);
    if (!space) return no_solution(board);
    answers.set_solution_count(power_of_two(space->nullity));
    if (is_solved(board)) space->presses = BitGrid{board.size()};

    // An answer at once, which also starts the clock on improving it.
    answers.offer(space->presses.cells());
    const auto improve_to = [&](BitGrid presses) {
        if (presses.count() >= space->presses.count()) return;
        space->presses = std::move(presses);
        answers.offer(space->presses.cells());
    };
    const auto is_plainly_shortest = [&] { return space->nullity == 0 || space->presses.count() <= 1; };

    const bool weigh_all = can_weigh_all(*space, task.job);
    if (!weigh_all && board.size().fits_in(largest_other_shape)) {
        // With so few presses, a search that they bound is quick.
        constexpr int most_presses_to_bound = 4;
        improve_to(lightened(*space, quick_look, task.job));
        if (space->presses.count() <= most_presses_to_bound)
            return solve_with_any_states(board, task, answers, std::nullopt);
    }
    if (space->nullity > instant_nullity) {
        const bool leave_time = weigh_all || task.needs_proof;
        improve_to(lightened(*space, leave_time ? effort_before_weighing(*space) : Effort{}, task.job));
    }
    if (is_plainly_shortest()) return Verdict::shortest();
    if (!weigh_all) return too_many(*space);

    const Ranking ranking = rank(*space, space->nullity, 1, task.job);
    answers.add_nodes(ranking.examined);
    improve_to(space->solution(ranking.best.front().choice));
    return ranking.complete ? Verdict::shortest() : too_many(*space);
}

Verdict all_solutions(const Board& board, const Task& task, Answers<Cell>& answers, std::uint64_t most) {
    if (board.states() > 2) return solve_with_any_states(board, task, answers, most);
    std::optional<SolutionSpace> space = solutions_of(board);
    if (!space) return no_solution(board);
    answers.set_solution_count(power_of_two(space->nullity));
    if (space->nullity > instant_nullity) space->presses = lightened(*space, quick_look, task.job);

    const int patterns = can_weigh_all(*space, task.job) ? space->nullity : instant_nullity;
    const Ranking ranking =
        rank(*space, patterns, std::min<std::uint64_t>(most, task.job.memory_bytes() / 64), task.job);
    answers.add_nodes(ranking.examined);
    for (const Candidate candidate : ranking.best) {
        answers.offer(space->solution(candidate.choice).cells());
        if (task.job.stopped()) break;
    }
    return ranking.complete ? Verdict::shortest() : too_many(*space);
}

} // namespace lights_out
