// The session's commands that decide which game is on the board.

#include "core/game/sources.hpp"
#include "core/overloaded.hpp"
#include "core/session/session.hpp"

namespace gridplay::core {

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
        level = levels_.level_beside(game()->origin());
    } else if (puzzle_->info().levels_first && !pack().levels.empty()) {
        level = 1;
    }
    if (level) return run(command::OpenLevel{pack(), *level});
    loader_.deal(preferences_.size(), options());
}

bool Session::has_next_level() const {
    return kept_ && (levels_.is_reading() || levels_.level_beside(game()->origin()));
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
    const StoredGame* latest = latest_unfinished(level_kind(fresh.start_text()));
    if (latest == nullptr) return put_on_board(std::move(fresh), How::afresh);
    loader_.resume_level(latest->id, std::move(fresh));
}

const StoredGame* Session::latest_unfinished(const std::string& kind) {
    if (kept_) kept_->save_changes();
    return environment_.store.contents().latest_game([&](const StoredGame& stored) {
        return stored.unfinished && stored.puzzle == puzzle_->info().id && stored.kind == kind;
    });
}

void Session::run(command::StepLevel step) {
    if (const std::optional<int> level = levels_.level_beside(game()->origin(), step.way))
        run(command::OpenLevel{pack(), *level});
}

void Session::run(command::Daily daily) {
    const StoredGame* latest = latest_unfinished(daily_kind(daily.day));
    if (latest != nullptr) return loader_.resume(latest->id);
    loader_.deal_daily(daily.day);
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
    const State board = std::holds_alternative<Playing>(mode_) ? game()->state() : nullptr;
    loader_.read_pasted(std::move(paste.bytes), board, options().preferences());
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
    if (origin.source == Origin::Source::board) advisor_->seek_grade(options());
    notices_.emplace_back(notice::Began{how, shelves_another});
    kept_->take_in_other_copies();
    levels_.follow(origin);
}

bool Session::take_arrival() {
    if (loader_.work() != Work::move) events_after_slow_move_.clear();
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
                   [this](Loader::PastGame& past) { show_past_game(past); },
                   [this](Loader::PastedGame& pasted) { run(command::Begin{std::move(pasted.game)}); },
                   [this](Loader::PastedBoard& pasted) { take_pasted_board(std::move(pasted.game)); },
                   [this](Loader::PastedMoves& pasted) { take_step(pasted.step, Work::paste, 0); },
                   [this](Loader::SlowMove& move) { take_step(move.step, Work::move, move.step_flags); },
                   [this](Exercise& exercise) {
                       enter(Learning{environment_, puzzle_, std::move(exercise)});
                   },
                   [this](Notice& notice) {
                       notices_.push_back(notice);
                       const auto* failed = std::get_if<notice::Failed>(&notice);
                       if (!kept_ && failed != nullptr && failed->work == Work::resume)
                           run(command::NextGame{});
                   }},
        *arrival);
    for (const Event& event : std::exchange(events_after_slow_move_, {})) handle(event);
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

} // namespace gridplay::core
