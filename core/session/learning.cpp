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
    if (game_.is_won()) return finish();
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
        const bool is_new = techniques_shown_.insert(step.technique).second;
        hint_.emplace(step, is_new ? Stage::step : Stage::technique);
    } else if (step.mends_mistake() || step.moves.empty()) {
        hint_.emplace(step, Stage::step);
    } else if (step.sentence != exercise_.step.sentence) {
        // Nothing easier was there, so whatever moves the position on has used the technique.
        finish();
    } else if (exercise_.kind == Exercise::Kind::example) {
        hint_.emplace(step, Stage::step);
    }
    next_step_ = std::move(step);
}

void Learning::finish() {
    is_done_ = true;
    if (exercise_.kind != Exercise::Kind::example && !was_played_by_hint_)
        note_practised(environment_->store, game_.puzzle()->info(), exercise_.lesson.name);
}

void Learning::apply_to(BoardView& view) const {
    view.ui = ui_;
    if (hint_) hint_->apply_to(view);
    animation_.apply_to(view, game_.is_won(), environment_->now);
}

bool Learning::update() {
    if (!advisor_.update()) return false;
    take_advice();
    return true;
}

} // namespace gridplay::core
