#include "core/session/advisor.hpp"

#include "core/solving/hint.hpp"

namespace gridplay::core {

Budget background_budget(const Puzzle& puzzle) {
    Budget budget = puzzle.budget();
    budget.memory_bytes /= 2;
    return budget;
}

Pending<Answer> start_solving(Environment& environment, const PuzzlePtr& puzzle, const State& board,
                              const OptionValues& options, SolveRequest request) {
    return environment.workers.start(background_budget(*puzzle),
                                     [=](Job& job) { return solve(*puzzle, board, options, request, job); });
}

Advisor::Advisor(Environment& environment, const Game& game, const OptionValues& options)
    : environment_(&environment), puzzle_(game.puzzle()), start_(game.start()), began_(environment.now) {
    if (puzzle_->abilities().solves()) par_work_ = start_solving(environment, puzzle_, start_, options);
}

void Advisor::seek_grade(const OptionValues& options) {
    constexpr double most_seconds = 60;
    if (puzzle_->abilities().teach.course == nullptr) return;
    grade_work_ =
        environment_->workers.start(puzzle_->budget(), [puzzle = puzzle_, board = start_, options](Job& job) {
            job.set_deadline(steady_seconds() + most_seconds);
            try {
                return can_rate(*puzzle) ? rate(*puzzle, board, options, job).difficulty : "";
            } catch (const std::exception&) {
                // Nobody has asked for it, so it is only left out.
                return std::string{};
            }
        });
}

void Advisor::ask(Question wanted, const State& board, const OptionValues& options) {
    forget_question();
    wanted_ = wanted;
    asked_about_ = board;
    options_ = options;
    if (wanted == Question::solution || !puzzle_->abilities().has_own_hints()) return ask_solver();
    hint_work_ = environment_->workers.start(puzzle_->budget(), [puzzle = puzzle_, board, options](Job& job) {
        return own_hint(*puzzle, board, options, job);
    });
    // Most are instant, and then no progress bar should flash.
    if (hint_work_.ready(std::chrono::milliseconds{25})) take_hint();
}

void Advisor::ask_solver() {
    if (answer_from_plan()) return;
    const bool par_will_answer = seeks_par() && puzzle_->format(asked_about_) == puzzle_->format(start_);
    if (!par_will_answer) solve_work_ = start_solving(*environment_, puzzle_, asked_about_, options_);
}

void Advisor::take_hint() {
    try {
        HintText hint = hint_work_.take();
        if (hint.is_empty() && puzzle_->abilities().solves()) return ask_solver();
        advice_ = std::move(hint);
    } catch (const std::exception& error) {
        advice_ = notice::Failed{Work::advise, error.what()};
    }
    wanted_.reset();
}

void Advisor::forget_question() {
    wanted_.reset();
    advice_.reset();
    solve_work_ = {};
    hint_work_ = {};
}

void Advisor::stop() {
    if (!solve_work_.active() && !hint_work_.active()) par_work_ = {};
    forget_question();
}

std::optional<Progress> Advisor::progress() const {
    if (solve_work_.active()) return solve_work_.progress();
    if (hint_work_.active()) return hint_work_.progress();
    Progress for_par = par_work_.progress();
    constexpr double quiet_seconds = 1.5;
    if (seeks_par() && (wanted_ || (for_par.fraction >= 0 && environment_->now - began_ > quiet_seconds)))
        return for_par;
    return std::nullopt;
}

bool Advisor::update() {
    const bool changed =
        par_work_.ready() || solve_work_.ready() || hint_work_.ready() || grade_work_.ready();
    if (grade_work_.ready()) grade_ = grade_work_.take();
    if (par_work_.ready()) {
        par_ = par_work_.take();
        if (wanted_ && !solve_work_.active() && !hint_work_.active()) answer_with(start_, *par_);
        if (!plan_ && par_->solved()) adopt_plan(start_, *par_);
    }
    if (solve_work_.ready()) answer_with(asked_about_, solve_work_.take());
    if (hint_work_.ready()) take_hint();
    return changed;
}

void Advisor::adopt_plan(const State& board, const Answer& answer) {
    plan_.emplace(puzzle_, board, answer.moves);
    plan_place_ = 0;
    plan_optimal_ = answer.optimal;
}

void Advisor::answer_with(const State& board, const Answer& answer) {
    if (answer.solved()) {
        adopt_plan(board, answer);
        if (answer_from_plan()) return;
    }
    if (answer.status == Answer::Status::unsolvable) {
        advice_ = notice::Unsolvable{answer.message};
    } else {
        advice_ = notice::Failed{Work::advise, answer.message};
    }
    wanted_.reset();
}

bool Advisor::answer_from_plan() {
    constexpr std::size_t steps_to_look = 512;
    if (!plan_) return false;
    const std::string wanted_board = puzzle_->format(asked_about_);
    std::optional<std::size_t> match;
    std::size_t place = plan_place_ - std::min(plan_place_, steps_to_look);
    // The latest match, in case the plan passes through a board twice.
    for (State board = plan_->state_at(place); place < std::min(plan_->size(), plan_place_ + steps_to_look);
         ++place) {
        if (puzzle_->format(board) == wanted_board) match = place;
        board = puzzle_->apply(board, plan_->moves(place, place + 1)).state;
    }
    if (!match) return false;

    plan_place_ = *match;
    if (wanted_ == Question::solution) {
        advice_ = Solution{std::string{plan_->moves(plan_place_, plan_->size())}, plan_optimal_};
    } else {
        advice_ = hint_from_plan(*puzzle_, asked_about_, *plan_, plan_place_);
    }
    wanted_.reset();
    return true;
}

} // namespace gridplay::core
