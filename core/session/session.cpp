#include "core/session/session.hpp"

#include "core/overloaded.hpp"

#include <cassert>

namespace gridplay::core {

Session::Session(Environment& environment, PuzzlePtr puzzle, const OptionTexts& options,
                 std::optional<Command> first)
    : environment_(environment), puzzle_(std::move(puzzle)), preferences_(environment, puzzle_, options),
      levels_(environment, puzzle_), loader_(environment, puzzle_) {
    if (first) {
        perform(std::move(*first));
    } else {
        go_on_with_current_game();
    }
    update();
}

bool Session::allows(const Command& command) const {
    const Abilities& abilities = puzzle_->abilities();
    const bool playing = std::holds_alternative<Playing>(mode_);
    const bool can_move = playing && !game()->is_over();
    const auto* watching = std::get_if<Watching>(&mode_);
    const auto* editing = std::get_if<Editing>(&mode_);
    const auto* reviewing = std::get_if<Reviewing>(&mode_);
    const auto* debriefing = std::get_if<Debriefing>(&mode_);
    const auto* learning = std::get_if<Learning>(&mode_);
    const bool has_hints = abilities.solves() || abilities.has_own_hints();
    return std::visit(
        Overloaded{
            [&](const command::Review& review) {
                return puzzle_->has_review() &&
                       (!review.result_id.empty() || (playing && game()->is_won() && game()->can_undo()));
            },
            [&](command::SeekMistake seek) {
                return (reviewing != nullptr && reviewing->mistake_towards(seek.way)) ||
                       (debriefing != nullptr && debriefing->finding_towards(seek.way));
            },
            [&](command::Compare) { return reviewing != nullptr && reviewing->review() != nullptr; },
            [&](command::TryFromHere) {
                return (reviewing != nullptr || debriefing != nullptr) && !puzzle_->is_won(shown_board());
            },
            [&](command::Restart) { return playing && (game()->has_history() || game()->was_helped()); },
            [&](command::StepLevel step) {
                return playing && levels_.level_beside(game()->origin(), step.way);
            },
            [&](command::ToggleCheckpoint) { return can_move; },
            [&](command::ReturnToCheckpoint) { return playing && game()->steps_to_checkpoint() > 0; },
            [&](command::GoBack) { return game_left_last() != nullptr; },
            [&](command::Undo) {
                if (learning != nullptr) return learning->game().can_undo();
                return editing != nullptr ? editing->can_undo() : playing && game()->can_undo();
            },
            [&](command::Redo) { return playing && game()->can_redo(); },
            [&](command::NoteExport) { return kept_.has_value(); },
            [&](command::Discard) { return kept_.has_value(); },
            [&](command::Hint) {
                return has_hints && (learning != nullptr ? learning->takes_input() : can_move);
            },
            [&](command::CloseHint) { return playing && hint() != nullptr; },
            [&](const command::Learn&) { return editing == nullptr; },
            [&](command::Solve) { return can_move && abilities.solves(); },
            [&](command::TakeOver) { return watching != nullptr && !watching->is_replay(); },
            [&](command::Edit) { return playing && abilities.edits(); },
            [&](command::PlayEdited) { return editing != nullptr; },
            [&](command::SolveEdited) { return editing != nullptr && abilities.solves(); },
            [&](command::RestoreDraft) { return editing != nullptr && editing->last_draft() != nullptr; },
            [&](command::Leave) { return !playing && !std::holds_alternative<Dealing>(mode_); },
            [&](command::StopWork) { return waiting().has_value(); },
            [](const auto& /*always allowed*/) { return true; }},
        command);
}

void Session::perform(Command command) {
    if (!allows(command)) return;
    std::visit([this](auto& one) { run(std::move(one)); }, command);
    take_arrival();
    take_lesson_notices();
    settle_clock();
}

bool Session::update() {
    bool changed = levels_.update();
    if (wants_next_level_ && !levels_.is_reading()) run(command::NextGame{});
    if (kept_) {
        kept_->update();
        const bool is_free = std::holds_alternative<Playing>(mode_) && !loader_.work();
        if (const StoredGame* newer = is_free ? kept_->take_newer_copy() : nullptr)
            loader_.catch_up(newer->id);
    }
    changed |= take_arrival();
    changed |= preferences_.update();
    if (const std::optional<std::string> cause = preferences_.take_failure())
        notices_.emplace_back(notice::Failed{Work::load_picture, *cause});
    if (advisor_ && advisor_->update()) {
        take_advice();
        changed = true;
    }
    if (auto* watching = std::get_if<Watching>(&mode_)) changed |= watching->update();
    if (auto* editing = std::get_if<Editing>(&mode_)) changed |= editing->update();
    if (auto* reviewing = std::get_if<Reviewing>(&mode_)) changed |= reviewing->update();
    if (auto* debriefing = std::get_if<Debriefing>(&mode_)) changed |= debriefing->update();
    if (auto* learning = std::get_if<Learning>(&mode_)) changed |= learning->update();
    take_lesson_notices();
    if (changed) store_par();
    settle_clock();
    return changed;
}

void Session::set_attended(bool attended) {
    attended_ = attended;
    settle_clock();
    // The player may be on the way to another window, or to the shelf.
    if (kept_ && !attended) kept_->save_changes();
}

void Session::settle_clock() {
    if (kept_) kept_->set_clock_running(attended_ && std::holds_alternative<Playing>(mode_));
}

void Session::enter(SessionMode mode) {
    mode_ = std::move(mode);
    if (advisor_) advisor_->forget_question();
    cancel_gesture();
    notices_.emplace_back(notice::ChangedMode{});
}

State Session::shown_board() const {
    return std::visit(Overloaded{[](const Dealing&) { return State{}; },
                                 [this](const Playing&) { return game()->state(); },
                                 [](const auto& other) { return other.board(); }},
                      mode_);
}

Rect Session::shown_bounds() const {
    return std::holds_alternative<Playing>(mode_) ? game()->standing().bounds
                                                  : puzzle_->standing(shown_board()).bounds;
}

bool Session::takes_input() const {
    if (const auto* learning = std::get_if<Learning>(&mode_)) return learning->takes_input();
    if (const auto* watching = std::get_if<Watching>(&mode_)) return watching->takes_moves();
    return std::holds_alternative<Editing>(mode_) ||
           (std::holds_alternative<Playing>(mode_) && !game()->is_over());
}

BoardView Session::view() const {
    BoardView view{.state = shown_board(), .options = options(), .ui = ui_, .mode = Mode::play};
    assert(view.state);
    if (const auto* playing = std::get_if<Playing>(&mode_)) {
        if (playing->hint) playing->hint->apply_to(view);
        playing->animation.apply_to(view, game()->is_won(), environment_.now);
    }
    if (const auto* watching = std::get_if<Watching>(&mode_)) watching->apply_to(view);
    if (const auto* reviewing = std::get_if<Reviewing>(&mode_)) reviewing->apply_to(view);
    if (const auto* debriefing = std::get_if<Debriefing>(&mode_)) debriefing->apply_to(view);
    if (const auto* learning = std::get_if<Learning>(&mode_)) learning->apply_to(view);
    if (const auto* editing = std::get_if<Editing>(&mode_)) {
        view.ui = editing->ui();
        view.mode = Mode::edit;
    }
    return view;
}

Watching* Session::watching() {
    auto* reviewing = std::get_if<Reviewing>(&mode_);
    return reviewing != nullptr ? &reviewing->shown() : std::get_if<Watching>(&mode_);
}

bool Session::is_animating() const {
    if (const auto* learning = std::get_if<Learning>(&mode_))
        return learning->animation().is_running(environment_.now);
    if (const auto* reviewing = std::get_if<Reviewing>(&mode_))
        return reviewing->shown().animation().is_running(environment_.now);
    if (const auto* watching = std::get_if<Watching>(&mode_))
        return watching->animation().is_running(environment_.now);
    const auto* playing = std::get_if<Playing>(&mode_);
    return playing != nullptr && playing->animation.is_running(environment_.now);
}

bool Session::must_cover_board() const {
    return std::holds_alternative<Playing>(mode_) && game()->has_rank_to_lose() && game()->is_paused();
}

std::optional<Waiting> Session::waiting() const {
    if (const std::optional<Work> work = loader_.work()) return Waiting{*work, loader_.progress()};
    if (wants_next_level_) return Waiting{Work::resume, {}};
    if (const std::optional<Progress> progress = advisor_ ? advisor_->progress() : std::nullopt)
        return Waiting{Work::advise, *progress};
    return std::nullopt;
}

} // namespace gridplay::core
