// The session's commands that show help: hints, lessons, solutions, past games and the editor.

#include "core/errors.hpp"
#include "core/game/sources.hpp"
#include "core/overloaded.hpp"
#include "core/session/session.hpp"

namespace gridplay::core {

namespace {

bool leads_to_win(const Puzzle& puzzle, const State& board, std::string_view moves) {
    try {
        return puzzle.is_won(puzzle.apply(board, moves).state);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void Session::note_help() {
    if (game()->has_rank_to_lose()) notices_.emplace_back(notice::LostRank{});
    kept_->note_help();
}

void Session::run(command::NoteExport /*note*/) {
    // A lesson's board says nothing of the player's game.
    if (puzzle_->info().has_secrets && !std::holds_alternative<Learning>(mode_)) note_help();
}

const ShownHint* Session::hint() const {
    if (const auto* learning = std::get_if<Learning>(&mode_)) return learning->hint();
    const auto* playing = std::get_if<Playing>(&mode_);
    return playing != nullptr && playing->hint ? &*playing->hint : nullptr;
}

void Session::run(command::Hint /*hint*/) {
    if (auto* learning = std::get_if<Learning>(&mode_)) return learning->give_hint();
    std::optional<ShownHint>& shown = std::get<Playing>(mode_).hint;
    if (shown && !shown->is_whole()) return shown->tell_more();
    // Whoever has taken three presses to be told a step wants to find the next one themselves.
    const bool asks_again = !shown || !shown->has_stages();
    if (shown && !shown->text.moves.empty()) play(std::string{shown->text.moves});
    if (asks_again && allows(command::Hint{})) ask(Advisor::Question::hint);
}

void Session::run(command::CloseHint /*close*/) {
    std::get<Playing>(mode_).hint.reset();
}

void Session::run(const command::Learn& learn) {
    loader_.find_exercise(learn.kind, learn.technique, options());
}

void Session::take_lesson_notices() {
    auto* learning = std::get_if<Learning>(&mode_);
    if (learning == nullptr) return;
    for (Notice& notice : learning->take_notices()) notices_.push_back(std::move(notice));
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
                              notices_.emplace_back(notice::Hinted{});
                              std::get<Playing>(mode_).hint.emplace(std::move(hint));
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
    if (review.result_id.empty()) return show_past_game({game()->saved(environment_.now)});
    loader_.fetch_result(review.result_id, true);
}

void Session::run(command::SeekMistake seek) {
    if (Debriefing* shown = debriefing()) return shown->seek(shown->finding_towards(seek.way).value());
    std::get<Reviewing>(mode_).seek_mistake(seek.way);
}

void Session::run(command::Compare /*compare*/) {
    std::get<Reviewing>(mode_).toggle_shortest();
}

void Session::run(command::TryFromHere /*try*/) {
    const Debriefing* shown = debriefing();
    put_on_board(shown != nullptr ? shown->game_from_here() : std::get<Reviewing>(mode_).game_from_here(),
                 How::afresh);
}

std::optional<Par> Session::par() const {
    if (!puzzle_->has_par() || !advisor_ || !advisor_->par() || !advisor_->par()->solved())
        return std::nullopt;
    Par par{advisor_->par()->length, advisor_->par()->optimal};
    if (game()->is_won()) par.length = std::min(par.length, game()->length());
    const Summary* earlier = environment_.store.summary(puzzle_->info().id, level_kind(game()->start_text()));
    if (earlier != nullptr) par.length = std::min(par.length, earlier->shortest_win);
    return par;
}

/// Par may come after the win, and a review may prove what a second could not.
void Session::store_par() {
    const auto improve = [this](const std::string& result_id, Par par) {
        const Result* result = environment_.store.contents().result_with_id(result_id);
        if (result != nullptr && par.improves_on(result->par))
            environment_.store.apply({change::SetPar{result_id, par}});
    };
    if (const std::optional<Par> known = par()) improve(kept_->result_id(), *known);
    const auto* reviewing = std::get_if<Reviewing>(&mode_);
    if (const Review* review = reviewing != nullptr ? reviewing->review() : nullptr;
        review != nullptr && review->par())
        improve(reviewed_result_, {*review->par(), review->positions.front().proven});
}

void Session::show_past_game(const Loader::PastGame& fetched) {
    const SavedGame& past = fetched.game;
    try {
        if (fetched.replay) {
            enter(Watching{environment_, puzzle_, past, *fetched.replay});
        } else if (puzzle_->has_par()) {
            enter(Reviewing{environment_, puzzle_, past, options()});
        } else {
            enter(Debriefing{environment_, puzzle_, past, options()});
        }
    } catch (const Error& error) {
        notices_.emplace_back(notice::Failed{Work::replay, error.what()});
        return;
    }
    if (fetched.replay) watching()->toggle_playing();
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
        kept_->play(work_out_step(*puzzle_, game()->state(), watched.plan().moves(step, step + 1)),
                    Game::Mover::player);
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
        put_on_board(game_from_board(puzzle_, puzzle_->finish_edit(std::get<Editing>(mode_).board())),
                     How::afresh);
    } catch (const Error& error) {
        notices_.emplace_back(notice::Failed{Work::play_edited, error.what()});
    }
}

void Session::run(command::SolveEdited /*solve*/) {
    run(command::PlayEdited{});
    if (allows(command::Solve{})) run(command::Solve{});
}

void Session::run(command::RestoreDraft /*restore*/) {
    auto& editing = std::get<Editing>(mode_);
    editing.replace(editing.last_draft());
    notices_.emplace_back(notice::Edited{});
}

void Session::run(command::Leave /*leave*/) {
    const bool was_learning = std::holds_alternative<Learning>(mode_);
    if (loader_.work() == Work::lesson) loader_.stop();
    enter(kept_ ? SessionMode{Playing{}} : SessionMode{Dealing{}});
    // The lesson may have been chosen before the first game had come.
    if (was_learning && !kept_) go_on_with_current_game();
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

} // namespace gridplay::core
