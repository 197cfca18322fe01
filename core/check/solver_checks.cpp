#include "core/check/trial.hpp"
#include "core/solving/hint.hpp"

#include <gridplay/text/error.hpp>

#include <set>

namespace gridplay::core {

namespace {

void solvable_deals(Trial& trial) {
    trial.require_solver();
    bool any_solved = false;
    trial.for_each_deal([&] {
        trial.board = trial.dealt_board();
        const Claim claim = trial.ask_solver(2);
        trial.require(claim.report.verdict != GP_UNSOLVABLE,
                      concat("the solver calls the deal unsolvable: ", claim.report.message));
        any_solved = any_solved || !claim.solutions.empty();
    });
    // A busy machine may be all that stopped it.
    if (!any_solved) {
        constexpr double ample_seconds = 15;
        trial.choose(trial.plainest_kinds().back().size, "", 1);
        trial.board = trial.dealt_board();
        any_solved = !trial.ask_solver(ample_seconds).solutions.empty();
    }
    trial.require(any_solved, "the solver gave up on every deal, even the smallest");
}

void solutions_win(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    trial.require_solver();
    trial.for_each_deal([&] {
        trial.board = trial.dealt_board();
        // From the deal, and from where a player's first steps lead.
        for (int round = 0; round < 2; ++round) {
            for (const std::string& moves : trial.ask_solver(0.5).solutions) {
                trial.require(puzzle.is_won(puzzle.apply(trial.board, moves).state),
                              concat("the solution ", quote(moves), " doesn't win"));
            }

            for (int step = 0; step < 3; ++step) trial.play(trial.random_step());
        }
    });
}

void legal_hints_from_solver(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    for (const Preset& kind : trial.plainest_kinds()) {
        trial.choose(kind.size, "", 1);
        trial.board = trial.dealt_board();
        const Claim claim = trial.ask_solver(2);
        if (claim.solutions.empty()) continue;
        const Plan plan{{PuzzlePtr{}, &puzzle}, trial.board, claim.solutions.back()};
        if (plan.size() == 0) continue;
        const HintText hint = hint_from_plan(puzzle, trial.board, plan, 0);
        trial.require(!hint.sentence.empty(), "a hint has no sentence");
        trial.play(hint.moves);
    }
}

void legal_hints(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    if (!puzzle.abilities().has_own_hints()) {
        trial.require_solver();
        return legal_hints_from_solver(trial);
    }
    trial.for_each_position([&] {
        if (puzzle.standing(trial.board).status.phase != Phase::playing) return;
        Job job{puzzle.budget()};
        const HintText hint = puzzle.hint({trial.board, trial.options, job});
        if (hint.is_empty() && puzzle.abilities().solves()) return;
        trial.require(!hint.sentence.empty(), "a hint has no sentence");
        puzzle.apply(trial.board, hint.moves);
    });
    if (!trial.has_examined_anything() && puzzle.abilities().solves()) legal_hints_from_solver(trial);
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
    trial.require_solver();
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
        trial.require(claimed == *fewest || *fewest < 0,
                      concat("the solver calls ",
                             claimed < 0 ? "it unsolvable" : concat(claimed, " the fewest"),
                             ", but search wins in ", *fewest));
    };
    trial.for_each_deal([&] {
        trial.board = trial.dealt_board();
        const Claim claim = trial.ask_solver(0.5);
        compare(claim);
        if (claim.solutions.empty()) return;
        // However large the board, its last few moves are a small search.
        const Plan plan{{PuzzlePtr{}, &puzzle}, trial.board, claim.solutions.back()};
        trial.play(plan.moves(0, plan.size() - std::min<std::size_t>(plan.size(), 2)));
        trial.play(trial.random_step());
        compare(trial.ask_solver(0.5));
    });
    if (!compared) throw NotApplicable{"the solver claimed no proof on a board small enough to search"};
}

/// It counts work and not time, so that a busy machine fails no sound plugin. One that sleeps on is caught by
/// the limit for a step.
void require_prompt(std::string_view what, Trial& trial, const std::function<void(Job&)>& work) {
    constexpr double most_seconds = 1;
    for (const double delay : {0.0, 0.06}) {
        Job job{trial.puzzle.budget()};
        const double start = processor_seconds();
        job.set_deadline(steady_seconds() + delay);
        try {
            work(job);
        } catch (const Stopped&) {
            // That is how it should end.
        }
        trial.require(
            processor_seconds() - start < delay + most_seconds,
            concat(what, " went on for over a second after it was stopped; ask job.stopped() as it works"));
    }
}

void prompt_stops(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    std::vector<Preset> kinds = puzzle.info().presets;
    kinds.push_back({"", puzzle.info().sizes.initial});
    for (const Preset& kind : kinds) {
        trial.choose(kind.size, kind.options, 1);
        require_prompt("dealing", trial, [&](Job& job) { trial.deal(job); });
        trial.board = trial.dealt_board();
        if (puzzle.abilities().has_own_hints())
            require_prompt("the hint", trial, [&](Job& job) {
                puzzle.hint({trial.board, trial.options, job});
            });
        if (!puzzle.abilities().solves()) continue;
        require_prompt("the solver", trial, [&](Job& job) {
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
