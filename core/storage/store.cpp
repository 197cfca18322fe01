#include "core/storage/store.hpp"

namespace gridplay::core {

Store::Store(Path folder)
    : folder_(std::move(folder)), queue_([this](const std::string& cause) { warn_of_unsaved_work(cause); }) {
    try {
        try {
            open();
        } catch (const DamagedDatabase& error) {
            keep_damaged_database_aside(error.what());
            open();
        }
    } catch (const std::exception& error) {
        database_.reset();
        warn_of_unsaved_work(error.what());
    }
    summaries_ = summarize(results_);
}

void Store::open() {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (error) throw MachineError(error.message());
    database_.emplace(folder_ / database_name);
    results_ = database_->results();
    for (const Result& result : results_) finished_ids_.insert(result.id);
    settings_ = database_->settings();
    stored_games_ = database_->games_in_progress();
}

void Store::keep_damaged_database_aside(std::string_view cause) {
    database_.reset();
    const Path file = folder_ / database_name;
    const Path aside = unused_name(file.string() + ".damaged");
    std::error_code error;
    std::filesystem::rename(file, aside, error);
    if (error) throw MachineError(concat("it is damaged (", cause, "), and can't be moved aside"));
    std::filesystem::rename(file.string() + "-journal", aside.string() + "-journal", error);
    warn(concat("Your records were damaged (", cause, "), so new ones begin. The old file is kept as ",
                aside.string()));
}

void Store::warn(std::string message) {
    const std::scoped_lock lock{warnings_mutex_};
    warnings_.push_back(std::move(message));
}

void Store::warn_of_unsaved_work(std::string_view cause) {
    const std::scoped_lock lock{warnings_mutex_};
    if (std::exchange(warned_of_unsaved_work_, true)) return;
    warnings_.push_back(concat("You can play on, but nothing is being saved to ",
                               (folder_ / database_name).string(), ": ", cause));
}

std::vector<std::string> Store::take_warnings() {
    const std::scoped_lock lock{warnings_mutex_};
    return std::exchange(warnings_, {});
}

void Store::write(std::string key, std::function<void(Database&)> work) {
    if (database_) queue_.push(std::move(key), [this, work = std::move(work)] { work(*database_); });
}

const Summary* Store::summary(std::string_view puzzle, std::string_view kind) const {
    const auto found = std::find_if(summaries_.begin(), summaries_.end(), [&](const Summary& summary) {
        return summary.puzzle == puzzle && summary.kind == kind;
    });
    return found != summaries_.end() ? &*found : nullptr;
}

void Store::refresh() {
    if (!database_) return;
    const bool all_written = queue_.drain();
    try {
        if (all_written) {
            stored_games_ = database_->games_in_progress();
            newer_games_.clear();
        }
        std::vector<Result> stored = database_->results();
        std::set<std::string> ids;
        for (const Result& result : stored) ids.insert(result.id);
        std::copy_if(results_.begin(), results_.end(), std::back_inserter(stored),
                     [&](const Result& unsaved) { return !ids.contains(unsaved.id); });
        results_ = std::move(stored);
        summaries_ = summarize(results_);
    } catch (const MachineError& error) {
        warn_of_unsaved_work(error.what());
    }
}

std::optional<SavedGame> Store::finished_game(std::string_view id) {
    queue_.drain();
    try {
        const std::optional<std::string> json = database_ ? database_->finished_game(id) : std::nullopt;
        if (!json) throw Error("its moves were not saved");
        return saved_game_from_json(*json);
    } catch (const std::exception& error) {
        warn(concat("That game can't be replayed: ", error.what()));
        return std::nullopt;
    }
}

std::optional<std::string> Store::json_in_progress(const std::string& puzzle) const {
    if (const auto newer = newer_games_.find(puzzle); newer != newer_games_.end())
        return to_json(*newer->second);
    const auto stored = stored_games_.find(puzzle);
    return stored != stored_games_.end() ? std::optional{stored->second} : std::nullopt;
}

std::optional<Game> Store::game_in_progress(const PuzzlePtr& puzzle) {
    try {
        if (const std::optional<std::string> json = json_in_progress(puzzle->info().id))
            return Game{puzzle, saved_game_from_json(*json)};
    } catch (const std::exception& error) {
        keep_game_aside(*puzzle, error.what());
    }
    return std::nullopt;
}

void Store::keep_game_aside(const Puzzle& puzzle, std::string_view cause) {
    const std::string& id = puzzle.info().id;
    const std::optional<std::string> json = json_in_progress(id);
    if (!json) return;
    newer_games_.erase(id);
    stored_games_.erase(id);
    // Named by its contents, so that meeting the same game at each start keeps it once.
    const Path file = folder_ / concat(id, "-kept-", fingerprint(*json), ".json");
    std::error_code ignored;
    if (std::filesystem::exists(file, ignored)) return;
    // In the queue, it is on disk before any later game can take its place.
    write(file.string(), [file, json](Database&) { write_file(file, *json); });
    warn(concat("Your game of ", puzzle.info().name, " can't be resumed: ", cause, ". It is kept as ",
                file.string()));
}

void Store::give_up_game(const Puzzle& puzzle, std::string_view cause) {
    keep_game_aside(puzzle, cause);
    write("no game " + puzzle.info().id,
          [id = puzzle.info().id](Database& database) { database.forget_in_progress(id); });
}

void Store::keep_in_progress(SavedGame game) {
    const auto shared = std::make_shared<const SavedGame>(std::move(game));
    newer_games_[shared->puzzle] = shared;
    write("game " + shared->puzzle, [shared](Database& database) { database.keep_in_progress(*shared); });
}

void Store::finish(const Result& result, SavedGame game) {
    if (!finished_ids_.insert(result.id).second) return keep_in_progress(std::move(game));
    const auto shared = std::make_shared<const SavedGame>(std::move(game));
    newer_games_[shared->puzzle] = shared;
    results_.push_back(result);
    summaries_ = summarize(results_);
    write("result " + result.id, [result, shared](Database& database) { database.finish(result, *shared); });
}

std::string Store::setting(std::string_view key, std::string_view fallback) const {
    const auto found = settings_.find(key);
    return found != settings_.end() ? found->second : std::string{fallback};
}

void Store::set(const std::string& key, const std::string& value) {
    if (const auto found = settings_.find(key); found != settings_.end() && found->second == value) return;
    settings_[key] = value;
    write("setting " + key, [key, value](Database& database) { database.set(key, value); });
}

} // namespace gridplay::core
