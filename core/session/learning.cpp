#include "core/session/learning.hpp"

#include "core/errors.hpp"
#include "core/overloaded.hpp"
#include "core/teaching/progress.hpp"

namespace gridplay::core {

Learning::Learning(Environment& environment, const PuzzlePtr& puzzle, Exercise exercise)
    : environment_(&environment), exercise_(std::move(exercise)), game_(puzzle, exercise_.board, {}),
      ui_(puzzle->new_ui()), advisor_(environment, game_, exercise_.options) {
    ask_for_next_step();
}

bool Learning::handle(const Event& event) {
    if (!takes_input()) return false;
    const Reaction reaction = game_.puzzle()->input(board(), ui_, event, exercise_.options);
    if (reaction.kind == GP_REFUSED) notices_.emplace_back(notice::Refused{reaction.text});
    if (reaction.kind != GP_MOVED) return reaction.kind != GP_IGNORED;
    was_played_by_hint_ = false;
    try {
        play(reaction.text, reaction.step_flags);
    } catch (const MoveError& error) {
        notices_.emplace_back(notice::Refused{error.cause});
    }
    return true;
}

void Learning::give_hint() {
    if (!hint_) {
        if (next_step_) hint_.emplace(*next_step_);
    } else if (!hint_->is_whole()) {
        hint_->tell_more();
    } else if (!hint_->text.moves.empty()) {
        was_played_by_hint_ = !is_guided() && !hint_->text.mends_mistake();
        play(std::string{hint_->text.moves}, 0);
    }
}

void Learning::play(std::string_view moves, std::uint32_t step_flags) {
    Transition transition = game_.play(moves, environment_->now);
    if ((step_flags & GP_STEP_JOINS) != 0) game_.join_last_steps();
    if ((step_flags & GP_STEP_SHOWN) != 0) transition.effect.seconds = 0;
    show_step(std::move(transition));
}

void Learning::undo() {
    game_.puzzle()->input(board(), ui_, {.kind = Event::Kind::cancel}, exercise_.options);
    is_done_ = was_played_by_hint_ = false;
    show_step(game_.undo(environment_->now));
}

void Learning::show_step(Transition transition) {
    notices_.emplace_back(
        notice::Moved{transition.effect.cue, transition.backwards, game_.standing().status.phase});
    animation_.start(std::move(transition), game_.is_won(), environment_->now,
                     environment_->animation_factor);
    ask_for_next_step();
}

void Learning::ask_for_next_step() {
    hint_.reset();
    next_step_.reset();
    advisor_.forget_question();
    verdict_work_ = {};
    if (game_.is_won() && is_guided()) return finish();
    if (!is_guided() && game_.can_undo()) {
        verdict_work_ = environment_->workers.start(
            game_.puzzle()->budget(), [puzzle = game_.puzzle(), exercise = exercise_, played = board()](
                                          Job& job) { return judge(*puzzle, exercise, played, job); });
    }
    if (game_.is_won()) return;
    const Abilities& abilities = game_.puzzle()->abilities();
    if (!abilities.solves() && !abilities.has_own_hints()) return;
    advisor_.ask(Advisor::Question::hint, board(), exercise_.options);
    take_advice();
}

void Learning::take_advice() {
    std::optional<Advisor::Advice> advice = advisor_.take_advice();
    if (!advice) return;
    std::visit(Overloaded{[this](HintText& step) { take_next_step(std::move(step)); },
                          [](Advisor::Solution& /*never asked for*/) {},
                          [this](auto& refusal) { notices_.emplace_back(std::move(refusal)); }},
               *advice);
}

void Learning::take_next_step(HintText step) {
    using Stage = ShownHint::Stage;
    if (is_guided()) {
        // The guide works a technique through once, and after that only says where it is needed.
        // That first step may take several moves, and stays on show until all are made.
        if (techniques_shown_.insert(step.technique).second) worked_step_ = step;
        const bool is_worked_step =
            step.technique == worked_step_.technique && step.where == worked_step_.where;
        hint_.emplace(step, is_worked_step || step.mends_mistake() ? Stage::step : Stage::technique);
    } else if (step.moves.empty() ||
               (exercise_.kind == Exercise::Kind::example && step.sentence == exercise_.step.sentence)) {
        hint_.emplace(step, Stage::step);
    }
    next_step_ = std::move(step);
}

void Learning::take_verdict() {
    try {
        step_taken_ = verdict_work_.take();
    } catch (const std::exception& error) {
        notices_.emplace_back(notice::Failed{Work::advise, error.what()});
        return;
    }
    if (step_taken_.mends_mistake()) {
        hint_.emplace(step_taken_, ShownHint::Stage::step);
    } else if (!step_taken_.is_empty()) {
        advisor_.forget_question();
        hint_.reset();
        finish();
    }
}

bool Learning::took_another_way() const {
    return !is_guided() && step_taken_.technique != exercise_.lesson.name;
}

void Learning::finish() {
    is_done_ = true;
    if (exercise_.kind != Exercise::Kind::example && !was_played_by_hint_ && !took_another_way())
        note_practised(environment_->store, game_.puzzle()->info(), exercise_.lesson.name);
}

void Learning::apply_to(BoardView& view) const {
    view.ui = ui_;
    if (hint_) hint_->apply_to(view);
    animation_.apply_to(view, game_.is_won(), environment_->now);
}

bool Learning::update() {
    const bool has_advice = advisor_.update();
    if (has_advice) take_advice();
    const bool has_verdict = verdict_work_.ready();
    if (has_verdict) take_verdict();
    return has_advice || has_verdict;
}

} // namespace gridplay::core
