#include "core/storage/database.hpp"

#include "core/storage/schema.hpp"
#include "core/system/folders.hpp"
#include "core/text/file_kinds.hpp"

#include <set>

namespace gridplay::core {

Database::Database(Sqlite in_memory) : sqlite_(std::move(in_memory)) {
    bring_up_to_date(sqlite_);
}

Database::Database(const Path& file, Access access, double longest_wait) {
    if (access == Access::write) make_private_folder(file.parent_path());
    if (!std::filesystem::exists(file)) {
        bring_up_to_date(sqlite_);
        if (access == Access::read) return;
        // It appears whole, so a file of no bytes is always one that has lost them.
        const FolderLock lock{file.parent_path()};
        if (!std::filesystem::exists(file)) write_file(file, sqlite_.image(), Readers::owner);
    }
    sqlite_ = Sqlite{file, longest_wait};
    if (sqlite_.integer("PRAGMA page_count") == 0) throw DamagedDatabase("the file is empty");
    if (is_up_to_date(sqlite_)) return;

    if (access == Access::read) sqlite_ = sqlite_.copy_in_memory();
    sqlite_.transaction([&] {
        const std::int64_t format = format_of(sqlite_);
        if (access == Access::write && format > 0 && format < database_format)
            keep_copy(concat(file.string(), ".format-", format), sqlite_.image());
        bring_up_to_date(sqlite_);
    });
}

void Database::check_integrity() {
    if (sqlite_.text("PRAGMA quick_check(1)") != "ok")
        throw DamagedDatabase("it fails SQLite's integrity check");
}

Contents Database::contents() {
    Contents contents;
    // One view of all the tables, whatever other windows write meanwhile.
    sqlite_.run("BEGIN");
    read_games(contents);
    sqlite_.run("SELECT id, puzzle, kind, label, results.length, seconds, ranked, helped, finished_at, "
                "ifnull(pars.length, -1), proven, value IS NOT NULL, value "
                "FROM results LEFT JOIN pars USING (id) LEFT JOIN counters USING (id) ORDER BY results.rowid",
                {}, [&](const Sqlite::Row& row) {
                    contents.results.push_back({.id = row.text(0),
                                                .puzzle = row.text(1),
                                                .kind = row.text(2),
                                                .label = row.text(3),
                                                .length = row.integer(4),
                                                .seconds = row.real(5),
                                                .ranked = row.integer(6) != 0,
                                                .helped = row.integer(7) != 0,
                                                .finished_at = row.integer(8)});
                    if (row.integer(9) >= 0)
                        contents.results.back().par = {row.integer(9), row.integer(10) != 0};
                    if (row.integer(11) != 0) contents.results.back().counter = row.integer(12);
                });
    sqlite_.run("SELECT puzzle, board, helped_at, practised_at FROM exposures", {},
                [&](const Sqlite::Row& row) {
                    contents.exposures[row.text(0)][row.text(1)] = {.helped_at = row.integer(2),
                                                                    .practised_at = row.integer(3)};
                });
    sqlite_.run("SELECT key, value FROM settings", {},
                [&](const Sqlite::Row& row) { contents.settings[row.text(0)] = row.text(1); });
    sqlite_.run("COMMIT");
    return contents;
}

void Database::read_games(Contents& contents) {
    sqlite_.run("SELECT id, game_id, revision, puzzle, kind, label, start, board, length, seconds, ranked, "
                "unfinished, played_at FROM games ORDER BY recency",
                {}, [&](const Sqlite::Row& row) {
                    contents.games.push_back({.id = row.text(0),
                                              .game_id = row.text(1),
                                              .revision = row.text(2),
                                              .puzzle = row.text(3),
                                              .kind = row.text(4),
                                              .label = row.text(5),
                                              .start = row.text(6),
                                              .board = row.text(7),
                                              .length = row.integer(8),
                                              .seconds = row.real(9),
                                              .ranked = row.integer(10) != 0,
                                              .unfinished = row.integer(11) != 0,
                                              .played_at = row.integer(12)});
                });
    std::set<std::string> puzzles;
    for (std::size_t index = contents.games.size(); index-- > 0;) {
        StoredGame& game = contents.games[index];
        const bool is_current = puzzles.insert(game.puzzle).second;
        if (!is_current) continue;
        try {
            game.moves = std::make_shared<const SavedGame>(stored_game(game.id));
        } catch (const Error&) {
            // The player is told why when they try to resume it.
        }
    }
}

SavedGame Database::stored_game(std::string_view id) {
    std::optional<SavedGame> game;
    sqlite_.run("SELECT game, seconds FROM games JOIN game_moves USING (id) WHERE id = ?", {id},
                [&](const Sqlite::Row& row) {
                    game = saved_game_from_json(row.text(0));
                    game->seconds = row.real(1);
                });
    if (!game) throw Error("it has been finished or deleted");
    return *game;
}

SavedGame Database::finished_game(std::string_view result_id) {
    const std::optional<std::string> json =
        sqlite_.text("SELECT game FROM results WHERE id = ?", {result_id});
    if (json.value_or("").empty()) throw Error("its moves were not saved");
    return saved_game_from_json(*json);
}

void Database::apply(std::span<const Change> changes) {
    sqlite_.transaction([&] {
        for (const Change& change : changes) std::visit([this](const auto& one) { write(one); }, change);
    });
}

void Database::write(const change::KeepGame& keep) {
    const auto id_at = [this](std::string_view revision) {
        return sqlite_.text("SELECT id FROM games WHERE revision = ?", {revision});
    };
    StoredGame game = keep.game;
    game.id = id_at(keep.replaces).value_or(id_at(game.revision).value_or(""));
    sqlite_.run("DELETE FROM games WHERE revision IN (?, ?) OR (puzzle = ? AND unfinished = 0)",
                {keep.replaces, game.revision, game.puzzle});
    insert_game(sqlite_, game, to_json(*game.moves));
}

void Database::write(const change::NoteClock& clock) {
    sqlite_.run("DELETE FROM games WHERE revision != ?1 AND unfinished = 0 "
                "AND puzzle = (SELECT puzzle FROM games WHERE revision = ?1)",
                {clock.revision});
    sqlite_.run("UPDATE games SET seconds = max(seconds, ?), played_at = ?, "
                "recency = (SELECT max(recency) + 1 FROM games) WHERE revision = ?",
                {clock.seconds, clock.played_at, clock.revision});
}

void Database::write(const change::DeleteGame& deleted) {
    sqlite_.run("DELETE FROM games WHERE revision = ?", {deleted.revision});
}

void Database::write(const change::AddResult& added) {
    const std::string json = added.moves ? to_json(*added.moves) : "";
    // Two windows can resume one game, and each finish it in its own way before hearing of the other.
    const bool is_second =
        added.moves && sqlite_.integer("SELECT count(*) FROM results WHERE id = ? AND game NOT IN (?, '')",
                                       {added.result.id, json}) > 0;
    const Result result = is_second ? as_second_result(added.result, *added.moves) : added.result;
    sqlite_.run("INSERT OR IGNORE INTO results (id, puzzle, kind, label, length, seconds, ranked, helped, "
                "finished_at, game) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {result.id, result.puzzle, result.kind, result.label, result.length, result.seconds,
                 Sqlite::flag(result.ranked), Sqlite::flag(result.helped), result.finished_at, json});
    if (result.par) write(change::SetPar{result.id, *result.par});
    if (result.counter)
        sqlite_.run("INSERT OR IGNORE INTO counters VALUES (?, ?)", {result.id, *result.counter});
}

