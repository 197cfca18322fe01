#pragma once

#include "core/storage/database.hpp"
#include "core/storage/write_queue.hpp"

#include <set>

namespace gridplay::core {

/// What the window keeps between runs. It answers from memory and writes in the background, so the disk is
/// never on a frame's path. It never throws: trouble becomes a warning, and play goes on.
class Store {
public:
    explicit Store(Path folder);

    const Path& folder() const { return folder_; }

    /// Each is given once.
    std::vector<std::string> take_warnings();

    /// Oldest first.
    const std::vector<Result>& results() const { return results_; }
    const std::vector<Summary>& summaries() const { return summaries_; }
    /// Null if no game of that kind is finished.
    const Summary* summary(std::string_view puzzle, std::string_view kind) const;
    /// Takes in the results and games of other windows. It waits for the disk.
    void refresh();
    /// It waits for the disk.
    std::optional<SavedGame> finished_game(std::string_view id);

    /// One that doesn't open is copied to a file of its own, with a warning.
    std::optional<Game> game_in_progress(const PuzzlePtr& puzzle);
    /// Moves the game in progress to a file of its own, with a warning, and never calls the plugin.
    void give_up_game(const Puzzle& puzzle, std::string_view cause);
    void keep_in_progress(SavedGame game);
    void finish(const Result& result, SavedGame game);

    std::string setting(std::string_view key, std::string_view fallback = "") const;
    void set(const std::string& key, const std::string& value);

private:
    void open();
    void keep_damaged_database_aside(std::string_view cause);
    void keep_game_aside(const Puzzle& puzzle, std::string_view cause);
    std::optional<std::string> json_in_progress(const std::string& puzzle) const;
    void write(std::string key, std::function<void(Database&)> work);
    void warn(std::string message);
    void warn_of_unsaved_work(std::string_view cause);

    Path folder_;
    std::vector<Result> results_;
    std::vector<Summary> summaries_;
    /// Those finished before this window opened, or in it: finishing one of them again is no new result.
    std::set<std::string> finished_ids_;
    Database::Texts settings_;
    Database::Texts stored_games_;
    std::map<std::string, std::shared_ptr<const SavedGame>> newer_games_;

    std::mutex warnings_mutex_;
    std::vector<std::string> warnings_;
    bool warned_of_unsaved_work_ = false;

    /// The queue's thread uses it, so any other use must drain the queue first.
    std::optional<Database> database_;
    WriteQueue queue_;
};

} // namespace gridplay::core
