#pragma once

#include "core/storage/results.hpp"
#include "core/storage/sqlite.hpp"

namespace gridplay::core {

inline constexpr int database_version = 1;
inline constexpr std::string_view database_name = "gridplay.db";

/// A short name for a text, to tell two apart.
inline std::string fingerprint(std::string_view text) {
    return concat(std::hash<std::string_view>{}(text) % 1'000'000'000);
}

/// The tables that keep results, games in progress and settings. Every call waits for the disk.
class Database {
public:
    using Texts = std::map<std::string, std::string, std::less<>>;

    /// Makes the tables in a new file. Throws `DamagedDatabase`, or `MachineError` for one from a newer
    /// version, and changes neither.
    explicit Database(const Path& file);

    /// Oldest first.
    std::vector<Result> results();
    std::optional<std::string> finished_game(std::string_view id);
    /// Each puzzle's saved game, as JSON.
    Texts games_in_progress();
    Texts settings();

    void keep_in_progress(const SavedGame& game);
    void forget_in_progress(std::string_view puzzle);
    /// Stores the result together with the game in progress. Doing so again changes nothing.
    void finish(const Result& result, const SavedGame& game);
    void set(std::string_view key, std::string_view value);

private:
    std::int64_t version();
    Texts texts(std::string_view sql);
    void put_in_progress(std::string_view puzzle, std::string_view json);

    Sqlite sqlite_;
};

} // namespace gridplay::core
