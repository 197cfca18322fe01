#include "core/solving/solve.hpp"

#include "core/activity/calls.hpp"
#include "core/errors.hpp"
#include "core/text/wording.hpp"

namespace gridplay::core {

namespace {

constexpr double seconds_to_find = 60;
constexpr double seconds_to_improve = 1;
constexpr std::size_t most_listed_bytes = std::size_t{256} << 20;

/// Rewrites the moves in canonical form and returns their length. Throws unless they win.
std::int64_t verify(const Puzzle& puzzle, const State& state, std::string& moves) {
    std::string canonical;
    canonical.reserve(moves.size());
    try {
        const Played played = puzzle.apply(
            state, moves, [&](std::string_view move, std::int64_t) { puzzle.append_move(canonical, move); });
        if (!puzzle.is_won(played.state)) throw Error("the moves don't win");
        moves = std::move(canonical);
        return played.cost;
    } catch (const Error& error) {
        throw PluginError(concat(puzzle.info().name, " gave a wrong solution: ", error.what()));
    }
}

/// Fills `found` with the best solution, or with the list.
SolverReport search(const Puzzle& puzzle, const SolverTask& task, const SolveRequest& request,
                    std::vector<std::string>& found) {
    const double start = steady_seconds();
    const bool default_limits = !request.time_limit && !request.optimal;
    task.job.set_deadline(start + request.time_limit.value_or(default_limits ? seconds_to_find : no_limit));
    const auto keep_the_best = [&](std::string_view moves) {
        found.clear();
        found.emplace_back(moves);
        if (default_limits) task.job.set_deadline(start + seconds_to_improve);
    };
    if (!request.list) return puzzle.solve(task, std::nullopt, keep_the_best);

    std::size_t listed_bytes = 0;
    return puzzle.solve(task, request.list, [&](std::string_view moves) {
        listed_bytes += moves.size();
        const bool too_large = listed_bytes > most_listed_bytes && !found.empty();
        if (found.size() == *request.list || too_large) {
            task.job.stop();
        } else {
            // At once, so that a stop doesn't leave a long list to go through.
            verify(puzzle, task.state, found.emplace_back(moves));
        }
    });
}

std::string why_it_ended(const SolverReport& report, const Job& job) {
    if (job.cancelled()) return "the search was stopped";
    if (!report.message.empty()) return report.message;
    return job.stopped() ? "the time ran out" : "the solver can go no further";
}

void work_out(const Puzzle& puzzle, const SolverTask& task, const SolveRequest& request, Answer& answer) {
    puzzle.prepare(task);
    task.job.set_progress({});
    const double start = steady_seconds();
    std::vector<std::string> found;
    const SolverReport report = search(puzzle, task, request, found);
    answer.seconds = steady_seconds() - start;
    answer.nodes = report.nodes;
    answer.solution_count = report.solution_count;

    if (found.empty() && request.known_length > 0 && report.verdict == GP_SHORTEST) {
        answer.status = Answer::Status::solved;
        answer.length = request.known_length;
        answer.optimal = true;
        return;
    }
    if (found.empty()) {
        const bool proven = report.verdict == GP_UNSOLVABLE;
        answer.status = proven ? Answer::Status::unsolvable : Answer::Status::gave_up;
        answer.message =
            proven ? report.message : concat("no solution was found: ", why_it_ended(report, task.job));
        if (proven && puzzle.abilities().lists_solutions()) answer.solution_count = "0";
        if (answer.message.empty()) answer.message = "the solver has proven that there is no solution";
        return;
    }
    answer.length = verify(puzzle, task.state, found.front());
    answer.optimal = report.verdict == GP_SHORTEST || answer.length == 0;
    answer.moves = request.list ? found.front() : std::move(found.front());
    if (request.optimal && !answer.optimal) {
        answer.message = concat("the best found, ", counted(answer.length, puzzle.info().count),
                                ", is not proven shortest: ", why_it_ended(report, task.job));
        return;
    }
    answer.status = Answer::Status::solved;
    answer.note = report.message;
    if (request.list) answer.all = std::move(found);
}

} // namespace

Answer solve(const Puzzle& puzzle, const State& state, const OptionValues& options,
             const SolveRequest& request, Job& job) {
    const UnderJob under_job{job.number()};
    Answer answer;
    try {
        work_out(puzzle, {state, options, job, request.optimal, request.known_length}, request, answer);
    } catch (const Stopped&) {
        answer.message = "the search was stopped";
    } catch (const Error& error) {
        answer.status = Answer::Status::invalid;
        answer.message = error.what();
    } catch (const PluginError& error) {
        answer.message = error.what();
    }
    return answer;
}

} // namespace gridplay::core