void Database::write(const change::DeleteResult& deleted) {
    sqlite_.run("DELETE FROM results WHERE id = ?", {deleted.id});
    sqlite_.run("DELETE FROM counters WHERE id = ?", {deleted.id});
    sqlite_.run("DELETE FROM pars WHERE id = ?", {deleted.id});
}

void Database::write(const change::SetPar& set) {
    sqlite_.run("INSERT OR REPLACE INTO pars VALUES (?, ?, ?)",
                {set.result_id, set.par.length, Sqlite::flag(set.par.proven)});
}

void Database::write(const change::Expose& exposed) {
    sqlite_.run("INSERT INTO exposures VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE "
                "SET helped_at = max(helped_at, ?3), practised_at = max(practised_at, ?4)",
                {exposed.puzzle, exposed.board, exposed.exposure.helped_at, exposed.exposure.practised_at});
}

void Database::write(const change::Set& set) {
    sqlite_.run("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", {set.key, set.value});
}

bool is_database(const Path& file) {
    std::string start;
    read_some(open_for_reading(file).number(), start);
    return kind_of_file(start).name.starts_with("SQLite");
}

void refuse_to_replace_database(const Path& file) {
    std::error_code missing;
    if (std::filesystem::equivalent(file, data_folder() / database_name, missing))
        throw Error("that file holds all your games and records; choose another name");
}

} // namespace gridplay::core
