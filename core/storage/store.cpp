#include "core/storage/store.hpp"

#include "core/storage/database.hpp"

namespace gridplay::core {

Store::Store(const Path& folder) : folder_(folder), thread_(folder) {
    update();
}

const Summary* Store::summary(std::string_view puzzle, std::string_view kind) const {
    const auto found = std::find_if(summaries_.begin(), summaries_.end(), [&](const Summary& summary) {
        return summary.puzzle == puzzle && summary.kind == contest_of(kind);
    });
    return found != summaries_.end() ? &*found : nullptr;
}

std::string Store::setting(std::string_view key, std::string_view fallback) const {
    const auto found = contents_.settings.find(key);
    return found != contents_.settings.end() ? found->second : std::string{fallback};
}

void Store::apply(std::vector<Change> changes) {
    bool results_change = false;
    for (const Change& change : changes) {
        contents_.apply(change);
        results_change = results_change || changes_results(change);
    }
    if (results_change) summaries_ = summarize(contents_.results);
    ++edits_;
    thread_.push(std::move(changes));
}

void Store::set(const std::string& key, const std::string& value) {
    const auto found = contents_.settings.find(key);
    if (found == contents_.settings.end() || found->second != value) apply({change::Set{key, value}});
}

std::shared_future<SavedGame> Store::load_game(const std::string& id) {
    const StoredGame* game = contents_.game_with_id(id);
    if (game == nullptr || !game->moves) return thread_.load(StoreThread::Source::shelf, id);
    SavedGame saved = *game->moves;
    saved.seconds = game->seconds;
    std::promise<SavedGame> at_once;
    at_once.set_value(std::move(saved));
    return at_once.get_future();
}

std::shared_future<SavedGame> Store::load_result(const std::string& id) {
    return thread_.load(StoreThread::Source::results, id);
}

bool Store::update() {
    StoreThread::News news = thread_.take_news();
    const bool has_contents = news.contents.has_value();
    std::vector<Change> remembered;
    if (news.repair) {
        remembered = all_in_memory();
        warnings_.push_back(*news.repair +
                            (remembered.empty() ? "" : ". What this window knew is put back."));
    }
    if (has_contents) take_in(std::move(*news.contents));
    if (!remembered.empty()) apply(std::move(remembered));
    return has_contents;
}

std::vector<Change> Store::all_in_memory() const {
    std::vector<Change> changes;
    for (const StoredGame& game : contents_.games) {
        if (game.moves) changes.emplace_back(change::KeepGame{game});
    }
    for (const Result& result : contents_.results) changes.emplace_back(change::AddResult{result, nullptr});
    for (const auto& [key, value] : contents_.settings) changes.emplace_back(change::Set{key, value});
    return changes;
}

void Store::take_in(Contents fresh) {
    // Moves that are in memory stay there, so that going back to a game needs no disk.
    std::map<std::string_view, std::shared_ptr<const SavedGame>> known;
    for (const StoredGame& game : contents_.games) {
        if (game.moves) known[game.revision] = game.moves;
    }
    for (StoredGame& game : fresh.games) {
        if (!game.moves && known.contains(game.revision)) game.moves = known[game.revision];
    }
    contents_ = std::move(fresh);
    summaries_ = summarize(contents_.results);
    ++readings_;
}

std::string Store::trouble() const {
    const std::string cause = thread_.trouble();
    return cause.empty() ? "" : concat((folder_ / database_name).string(), ": ", cause);
}

} // namespace gridplay::core
