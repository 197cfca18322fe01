#include "core/session/kept_game.hpp"

#include "core/storage/schema.hpp"

#include <ctime>

namespace gridplay::core {

namespace {

// Often enough that a plugin's fault loses under a quarter of a second of moves, and a kill under a second.
constexpr double seconds_between_saves = 0.2;
constexpr double seconds_between_clock_saves = 0.8;

notice::Won::Feat feat_of(const Result& result, const Summary* before) {
    using Feat = notice::Won::Feat;
    if (before != nullptr && before->best_time && result.seconds < *before->best_time) return Feat::best_time;
    if (result.par == Par{result.length, true}) return Feat::fewest_possible;
    if (before != nullptr && before->fewest && result.length < *before->fewest) return Feat::fewest_yet;
    return Feat::none;
}

/// A plugin's fault ends the process at once, perhaps before the store's thread has written this.
void tell_supervisor(const SavedGame& game, std::string_view replaced_revision) {
    // A win must go to the disk together with its result, or not at all.
    if (game.finished) return;
    activity_page().screen.game.set(to_json(game));
    activity_page().screen.replaced_revision.set(replaced_revision);
}

} // namespace

KeptGame::KeptGame(Environment& environment, Game game, StoredGame described)
    : environment_(environment), game_(std::move(game)), stored_revision_(described.revision),
      readings_seen_(environment.store.readings()) {
    tell_supervisor(*described.moves, "");
    if (environment.store.contents().game_at_revision(stored_revision_) == nullptr)
        environment.store.apply({change::KeepGame{std::move(described), stored_revision_}});
    save();
    // The player's own board may be another game's position, which is now in view.
    if (game_.origin().source == Origin::Source::board) expose({.practised_at = unix_microseconds()});
}

KeptGame::~KeptGame() {
    try {
        if (changed_ || game_.seconds(environment_.now) > saved_seconds_) save();
    } catch (const std::exception&) {
        // The plugin can't write the board, so the last save stands.
    }
    activity_page().screen.game.set("");
}

Transition KeptGame::play(const Step& step, Game::Mover mover, bool joins_last_step) {
    Transition transition = game_.play(step, environment_.now, mover);
    if (joins_last_step) game_.join_last_steps();
    claim_daily();
    changed_ = true;
    if (mover == Game::Mover::helper) expose({.helped_at = unix_microseconds()});
    if (game_.why_unranked() && !std::exchange(practice_noted_, true))
        expose({.practised_at = unix_microseconds()});
    return transition;
}

Transition KeptGame::undo() {
    const bool was_lost = game_.standing().status.phase == Phase::lost;
    Transition transition = game_.undo(environment_.now);
    changed_ = true;
    // Whoever undoes a loss knows what they shouldn't.
    if (was_lost) note_help();
    return transition;
}

Transition KeptGame::redo() {
    changed_ = true;
    return game_.redo(environment_.now);
}

void KeptGame::toggle_checkpoint() {
    game_.toggle_checkpoint();
    changed_ = true;
}

void KeptGame::return_to_checkpoint() {
    const bool was_lost = game_.standing().status.phase == Phase::lost;
    game_.return_to_checkpoint(environment_.now);
    changed_ = true;
    if (was_lost) note_help();
}

void KeptGame::set_clock_running(bool running) {
    if (running) return game_.resume(environment_.now);
    const bool was_running = game_.clock_runs();
    game_.pause(environment_.now);
    if (was_running) save();
}

void KeptGame::note_help() {
    changed_ = changed_ || (!game_.was_helped() && !game_.is_finished());
    game_.note_help();
    claim_daily();
    expose({.helped_at = unix_microseconds()});
}

std::string KeptGame::daily_claim_key() const {
    return concat(game_.puzzle()->info().id, "/daily/", game_.origin().name);
}

void KeptGame::claim_daily() {
    if (game_.origin().source == Origin::Source::daily &&
        environment_.store.setting(daily_claim_key()).empty())
        environment_.store.set(daily_claim_key(), game_.id());
}

void KeptGame::expose(Exposure exposure) {
    environment_.store.apply({change::Expose{game_.puzzle()->info().id, game_.start_text(), exposure}});
}

notice::Won KeptGame::record_win(const std::optional<Answer>& par) {
    const Store& store = environment_.store;
    const auto moves = std::make_shared<const SavedGame>(game_.saved(environment_.now));
    Result result = result_of(game_, std::time(nullptr));
    if (store.contents().has_result(result.id)) result = as_second_result(result, *moves);
    if (par && par->solved() && game_.puzzle()->has_par())
        result.par = {std::min(par->length, result.length), par->optimal};
    result_id_ = result.id;

    notice::Won won{};
    if (result.ranked) {
        won.feat = feat_of(result, store.summary(result.puzzle, result.kind));
    } else {
        won.unranked = game_.why_unranked().value_or(Unranked::seen_before);
    }
    save_with({change::AddResult{result, moves}});
    return won;
}

void KeptGame::update() {
    if (readings_seen_ != environment_.store.readings()) {
        readings_seen_ = environment_.store.readings();
        take_in_other_copies();
        may_be_outdated_ = true;
    }
    const double since_save = environment_.now - saved_at_;
    if (changed_ ? since_save >= seconds_between_saves
                 : game_.clock_runs() && since_save >= seconds_between_clock_saves)
        save();
}

const StoredGame* KeptGame::take_newer_copy() {
    if (!std::exchange(may_be_outdated_, false) || changed_) return nullptr;
    const Contents& stored = environment_.store.contents();
    if (stored.game_at_revision(stored_revision_) != nullptr) return nullptr;
    return stored.latest_game([this](const StoredGame& other) { return other.game_id == game_.id(); });
}

void KeptGame::take_in_other_copies() {
    const Contents& stored = environment_.store.contents();
    if (game_.origin().source == Origin::Source::daily &&
        environment_.store.setting(daily_claim_key(), game_.id()) != game_.id())
        game_.note_seen_before();
    if (const auto exposures = stored.exposures.find(game_.puzzle()->info().id);
        exposures != stored.exposures.end())
        count_against(game_, exposures->second);
    for (const StoredGame& copy : stored.games) {
        // Opening an earlier save doesn't turn a ranked game's clock back.
        const bool shares_clock = is(copy) || (copy.game_id == game_.id() && game_.has_rank_to_lose());
        if (shares_clock && !game_.is_finished()) game_.advance_clock_to(copy.seconds, environment_.now);
    }
}

void KeptGame::save_changes() {
    if (changed_) save();
}

void KeptGame::save() {
    if (changed_) return save_with({});
    saved_at_ = environment_.now;
    saved_seconds_ = game_.seconds(environment_.now);
    environment_.store.apply({change::NoteClock{stored_revision_, saved_seconds_, std::time(nullptr)}});
}

void KeptGame::save_with(std::vector<Change> changes) {
    StoredGame stored = stored_form(game_, environment_.now);
    const std::string replaced = std::exchange(stored_revision_, stored.revision);
    tell_supervisor(*stored.moves, replaced);
    changes.emplace_back(change::KeepGame{std::move(stored), replaced});
    environment_.store.apply(std::move(changes));
    saved_at_ = environment_.now;
    saved_seconds_ = game_.seconds(environment_.now);
    changed_ = false;
}

void store_interrupted_game(Store& store, const Interruption& interruption) {
    StoredGame game = described_without_plugin(interruption.puzzle, interruption.game);
    try {
        game.moves = std::make_shared<const SavedGame>(saved_game_from_json(interruption.game));
    } catch (const Error&) {
        // There was none, or it is damaged, and then the stored one stands.
        return;
    }
    if (store.contents().has_result(game.game_id)) return;
    if (store.contents().game_at_revision(game.revision) != nullptr)
        return store.apply({change::NoteClock{game.revision, game.seconds, game.played_at}});
    store.apply({change::KeepGame{std::move(game), interruption.replaced_revision}});
}

void describe_migrated_games(Environment& environment) {
    std::vector<Change> changes;
    for (const StoredGame& stored : environment.store.contents().games) {
        if (!stored.board.empty() || !stored.moves) continue;
        const PuzzlePtr puzzle = environment.catalog.find(stored.puzzle);
        if (!puzzle || puzzle->is_set_aside()) continue;
        try {
            changes.emplace_back(change::KeepGame{stored_form({puzzle, *stored.moves}, 0), stored.revision});
        } catch (const std::exception&) {
            // The player is told why when they try to resume it.
        }
    }
    if (!changes.empty()) environment.store.apply(std::move(changes));
}

} // namespace gridplay::core
