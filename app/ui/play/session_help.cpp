// Hints, watching and editing.

#include "app/ui/play/session.hpp"
#include "core/game/sources.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

using Kind = Advisor::Advice::Kind;

/// The rest of a plan, less the first of each move that the player has now made.
std::string without(const core::Plan& plan, std::size_t from, const core::Plan& made,
                    const core::Puzzle& puzzle) {
    std::vector<std::string_view> to_drop;
    for (std::size_t step = 0; step < made.size(); ++step) to_drop.push_back(made.moves(step, step + 1));
    std::string rest;
    for (std::size_t step = from; step < plan.size(); ++step) {
        const std::string_view move = plan.moves(step, step + 1);
        if (const auto dropped = std::find(to_drop.begin(), to_drop.end(), move); dropped != to_drop.end()) {
            to_drop.erase(dropped);
        } else {
            puzzle.append_move(rest, move);
        }
    }
    return rest;
}

bool wins(const core::Puzzle& puzzle, const core::State& board, std::string_view moves) {
    try {
        return puzzle.is_won(puzzle.apply(board, moves).state);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void Session::note_export() {
    if (!puzzle_->info().has_secrets) return;
    game_->note_help();
    unsaved_ = true;
}

bool Session::can_solve() const {
    return game_ && !game_->is_over() && puzzle_->abilities().solves();
}

bool Session::can_hint() const {
    return can_solve() || (game_ && !game_->is_over() && puzzle_->abilities().has_own_hints());
}

void Session::hint() {
    if (hint_ && !hint_->moves.empty()) play(std::string{hint_->moves});
    if (can_hint()) ask(Kind::hint);
}

void Session::solve() {
    ask(Kind::solution);
}

void Session::ask(Kind wanted) {
    say("");
    advisor_->ask(wanted, game_->state(), options());
    take_advice();
}

void Session::take_advice() {
    std::optional<Advisor::Advice> advice = advisor_->take_advice();
    if (!advice) return;
    if (advice->kind == Kind::refusal) return say(advice->text.sentence, true);

    const bool loses_rank = !game_->why_unranked() && !game_->is_finished();
    game_->note_help();
    unsaved_ = true;
    if (advice->kind == Kind::hint) {
        say(concat(core::as_sentence("Hint: " + advice->text.sentence),
                   loses_rank ? " This game will not count towards your records." : ""));
        hint_ = std::move(advice->text);
        return;
    }
    leave_mode();
    game_->pause(host_.now);
    playback_.emplace(host_, puzzle_, game_->state(), advice->text.moves, advice->optimal, options());
}

void Session::replay(const core::SavedGame& past) {
    Playback playback{host_, puzzle_, past};
    leave_mode();
    if (game_) game_->pause(host_.now);
    playback_ = std::move(playback);
    playback_->toggle_playing();
}

void Session::take_over() {
    const Playback watched = std::move(*playback_);
    leave_mode();
    if (watched.place() == 0) return;
    // All but the last go in without sound or show.
    for (std::size_t step = 0; step + 1 < watched.place(); ++step)
        game_->play(watched.plan().moves(step, step + 1), host_.now);
    play(watched.plan().moves(watched.place() - 1, watched.place()));
    if (!game_->is_won()) animation_.stop();
}

/// A move of the player's own takes over. The solution stays on show for as long as the rest of it still
/// wins.
void Session::play_along(const std::string& moves) {
    const core::Plan& plan = playback_->plan();
    const std::string rest =
        without(plan, playback_->place(), {puzzle_, playback_->board(), moves}, *puzzle_);
    const bool optimal =
        playback_->is_shortest() && rest.size() < plan.moves(playback_->place(), plan.size()).size();
    const std::size_t speed = playback_->speed();
    const core::UiState gesture = std::exchange(ui_, puzzle_->new_ui());
    take_over();
    ui_ = gesture;
    play(moves);
    if (game_->is_over() || !wins(*puzzle_, game_->state(), rest)) return;
    playback_.emplace(host_, puzzle_, game_->state(), rest, optimal, options());
    playback_->carry_on(animation_, speed);
    host_.refocus = false;
}

void Session::edit() {
    // From its text, so that what the moves so far have counted is left behind.
    const core::State board = puzzle_->parse(puzzle_->format(game_->state()));
    leave_mode();
    game_->pause(host_.now);
    editor_.emplace(host_, puzzle_, board, options());
}

void Session::play_edited() {
    try {
        begin(core::game_from_board(puzzle_, editor_->board()));
    } catch (const Error& error) {
        say(core::as_sentence(error.what()), true);
    }
}

void Session::leave_mode() {
    playback_.reset();
    editor_.reset();
    hint_.reset();
    animation_.stop();
    if (advisor_) advisor_->forget_question();
    cancel_gesture();
    say("");
    host_.refocus = true;
}

std::optional<core::Progress> Session::progress() const {
    const auto titled = [](core::Progress progress, const char* usual) {
        if (progress.what.empty()) progress.what = usual;
        return progress;
    };
    if (is_dealing()) return titled(dealing_.progress(), "Dealing");
    if (const auto progress = advisor_ ? advisor_->progress() : std::nullopt)
        return titled(*progress, "Solving");
    return std::nullopt;
}

void Session::stop_work() {
    if (is_dealing()) {
        dealing_ = {};
    } else {
        advisor_->stop();
    }
    say("Stopped.");
}

} // namespace gridplay::ui
