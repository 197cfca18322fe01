#include "core/storage/schema.hpp"

#include <ctime>

namespace gridplay::core {

namespace {

struct Table {
    std::string_view name;
    std::string_view columns;
};

constexpr std::array tables{
    // A text dump leaves out SQLite's own version number, so it is in a table too.
    Table{"format", "version INTEGER NOT NULL"},
    // The game comes last, so that listing results reads none of its pages.
    Table{"results",
          "id TEXT PRIMARY KEY, puzzle TEXT NOT NULL, kind TEXT NOT NULL, label TEXT NOT NULL, "
          "length INTEGER NOT NULL, seconds REAL NOT NULL, ranked INTEGER NOT NULL, helped INTEGER NOT NULL, "
          "finished_at INTEGER NOT NULL, game TEXT NOT NULL"},
    // Apart from the results, as it can come later, and would come after the game's pages.
    Table{"pars", "id TEXT PRIMARY KEY, length INTEGER NOT NULL, proven INTEGER NOT NULL"},
    Table{"counters", "id TEXT PRIMARY KEY, value INTEGER NOT NULL"},
    Table{"games",
          "recency INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game_id TEXT NOT NULL, "
          "revision TEXT NOT NULL UNIQUE, puzzle TEXT NOT NULL, kind TEXT NOT NULL, label TEXT NOT NULL, "
          "start TEXT NOT NULL, board TEXT NOT NULL, length INTEGER NOT NULL, seconds REAL NOT NULL, "
          "ranked INTEGER NOT NULL, unfinished INTEGER NOT NULL, played_at INTEGER NOT NULL"},
    // Apart from the games, so that neither a list of them nor a running clock touches their moves.
    Table{"game_moves", "id TEXT PRIMARY KEY, game TEXT NOT NULL"},
    Table{"exposures", "puzzle TEXT NOT NULL, board TEXT NOT NULL, helped_at INTEGER NOT NULL, "
                       "practised_at INTEGER NOT NULL, PRIMARY KEY (puzzle, board)"},
    Table{"settings", "key TEXT PRIMARY KEY, value TEXT NOT NULL"}};

/// Format 1 had one game for each puzzle. Its other tables are unchanged.
void shelve_games_of_format_1(Sqlite& sqlite) {
    std::vector<std::pair<std::string, std::string>> rows;
    sqlite.run("SELECT puzzle, game FROM in_progress ORDER BY rowid", {},
               [&](const Sqlite::Row& row) { rows.emplace_back(row.text(0), row.text(1)); });
    for (const auto& [puzzle, json] : rows) insert_game(sqlite, described_without_plugin(puzzle, json), json);
    sqlite.run("DROP TABLE in_progress");
}

} // namespace

bool has_table(Sqlite& sqlite, std::string_view name) {
    return sqlite.integer("SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name = ?", {name}) > 0;
}

StoredGame described_without_plugin(const std::string& puzzle, std::string_view json) {
    StoredGame game{.puzzle = puzzle, .played_at = std::time(nullptr)};
    try {
        const SavedGame saved = saved_game_from_json(json);
        game.game_id = saved.id;
        game.revision = revision_of(saved);
        game.kind = kind_of(saved.origin, saved.start);
        game.label = label_of({}, saved.origin);
        game.start = saved.start;
        game.length = static_cast<std::int64_t>(saved.position);
        game.seconds = saved.seconds;
        game.unfinished = !saved.steps.empty() && !saved.finished;
    } catch (const Error&) {
        // Only the player may throw it away.
        game.game_id = concat("unreadable-", puzzle);
        game.revision = game.game_id;
        game.label = "Unreadable game";
        game.unfinished = true;
    }
    return game;
}

std::int64_t format_of(Sqlite& sqlite) {
    std::int64_t format = sqlite.integer("PRAGMA user_version");
    // A newer file is left alone even if its list of tables is damaged.
    if (format <= database_format && has_table(sqlite, "format"))
        format = std::max(format, sqlite.integer("SELECT max(version) FROM format"));
    if (format == 0 && has_table(sqlite, "in_progress")) format = 1;
    if (format > database_format)
        throw MachineError(
            concat("it is from a newer gridplay (format version ", format, "), and is left untouched"));
    return format;
}

bool is_up_to_date(Sqlite& sqlite) {
    return format_of(sqlite) == database_format && sqlite.integer("PRAGMA user_version") == database_format &&
           std::all_of(tables.begin(), tables.end(),
                       [&](const Table& table) { return has_table(sqlite, table.name); });
}

void bring_up_to_date(Sqlite& sqlite) {
    for (const Table& table : tables)
        sqlite.run(concat("CREATE TABLE IF NOT EXISTS ", table.name, " (", table.columns, ')'));
    sqlite.run("CREATE INDEX IF NOT EXISTS games_by_puzzle ON games (puzzle, unfinished)");
    sqlite.run("CREATE TRIGGER IF NOT EXISTS moves_go_with_their_game AFTER DELETE ON games "
               "BEGIN DELETE FROM game_moves WHERE id = old.id; END");
    if (has_table(sqlite, "in_progress")) shelve_games_of_format_1(sqlite);
    sqlite.run("DELETE FROM format");
    sqlite.run("INSERT INTO format VALUES (?)", {std::int64_t{database_format}});
    sqlite.run(concat("PRAGMA user_version = ", database_format));
}

void insert_game(Sqlite& sqlite, const StoredGame& game, std::string_view json) {
    const auto is_taken = [&](const std::string& id) {
        return sqlite.integer("SELECT count(*) FROM games WHERE id = ?", {id}) > 0;
    };
    const std::string id = game.id.empty() ? free_id(game.game_id, is_taken) : game.id;
    sqlite.run(
        "INSERT INTO games (id, game_id, revision, puzzle, kind, label, start, board, length, seconds, "
        "ranked, unfinished, played_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {id, game.game_id, game.revision, game.puzzle, game.kind, game.label, game.start, game.board,
         game.length, game.seconds, Sqlite::flag(game.ranked), Sqlite::flag(game.unfinished),
         game.played_at});
    sqlite.run("INSERT OR REPLACE INTO game_moves (id, game) VALUES (?, ?)", {id, json});
}

} // namespace gridplay::core
