#include "solver.hpp"

#include "descent.hpp"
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
    return board.shape == Shape::cross ? solve_by_chasing(board.lit) : solve_by_elimination(board);
}

Verdict no_solution() {
    return Verdict::unsolvable("no set of presses toggles exactly the lights that are on");
}

std::string power_of_two(int exponent) {
    std::string digits = "1"; // Lowest first.
    for (int time = 0; time < exponent; ++time) {
        int carry = 0;
        for (char& digit : digits) {
            const int doubled = 2 * (digit - '0') + carry;
            digit = static_cast<char>('0' + doubled % 10);
            carry = doubled / 10;
        }
        if (carry > 0) digits += '1';
    }
    return {digits.rbegin(), digits.rend()};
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

} // namespace

Verdict solve(const Board& board, const Task& task, Answers<Cell>& answers) {
    std::optional<SolutionSpace> space = solutions_of(board);
    if (!space) return no_solution();
    answers.set_solution_count(power_of_two(space->nullity));
    if (is_dark(board)) space->presses = BitGrid{board.size()};

    // An answer at once, which also starts the clock on improving it.
    answers.offer(space->presses.cells());
    const auto improve_to = [&](BitGrid presses) {
        if (presses.count() >= space->presses.count()) return;
        space->presses = std::move(presses);
        answers.offer(space->presses.cells());
    };
    const auto is_plainly_shortest = [&] { return space->nullity == 0 || space->presses.count() <= 1; };

    const bool weigh_all = can_weigh_all(*space, task.job);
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
    std::optional<SolutionSpace> space = solutions_of(board);
    if (!space) return no_solution();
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
