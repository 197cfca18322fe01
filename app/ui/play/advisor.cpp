#include "app/ui/play/advisor.hpp"

#include "core/text/wording.hpp"

namespace gridplay::ui {

using Kind = Advisor::Advice::Kind;

core::Pending<core::Answer> start_solving(Host& host, const core::PuzzlePtr& puzzle, const core::State& board,
                                          const core::OptionValues& options, core::SolveRequest request) {
    return host.workers.start(
        puzzle->budget(), [=](core::Job& job) { return core::solve(*puzzle, board, options, request, job); });
}

Advisor::Advisor(Host& host, const core::Game& game, const core::OptionValues& options)
    : host_(&host), puzzle_(game.puzzle()), start_(game.start()), began_(host.now) {
    if (puzzle_->abilities().solves()) par_work_ = start_solving(host, puzzle_, start_, options);
}

void Advisor::ask(Kind wanted, const core::State& board, const core::OptionValues& options) {
    forget_question();
    wanted_ = wanted;
    asked_about_ = board;
    if (wanted == Kind::hint && puzzle_->abilities().has_own_hints()) {
        hint_work_ =
            host_->workers.start(puzzle_->budget(), [puzzle = puzzle_, board, options](core::Job& job) {
                constexpr double seconds_for_a_hint = 60;
                job.set_deadline(core::steady_seconds() + seconds_for_a_hint);
                return puzzle->hint({board, options, job});
            });
        return;
    }
    if (answer_from_plan()) return;
    const bool par_will_answer = seeks_par() && puzzle_->format(board) == puzzle_->format(start_);
    if (!par_will_answer) solve_work_ = start_solving(*host_, puzzle_, board, options);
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

std::optional<core::Progress> Advisor::progress() const {
    if (solve_work_.active()) return solve_work_.progress();
    if (hint_work_.active()) return hint_work_.progress();
    const core::Progress for_par = par_work_.progress();
    constexpr double quiet_seconds = 1.5;
    if (seeks_par() && (wanted_ || (for_par.fraction >= 0 && host_->now - began_ > quiet_seconds)))
        return for_par;
    return std::nullopt;
}

bool Advisor::update() {
    const bool changed = par_work_.ready() || solve_work_.ready() || hint_work_.ready();
    if (par_work_.ready()) {
        par_ = par_work_.take();
        if (wanted_ && !solve_work_.active() && !hint_work_.active()) answer_with(start_, *par_);
        if (!plan_ && par_->solved()) adopt_plan(start_, *par_);
    }
    if (solve_work_.ready()) answer_with(asked_about_, solve_work_.take());
    if (hint_work_.ready()) {
        wanted_.reset();
        try {
            advice_ = {Kind::hint, hint_work_.take()};
        } catch (const std::exception& error) {
            advice_ = {Kind::refusal, {"", core::as_sentence(error.what()), ""}};
        }
    }
    return changed;
}

void Advisor::adopt_plan(const core::State& board, const core::Answer& answer) {
    plan_.emplace(puzzle_, board, answer.moves);
    plan_place_ = 0;
    plan_optimal_ = answer.optimal;
}

void Advisor::answer_with(const core::State& board, const core::Answer& answer) {
    if (answer.solved()) {
        adopt_plan(board, answer);
        if (answer_from_plan()) return;
    }
    const bool unsolvable = answer.status == core::Answer::Status::unsolvable;
    advice_ = {
        Kind::refusal,
        {"", core::as_sentence(concat(unsolvable ? "this can't be solved from here: " : "", answer.message)),
         ""}};
    wanted_.reset();
}

bool Advisor::answer_from_plan() {
    constexpr std::size_t steps_to_look = 128;
    if (!plan_) return false;
    const std::string wanted_board = puzzle_->format(asked_about_);
    std::optional<std::size_t> match;
    std::size_t place = plan_place_ - std::min(plan_place_, steps_to_look);
    // The latest match, in case the plan passes through a board twice.
    for (core::State board = plan_->state_at(place);
         place < std::min(plan_->size(), plan_place_ + steps_to_look); ++place) {
        if (puzzle_->format(board) == wanted_board) match = place;
        board = puzzle_->apply(board, plan_->moves(place, place + 1)).state;
    }
    if (!match) return false;

    plan_place_ = *match;
    const bool whole = wanted_ == Kind::solution;
    const std::string moves{plan_->moves(plan_place_, whole ? plan_->size() : plan_place_ + 1)};
    advice_ = {whole ? Kind::solution : Kind::hint,
               {moves, whole ? "" : puzzle_->explain(asked_about_, moves), ""},
               plan_optimal_};
    wanted_.reset();
    return true;
}

} // namespace gridplay::ui
