// The session's commands that make and take back moves.

#include "core/errors.hpp"
#include "core/session/session.hpp"

namespace gridplay::core {

bool Session::handle(const Event& event) {
    if (auto* editing = std::get_if<Editing>(&mode_)) {
        if (editing->handle(event)) notices_.emplace_back(notice::Edited{});
        return true;
    }
    if (auto* learning = std::get_if<Learning>(&mode_)) {
        const bool changed = learning->handle(event);
        take_lesson_notices();
        return changed;
    }
    const auto* watching = std::get_if<Watching>(&mode_);
    if (!takes_input() || must_cover_board()) return false;
    if (loader_.work() == Work::move) {
        events_after_slow_move_.push_back(event);
        return false;
    }

    const Reaction reaction = puzzle_->input(shown_board(), ui_, event, options());
    if (reaction.kind == GP_REFUSED) notices_.emplace_back(notice::Refused{reaction.text});
    if (reaction.kind != GP_MOVED) return reaction.kind != GP_IGNORED;
    try {
        if (watching != nullptr) {
            play_along(reaction.text);
        } else if ((reaction.step_flags & GP_STEP_SLOW) != 0) {
            loader_.work_out_move(game()->state(), reaction.text, reaction.step_flags);
            take_arrival();
        } else {
            play(reaction.text, reaction.step_flags);
        }
    } catch (const MoveError& error) {
        // The move's place and notation mean nothing to someone who clicked.
        notices_.emplace_back(notice::Refused{error.cause});
    } catch (const Error& error) {
        notices_.emplace_back(notice::Refused{error.what()});
    }
    settle_clock();
    return true;
}

void Session::play(std::string_view moves, std::uint32_t step_flags) {
    play(work_out_step(*puzzle_, game()->state(), moves), Game::Mover::player, step_flags);
}

/// For one that was worked out in the background, since when anything may have happened.
void Session::take_step(const Step& step, Work work, std::uint32_t step_flags) {
    if (!std::holds_alternative<Playing>(mode_)) return;
    try {
        play(step, work == Work::paste ? Game::Mover::helper : Game::Mover::player, step_flags);
    } catch (const Error& error) {
        notices_.emplace_back(notice::Failed{work, error.what()});
    }
}

void Session::play(const Step& step, Game::Mover mover, std::uint32_t step_flags) {
    const bool was_finished = game()->is_finished();
    Transition transition = kept_->play(step, mover, (step_flags & GP_STEP_JOINS) != 0);
    if ((step_flags & GP_STEP_SHOWN) != 0) transition.effect.seconds = 0;
    show_step(std::move(transition), was_finished);
}

void Session::run(command::Undo /*undo*/) {
    if (auto* editing = std::get_if<Editing>(&mode_)) return editing->undo();
    if (auto* learning = std::get_if<Learning>(&mode_)) return learning->undo();
    const bool was_finished = game()->is_finished();
    cancel_gesture();
    show_step(kept_->undo(), was_finished);
}

void Session::run(command::Redo /*redo*/) {
    const bool was_finished = game()->is_finished();
    cancel_gesture();
    show_step(kept_->redo(), was_finished);
}

void Session::run(command::ToggleCheckpoint /*toggle*/) {
    using What = notice::Checkpoint::What;
    kept_->toggle_checkpoint();
    notices_.emplace_back(notice::Checkpoint{game()->is_at_checkpoint() ? What::set : What::removed});
}

void Session::run(command::ReturnToCheckpoint /*return*/) {
    kept_->return_to_checkpoint();
    enter(Playing{});
    notices_.emplace_back(notice::Checkpoint{notice::Checkpoint::What::returned});
}

void Session::cancel_gesture() {
    if (kept_) puzzle_->input(game()->state(), ui_, {.kind = Event::Kind::cancel}, options());
}

void Session::show_step(Transition transition, bool was_finished) {
    auto& playing = std::get<Playing>(mode_);
    playing.hint.reset();
    notices_.emplace_back(
        notice::Moved{transition.effect.cue, transition.backwards, game()->standing().status.phase});
    playing.animation.start(std::move(transition), game()->is_won(), environment_.now,
                            environment_.animation_factor);
    if (game()->is_won() && !was_finished) notices_.emplace_back(kept_->record_win(advisor_->par()));
    // This window has now moved too, so both copies are kept.
    if (loader_.work() == Work::catch_up) loader_.stop();

    // A question that is still open is now about this board.
    const std::optional<Advisor::Question> question = advisor_->question();
    advisor_->forget_question();
    if (question && !game()->is_over()) ask(*question);
}

} // namespace gridplay::core
