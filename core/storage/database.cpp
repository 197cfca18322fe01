#include "core/storage/database.hpp"

namespace gridplay::core {

Database::Database(const Path& file) : sqlite_(file) {
    if (const std::int64_t found = version(); found > database_version) {
        throw MachineError(
            concat("it is from a newer gridplay (format version ", found, "), and is left untouched"));
    }
    sqlite_.run("PRAGMA quick_check(1)", {}, [](const Sqlite::Row& row) {
        if (row.text(0) != "ok") throw DamagedDatabase("it fails SQLite's integrity check");
    });
    if (version() > 0) return;
    sqlite_.transaction([this] {
        if (version() > 0) return;
        // The game comes last, so that listing results reads none of its pages.
        sqlite_.run(
            "CREATE TABLE results (id TEXT PRIMARY KEY, puzzle TEXT NOT NULL, kind TEXT NOT NULL, "
            "label TEXT NOT NULL, length INTEGER NOT NULL, seconds REAL NOT NULL, ranked INTEGER NOT NULL, "
            "helped INTEGER NOT NULL, finished_at INTEGER NOT NULL, game TEXT NOT NULL)");
        sqlite_.run("CREATE TABLE in_progress (puzzle TEXT PRIMARY KEY, game TEXT NOT NULL)");
        sqlite_.run("CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)");
        sqlite_.run(concat("PRAGMA user_version = ", database_version));
    });
}

std::int64_t Database::version() {
    std::int64_t found = 0;
    sqlite_.run("PRAGMA user_version", {}, [&](const Sqlite::Row& row) { found = row.integer(0); });
    return found;
}

std::vector<Result> Database::results() {
    std::vector<Result> results;
    sqlite_.run("SELECT id, puzzle, kind, label, length, seconds, ranked, helped, finished_at FROM results "
                "ORDER BY rowid",
                {}, [&](const Sqlite::Row& row) {
                    results.push_back({row.text(0), row.text(1), row.text(2), row.text(3), row.integer(4),
                                       row.real(5), row.integer(6) != 0, row.integer(7) != 0,
                                       row.integer(8)});
                });
    return results;
}

std::optional<std::string> Database::finished_game(std::string_view id) {
    std::optional<std::string> json;
    sqlite_.run("SELECT game FROM results WHERE id = ?", {id},
                [&](const Sqlite::Row& row) { json = row.text(0); });
    return json;
}

Database::Texts Database::texts(std::string_view sql) {
    Texts found;
    sqlite_.run(sql, {}, [&](const Sqlite::Row& row) { found[row.text(0)] = row.text(1); });
    return found;
}

Database::Texts Database::games_in_progress() {
    return texts("SELECT puzzle, game FROM in_progress");
}

Database::Texts Database::settings() {
    return texts("SELECT key, value FROM settings");
}

void Database::put_in_progress(std::string_view puzzle, std::string_view json) {
    sqlite_.run("INSERT OR REPLACE INTO in_progress (puzzle, game) VALUES (?, ?)", {puzzle, json});
}

void Database::keep_in_progress(const SavedGame& game) {
    put_in_progress(game.puzzle, to_json(game));
}

void Database::forget_in_progress(std::string_view puzzle) {
    sqlite_.run("DELETE FROM in_progress WHERE puzzle = ?", {puzzle});
}

void Database::finish(const Result& result, const SavedGame& game) {
    const std::string json = to_json(game);
    sqlite_.transaction([&] {
        // Two windows can resume one game, and each finish it in its own way.
        const bool is_second = finished_game(result.id).value_or(json) != json;
        const std::string id = is_second ? concat(result.id, '-', fingerprint(json)) : result.id;
        const bool ranked = result.ranked && !(is_second && game.origin.source == Origin::Source::random);
        sqlite_.run("INSERT OR IGNORE INTO results (id, puzzle, kind, label, length, seconds, ranked, "
                    "helped, finished_at, game) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    {id, result.puzzle, result.kind, result.label, result.length, result.seconds,
                     std::int64_t{ranked ? 1 : 0}, std::int64_t{result.helped ? 1 : 0}, result.finished_at,
                     json});
        put_in_progress(game.puzzle, json);
    });
}

void Database::set(std::string_view key, std::string_view value) {
    sqlite_.run("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", {key, value});
}

} // namespace gridplay::core
