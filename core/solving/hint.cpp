#include "core/solving/hint.hpp"

namespace gridplay::core {

HintText own_hint(const Puzzle& puzzle, const State& board, const OptionValues& options, Job& job) {
    constexpr double seconds_for_a_hint = 60;
    if (!puzzle.abilities().has_own_hints()) return {};
    job.set_deadline(steady_seconds() + seconds_for_a_hint);
    return puzzle.hint({board, options, job});
}

HintText hint_from_plan(const Puzzle& puzzle, const State& board, const Plan& plan, std::size_t step) {
    constexpr std::size_t most_steps_shown = 4096;
    if (puzzle.abilities().explain.hint_from_solution != nullptr)
        return puzzle.hint_from_solution(board,
                                         plan.moves(step, std::min(plan.size(), step + most_steps_shown)));
    const std::string move{plan.moves(step, step + 1)};
    return {.moves = move, .sentence = puzzle.explain(board, move)};
}

} // namespace gridplay::core
