#include "core/session/session.hpp"

#include "core/errors.hpp"
#include "core/game/sources.hpp"
#include "core/overloaded.hpp"

#include <cassert>

namespace gridplay::core {

namespace {

using How = notice::Began::How;

bool leads_to_win(const Puzzle& puzzle, const State& board, std::string_view moves) {
    try {
        return puzzle.is_won(puzzle.apply(board, moves).state);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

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
    return std::visit(
        Overloaded{
            [&](const command::Review& review) {
                return puzzle_->has_par() &&
                       (!review.result_id.empty() || (playing && game()->is_won() && game()->can_undo()));
            },
            [&](command::SeekMistake seek) {
                return reviewing != nullptr && reviewing->mistake_towards(seek.way);
            },
            [&](command::Compare) { return reviewing != nullptr && reviewing->review() != nullptr; },
            [&](command::TryFromHere) {
                return reviewing != nullptr && !puzzle_->is_won(reviewing->board());
            },
            [&](command::Restart) { return playing && (game()->has_history() || game()->was_helped()); },
            [&](command::GoBack) { return game_left_last() != nullptr; },
            [&](command::Undo) {
                return editing != nullptr ? editing->can_undo() : playing && game()->can_undo();
            },
            [&](command::Redo) { return playing && game()->can_redo(); },
            [&](command::NoteExport) { return kept_.has_value(); },
            [&](command::Discard) { return kept_.has_value(); },
            [&](command::Hint) { return can_move && (abilities.solves() || abilities.has_own_hints()); },
            [&](command::Solve) { return can_move && abilities.solves(); },
            [&](command::TakeOver) { return watching != nullptr && !watching->is_replay(); },
            [&](command::Edit) { return playing && abilities.edits(); },
            [&](command::PlayEdited) { return editing != nullptr; },
            [&](command::SolveEdited) { return editing != nullptr && abilities.solves(); },
            [&](command::Leave) { return watching != nullptr || editing != nullptr || reviewing != nullptr; },
            [&](command::StopWork) { return waiting().has_value(); },
            [](const auto& /*always allowed*/) { return true; }},
        command);
}

void Session::perform(Command command) {
    if (!allows(command)) return;
    std::visit([this](auto& one) { run(std::move(one)); }, command);
    take_arrival();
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

// 1. Which game is on the board

void Session::go_on_with_current_game() {
    const StoredGame* current = environment_.store.contents().current_game(puzzle_->info().id);
    if (current == nullptr) return run(command::NextGame{});
    loader_.resume(current->id);
}

void Session::run(command::NextGame /*next*/) {
    wants_next_level_ = levels_.is_reading();
    if (wants_next_level_) return;
    std::optional<int> level;
    if (kept_) {
        level = levels_.level_after(game()->origin());
    } else if (puzzle_->info().levels_first && !pack().levels.empty()) {
        level = 1;
    }
    if (level) return run(command::OpenLevel{pack(), *level});
    loader_.deal(preferences_.size(), options());
}

bool Session::has_next_level() const {
    return kept_ && (levels_.is_reading() || levels_.level_after(game()->origin()));
}

void Session::run(const command::Deal& deal) {
    loader_.deal(deal.size, deal.options);
}

void Session::run(command::Restart /*restart*/) {
    put_on_board(game()->restarted(), How::afresh);
}

void Session::run(command::Begin begin) {
    if (begin.game.puzzle() != puzzle_) {
        notices_.emplace_back(notice::GameOfOtherPuzzle{std::move(begin.game)});
        return;
    }
    // A save from before the win must not enter the records again.
    const Contents& stored = environment_.store.contents();
    if (stored.has_result(begin.game.id())) begin.game.note_finished();
    put_on_board(std::move(begin.game), How::afresh);
}

void Session::run(command::OpenLevel open) {
    Game fresh = game_from_level(puzzle_, open.pack, open.number);
    if (fresh.origin().source != Origin::Source::level) return put_on_board(std::move(fresh), How::afresh);

    levels_.use(std::move(open.pack));
    if (kept_) kept_->save_changes();
    const std::string kind = level_kind(fresh.start_text());
    const StoredGame* latest = environment_.store.contents().latest_game([&](const StoredGame& stored) {
        return stored.unfinished && stored.puzzle == puzzle_->info().id && stored.kind == kind;
    });
    if (latest == nullptr) return put_on_board(std::move(fresh), How::afresh);
    loader_.resume_level(latest->id, std::move(fresh));
}

void Session::run(const command::Resume& resume) {
    if (kept_) kept_->save_changes();
    loader_.resume(resume.id);
}

const StoredGame* Session::game_left_last() const {
    return environment_.store.contents().latest_game([this](const StoredGame& stored) {
        return stored.unfinished && stored.puzzle == puzzle_->info().id && !has_on_board(stored);
    });
}

void Session::run(command::GoBack /*back*/) {
    run(command::Resume{game_left_last()->id});
}

void Session::run(command::Discard /*discard*/) {
    const bool was_random = game()->origin().source == Origin::Source::random;
    put_on_board(game()->restarted(), How::afresh);
    if (was_random) run(command::NextGame{});
}

void Session::run(command::Paste paste) {
    loader_.read_pasted(std::move(paste.text));
}

void Session::put_on_board(Game game, How how) {
    // What can throw comes first, while the old game is still whole.
    UiState ui = puzzle_->new_ui();
    StoredGame described = stored_form(game, environment_.now);

    if (kept_) kept_->save_changes();
    const StoredGame* current = environment_.store.contents().current_game(puzzle_->info().id);
    const bool shelves_another =
        current != nullptr && current->unfinished && current->revision != described.revision;
    loader_.stop();
    wants_next_level_ = false;
    kept_.emplace(environment_, std::move(game), std::move(described));
    ui_ = std::move(ui);
    mode_ = Playing{};

    const Origin& origin = kept_->game().origin();
    if (origin.is_deal()) preferences_.follow(origin);
    advisor_.emplace(environment_, kept_->game(), options());
    notices_.emplace_back(notice::Began{how, shelves_another});
    kept_->take_in_other_copies();
    levels_.follow(origin);
}

bool Session::take_arrival() {
    std::optional<Loader::Arrival> arrival = loader_.take();
    if (!arrival) return false;
    std::visit(
        Overloaded{[this](Loader::NewGame& dealt) { put_on_board(std::move(dealt.game), How::afresh); },
                   [this](Loader::ResumedGame& resumed) { take_resumed(std::move(resumed.game)); },
                   [this](Loader::NewerCopy& newer) {
                       put_on_board(std::move(newer.game), How::from_another_window);
                   },
                   [this](Loader::UnreadableLevel& level) {
                       put_on_board(std::move(level.fresh), How::afresh);
                       notices_.emplace_back(notice::Failed{Work::resume, level.cause});
                   },
                   [this](Loader::PastGame& past) { show_past_game(past.game, past.for_review); },
                   [this](Loader::PastedGame& pasted) { run(command::Begin{std::move(pasted.game)}); },
                   [this](Loader::PastedBoard& pasted) { take_pasted_board(std::move(pasted.game)); },
                   [this](Loader::PastedText& pasted) { take_pasted_text(pasted); },
                   [this](notice::Failed& failed) {
                       notices_.emplace_back(failed);
                       if (!kept_ && failed.work == Work::resume) run(command::NextGame{});
                   }},
        *arrival);
    return true;
}

void Session::take_resumed(Game game) {
    const bool is_first = !kept_;
    put_on_board(std::move(game), How::resumed);
    if (is_first && kept_->game().is_won()) run(command::NextGame{});
}

void Session::take_pasted_board(Game game) {
    auto* editing = std::get_if<Editing>(&mode_);
    if (editing == nullptr) return put_on_board(std::move(game), How::afresh);
    editing->replace(game.start());
    notices_.emplace_back(notice::Edited{});
}

void Session::take_pasted_text(const Loader::PastedText& pasted) {
    if (!std::holds_alternative<Playing>(mode_)) {
        notices_.emplace_back(notice::Failed{Work::paste, pasted.why_not_a_board});
        return;
    }
    try {
        play(puzzle_->read_typed_moves(game()->state(), pasted.text, options().preferences()),
             Game::Mover::helper);
    } catch (const MoveError& error) {
        // One legal move shows that moves were meant.
        if (error.index > 0) {
            notices_.emplace_back(notice::Failed{Work::paste, error.what()});
        } else {
            notices_.emplace_back(notice::PastedNonsense{pasted.why_not_a_board, error.what()});
        }
    } catch (const Error& error) {
        notices_.emplace_back(notice::Failed{Work::paste, error.what()});
    }
}

// 2. Moves

bool Session::handle(const Event& event) {
    if (auto* editing = std::get_if<Editing>(&mode_)) {
        if (editing->handle(event)) notices_.emplace_back(notice::Edited{});
        return true;
    }
    const auto* watching = std::get_if<Watching>(&mode_);
    const bool takes_moves = watching != nullptr
                                 ? watching->takes_moves()
                                 : std::holds_alternative<Playing>(mode_) && !game()->is_over();
    if (!takes_moves || must_cover_board()) return false;

    const Reaction reaction = puzzle_->input(shown_board(), ui_, event, options());
    if (reaction.kind == GP_REFUSED) notices_.emplace_back(notice::Refused{reaction.text});
    if (reaction.kind != GP_MOVED) return reaction.kind != GP_IGNORED;
    try {
        if (watching != nullptr) {
            play_along(reaction.text);
        } else {
            play(reaction.text);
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

void Session::play(std::string_view moves, Game::Mover mover) {
    const bool was_finished = game()->is_finished();
    show_step(kept_->play(moves, mover), was_finished);
}

void Session::run(command::Undo /*undo*/) {
    if (auto* editing = std::get_if<Editing>(&mode_)) return editing->undo();
    const bool was_finished = game()->is_finished();
    cancel_gesture();
    show_step(kept_->undo(), was_finished);
}

void Session::run(command::Redo /*redo*/) {
    const bool was_finished = game()->is_finished();
    cancel_gesture();
    show_step(kept_->redo(), was_finished);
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

// 3. Help: hints, solutions, replays and the editor

void Session::note_help() {
    if (game()->has_rank_to_lose()) notices_.emplace_back(notice::LostRank{});
    kept_->note_help();
}

void Session::run(command::NoteExport /*note*/) {
    if (puzzle_->info().has_secrets) note_help();
}

void Session::run(command::Hint /*hint*/) {
    const std::optional<HintText> shown = std::get<Playing>(mode_).hint;
    if (shown && !shown->moves.empty()) play(shown->moves);
    if (allows(command::Hint{})) ask(Advisor::Question::hint);
}

void Session::run(command::Solve /*solve*/) {
    ask(Advisor::Question::solution);
}

void Session::ask(Advisor::Question question) {
    advisor_->ask(question, game()->state(), options());
    take_advice();
}

void Session::take_advice() {
    std::optional<Advisor::Advice> advice = advisor_->take_advice();
    if (!advice) return;
    std::visit(Overloaded{[this](HintText& hint) {
                              notices_.emplace_back(notice::Hinted{hint.sentence});
                              std::get<Playing>(mode_).hint = std::move(hint);
                              note_help();
                          },
                          [this](Advisor::Solution& solution) {
                              note_help();
                              enter(Watching{environment_, puzzle_, game()->state(), solution.moves,
                                             solution.optimal, options()});
                          },
                          [this](auto& refusal) { notices_.emplace_back(std::move(refusal)); }},
               *advice);
}

void Session::run(const command::Replay& replay) {
    loader_.fetch_result(replay.result_id, false);
}

void Session::run(const command::Review& review) {
    reviewed_result_ = review.result_id.empty() ? kept_->result_id() : review.result_id;
    if (review.result_id.empty()) return show_past_game(game()->saved(environment_.now), true);
    loader_.fetch_result(review.result_id, true);
}

void Session::run(command::SeekMistake seek) {
    std::get<Reviewing>(mode_).seek_mistake(seek.way);
}

void Session::run(command::Compare /*compare*/) {
    std::get<Reviewing>(mode_).toggle_shortest();
}

void Session::run(command::TryFromHere /*try*/) {
    put_on_board(std::get<Reviewing>(mode_).game_from_here(), How::afresh);
}

/// Par may come after the win, and a review may prove what a second could not.
void Session::store_par() {
    const auto improve = [this](const std::string& result_id, Par par) {
        const Result* result = environment_.store.contents().result_with_id(result_id);
        if (result != nullptr && par.improves_on(result->par))
            environment_.store.apply({change::SetPar{result_id, par}});
    };
    if (puzzle_->has_par() && advisor_ && advisor_->par() && advisor_->par()->solved() &&
        !kept_->result_id().empty())
        improve(kept_->result_id(), {advisor_->par()->length, advisor_->par()->optimal});
    const auto* reviewing = std::get_if<Reviewing>(&mode_);
    if (const Review* review = reviewing != nullptr ? reviewing->review() : nullptr;
        review != nullptr && review->par())
        improve(reviewed_result_, {*review->par(), review->positions.front().proven});
}

void Session::show_past_game(const SavedGame& past, bool reviewed) {
    try {
        enter(reviewed ? SessionMode{Reviewing{environment_, puzzle_, past, options()}}
                       : Watching{environment_, puzzle_, past});
    } catch (const Error& error) {
        notices_.emplace_back(notice::Failed{Work::replay, error.what()});
        return;
    }
    if (!reviewed) watching()->toggle_playing();
    // It shows a way to win, to any attempt at the same board that is under way.
    environment_.store.apply({change::Expose{past.puzzle, past.start, {.helped_at = unix_microseconds()}}});
    if (kept_) kept_->take_in_other_copies();
}

void Session::run(command::TakeOver /*take_over*/) {
    const Watching watched = std::move(std::get<Watching>(mode_));
    enter(Playing{});
    if (watched.place() == 0) return;
    // All but the last go in without sound or show.
    for (std::size_t step = 0; step + 1 < watched.place(); ++step)
        kept_->play(watched.plan().moves(step, step + 1), Game::Mover::player);
    play(watched.plan().moves(watched.place() - 1, watched.place()));
    if (!game()->is_won()) std::get<Playing>(mode_).animation.stop();
}

/// A move of the player's own takes over. The solution stays on show for as long as the rest of it still
/// wins.
void Session::play_along(const std::string& moves) {
    const Watching& watched = std::get<Watching>(mode_);
    const std::string rest = watched.rest_without(moves);
    const std::string_view rest_before = watched.plan().moves(watched.place(), watched.plan().size());
    const bool optimal = watched.is_shortest() && rest.size() < rest_before.size();
    const std::size_t speed = watched.speed();

    // Taking over cancels any gesture, but this one is the player's move and must go on.
    const UiState gesture = std::exchange(ui_, puzzle_->new_ui());
    run(command::TakeOver{});
    ui_ = gesture;
    play(moves);
    if (game()->is_over() || !leads_to_win(*puzzle_, game()->state(), rest)) return;
    Watching onward{environment_, puzzle_, game()->state(), rest, optimal, options()};
    onward.carry_on(std::get<Playing>(mode_).animation, speed);
    mode_ = std::move(onward);
}

void Session::run(command::Edit /*edit*/) {
    // From its text, so that what the moves so far have counted is left behind.
    enter(Editing{environment_, puzzle_, puzzle_->parse(puzzle_->format(game()->state())), options()});
    // The editor shows the position with the clock stopped, and says how far it is from the goal.
    note_help();
}

void Session::run(command::PlayEdited /*play*/) {
    try {
        put_on_board(game_from_board(puzzle_, std::get<Editing>(mode_).board()), How::afresh);
    } catch (const Error& error) {
        notices_.emplace_back(notice::Failed{Work::play_edited, error.what()});
    }
}

void Session::run(command::SolveEdited /*solve*/) {
    run(command::PlayEdited{});
    if (allows(command::Solve{})) run(command::Solve{});
}

void Session::run(command::Leave /*leave*/) {
    enter(kept_ ? SessionMode{Playing{}} : SessionMode{Dealing{}});
}

void Session::run(command::StopWork /*stop*/) {
    if (loader_.work() || wants_next_level_) {
        loader_.stop();
        wants_next_level_ = false;
    } else {
        advisor_->stop();
    }
    notices_.emplace_back(notice::WorkStopped{});
}

// 4. What is on show

State Session::shown_board() const {
    return std::visit(Overloaded{[](const Dealing&) { return State{}; },
                                 [this](const Playing&) { return game()->state(); },
                                 [](const auto& other) { return other.board(); }},
                      mode_);
}

BoardView Session::view() const {
    BoardView view{.state = shown_board(), .options = options(), .ui = ui_, .mode = Mode::play};
    assert(view.state);
    if (const auto* playing = std::get_if<Playing>(&mode_)) {
        if (playing->hint) {
            view.hint_moves = playing->hint->moves;
            view.hint_marks = playing->hint->marks;
        }
        playing->animation.apply_to(view, game()->is_won(), environment_.now);
    }
    if (const auto* watching = std::get_if<Watching>(&mode_)) watching->apply_to(view);
    if (const auto* reviewing = std::get_if<Reviewing>(&mode_)) reviewing->apply_to(view);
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
