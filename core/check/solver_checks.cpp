#include "core/check/trial.hpp"
#include "core/solving/plan.hpp"

#include <gridplay/error.hpp>

#include <set>

namespace gridplay::core {

namespace {

/// What the solver said, before the host has checked any of it.
struct Claim {
    std::vector<std::string> solutions;
    SolverReport report;
};

void require_solver(const Trial& trial) {
    if (!trial.puzzle.abilities().solves()) throw NotApplicable{"there is no solver"};
}

/// The solver has `seconds` to find an answer, and a moment to improve it.
Claim ask_solver(const Trial& trial, double seconds) {
    Job job{trial.puzzle.budget()};
    const SolverTask task{trial.board, trial.options, job};
    trial.puzzle.prepare(task);
    job.set_deadline(steady_seconds() + seconds);
    Claim claim;
    claim.report = trial.puzzle.solve(task, std::nullopt, [&](std::string_view moves) {
        if (claim.solutions.empty()) job.set_deadline(steady_seconds() + 0.05);
        claim.solutions.emplace_back(moves);
    });
    return claim;
}

void solvable_deals(Trial& trial) {
    require_solver(trial);
    bool any_solved = false;
    trial.for_each_deal([&] {
        trial.board = trial.deal();
        const Claim claim = ask_solver(trial, 2);
        require(claim.report.verdict != GP_UNSOLVABLE,
                concat("the solver calls the deal unsolvable: ", claim.report.message));
        any_solved = any_solved || !claim.solutions.empty();
    });
    require(any_solved, "the solver gave up on every deal, even the smallest");
}

void solutions_win(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    require_solver(trial);
    trial.for_each_deal([&] {
        trial.board = trial.deal();
        // From the deal, and from where a player's first steps lead.
        for (int round = 0; round < 2; ++round) {
            for (const std::string& moves : ask_solver(trial, 0.5).solutions) {
                require(puzzle.is_won(puzzle.apply(trial.board, moves).state),
                        concat("the solution ", quote(moves), " doesn't win"));
            }

            for (int step = 0; step < 3; ++step) trial.play(trial.random_step());
        }
    });
}

void legal_hints(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    if (!puzzle.abilities().has_own_hints()) {
        require_solver(trial);
        return;
    }
    trial.for_each_position([&] {
        if (puzzle.standing(trial.board).status.phase != Phase::playing) return;
        Job job{puzzle.budget()};
        const HintText hint = puzzle.hint({trial.board, trial.options, job});
        if (hint.is_empty() && puzzle.abilities().solves()) return;
        require(!hint.sentence.empty(), "a hint has no sentence");
        puzzle.apply(trial.board, hint.moves);
    });
}

/// The host's own search, which shares nothing with the plugin's. Nothing if it ran out of room; -1 if no
/// win.
std::optional<std::int64_t> fewest_by_search(const Puzzle& puzzle, const State& start) {
    constexpr std::size_t most_moves_tried = 30'000;
    std::multimap<std::int64_t, State> open{{0, start}};
    std::set<std::string> closed;
    for (std::size_t tried = 0; !open.empty();) {
        const auto nearest = open.extract(open.begin());
        if (!closed.insert(puzzle.format(nearest.mapped())).second) continue;
        const Phase phase = puzzle.standing(nearest.mapped()).status.phase;
        if (phase == Phase::won) return nearest.key();
        for (const std::string& move :
             phase == Phase::lost ? std::vector<std::string>{} : puzzle.legal_moves(nearest.mapped())) {
            if (++tried > most_moves_tried) return std::nullopt;
            const Played played = puzzle.apply(nearest.mapped(), move);
            open.emplace(nearest.key() + played.cost, played.state);
        }
    }
    return -1;
}

void true_proofs(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    require_solver(trial);
    if (!puzzle.abilities().lists_moves())
        throw NotApplicable{"there is no list of legal moves to search with"};
    bool compared = false;
    const auto compare = [&](const Claim& claim) {
        const std::optional<std::int64_t> fewest =
            claim.report.verdict == GP_UNPROVEN ? std::nullopt : fewest_by_search(puzzle, trial.board);
        if (!fewest) return;
        compared = true;
        const std::int64_t claimed =
            claim.solutions.empty() ? -1 : puzzle.apply(trial.board, claim.solutions.back()).cost;
        require(claimed == *fewest || *fewest < 0,
                concat("the solver calls ", claimed < 0 ? "it unsolvable" : concat(claimed, " the fewest"),
                       ", but search wins in ", *fewest));
    };
    trial.for_each_deal([&] {
        trial.board = trial.deal();
        const Claim claim = ask_solver(trial, 0.5);
        compare(claim);
        if (claim.solutions.empty()) return;
        // However large the board, its last few moves are a small search.
        const Plan plan{{PuzzlePtr{}, &puzzle}, trial.board, claim.solutions.back()};
        trial.play(plan.moves(0, plan.size() - std::min<std::size_t>(plan.size(), 2)));
        trial.play(trial.random_step());
        compare(ask_solver(trial, 0.5));
    });
    if (!compared) throw NotApplicable{"the solver claimed no proof on a board small enough to search"};
}

void require_prompt(std::string_view what, const Puzzle& puzzle, const std::function<void(Job&)>& work) {
    // Far above the 20 ms that is asked for, so that a busy machine fails no sound plugin.
    constexpr double most_seconds = 1;
    for (const int delay_milliseconds : {0, 60}) {
        Job job{puzzle.budget()};
        const double stop_time = steady_seconds() + delay_milliseconds / 1000.0;
        job.set_deadline(stop_time);
        try {
            work(job);
        } catch (const Stopped&) {
            // That is how it should end.
        }
        require(
            steady_seconds() - stop_time < most_seconds,
            concat(what, " went on for over a second after it was stopped; ask job.stopped() as it works"));
    }
}

void prompt_stops(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    std::vector<Preset> kinds = puzzle.info().presets;
    kinds.push_back({"", puzzle.info().sizes.initial});
    for (const Preset& kind : kinds) {
        trial.choose(kind.size, kind.options, 1);
        require_prompt("dealing", puzzle, [&](Job& job) { trial.deal(job); });
        trial.board = trial.deal();
        if (puzzle.abilities().has_own_hints())
            require_prompt("the hint", puzzle, [&](Job& job) {
                puzzle.hint({trial.board, trial.options, job});
            });
        if (!puzzle.abilities().solves()) continue;
        require_prompt("the solver", puzzle, [&](Job& job) {
            puzzle.prepare({trial.board, trial.options, job});
            puzzle.solve({trial.board, trial.options, job}, std::nullopt, [](std::string_view) {});
        });
    }
}

} // namespace

std::vector<Check> solver_checks() {
    return {{"deals are solvable", solvable_deals},
            {"solutions win", solutions_win},
            {"hints are legal", legal_hints},
            {"claims of optimal agree with search", true_proofs},
            {"stopping is prompt", prompt_stops}};
}

} // namespace gridplay::core
