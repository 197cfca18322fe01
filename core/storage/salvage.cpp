#include "core/storage/salvage.hpp"

#include "core/storage/loose_rows.hpp"
#include "core/storage/schema.hpp"
#include "core/text/wording.hpp"

namespace gridplay::core {

namespace {

/// A loose row shows its table only by the types of its values.
struct RowShape {
    std::string_view table;
    std::string_view types;
    Noun noun;
};

const RowShape result_rows{"results", "ttttnnnnnt", {"record", "records"}};
const RowShape game_rows{"games", "-ttttttttnnnnn", {"game", "games"}};
const RowShape setting_rows{"settings", "tt", {"setting", "settings"}};
const std::array row_shapes{result_rows,
                            game_rows,
                            setting_rows,
                            RowShape{"pars", "tnn", {"par", "pars"}},
                            RowShape{"counters", "tn", {"record's second count", "records' second counts"}},
                            RowShape{"exposures", "ttnn", {"note of help", "notes of help"}}};

bool is_saved_game(std::string_view json) {
    try {
        saved_game_from_json(json);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Puts loose rows into a new database.
class Rebuilder {
public:
    explicit Rebuilder(Sqlite& sqlite) : sqlite_(sqlite) { bring_up_to_date(sqlite_); }

    void add(LooseRow row) {
        const bool lacks_only_its_moves = row.types + 't' == result_rows.types;
        if (!row.is_whole && !lacks_only_its_moves) return;
        if (!row.is_whole) {
            row.types += 't';
            row.values.emplace_back();
        }
        if (row.types == setting_rows.types && row.values[1].starts_with('{')) {
            if (is_saved_game(row.values[1])) moves_[row.values[0]] = row.values[1];
            return;
        }
        if (row.types == result_rows.types && !is_saved_game(row.values.back())) ++games_without_moves_;
        for (const RowShape& shape : row_shapes) {
            if (row.types == shape.types) insert(shape, row);
        }
    }

    /// An unfinished game is two rows, and either is enough to go on from. Call it last.
    void join_games_to_their_moves() {
        std::vector<std::pair<std::string, SavedGame>> positions;
        sqlite_.run("SELECT id, game_id, puzzle, board, seconds FROM games", {}, [&](const Sqlite::Row& row) {
            positions.emplace_back(row.text(0), SavedGame{.id = row.text(1),
                                                          .puzzle = row.text(2),
                                                          .start = row.text(3),
                                                          .seconds = row.real(4)});
        });
        for (const auto& [id, position] : positions) {
            const auto moves = moves_.extract(id);
            sqlite_.run("INSERT INTO game_moves VALUES (?, ?)",
                        {id, moves ? moves.mapped() : to_json(position)});
            if (moves) continue;
            ++games_without_moves_;
            sqlite_.run("UPDATE OR IGNORE games SET revision = ?, ranked = 0 WHERE id = ?",
                        {revision_of(position), id});
        }
        for (const auto& [id, json] : moves_) {
            const StoredGame game = described_without_plugin(saved_game_from_json(json).puzzle, json);
            if (sqlite_.integer("SELECT count(*) FROM games WHERE revision = ?", {game.revision}) == 0)
                insert_game(sqlite_, game, json);
        }
    }

    std::int64_t games_without_moves() const { return games_without_moves_; }

private:
    void insert(const RowShape& shape, const LooseRow& row) {
        std::string places;
        std::vector<Sqlite::Value> values;
        for (std::size_t column = 0; column < row.values.size(); ++column) {
            places += column == 0 ? "?" : ", ?";
            // A key that is the rowid is stored as NULL.
            values.push_back(row.types[column] == '-' ? Sqlite::Value{row.rowid} : row.values[column]);
        }
        sqlite_.run(concat("INSERT OR IGNORE INTO ", shape.table, " VALUES (", places, ')'), values);
    }

    Sqlite& sqlite_;
    std::map<std::string, std::string> moves_;
    std::int64_t games_without_moves_ = 0;
};

/// How many rows a table had. Its index has a place for each too, so one of the two is enough.
std::optional<std::int64_t> former_count(Sqlite& damaged, std::string_view table) {
    for (const char* way : {"", " NOT INDEXED"}) {
        try {
            // This also lets SQLite read a file that is cut short.
            damaged.run("PRAGMA writable_schema = ON");
            if (damaged.integer("PRAGMA page_count") == 0) break;
            if (!has_table(damaged, table)) return 0;
            return damaged.integer(concat("SELECT count(*) FROM ", table, way));
        } catch (const MachineError&) {
            // The damage is on that way.
        }
    }
    return std::nullopt;
}

std::string account_of(Sqlite& rebuilt, Sqlite damaged, std::int64_t games_without_moves) {
    const auto count_of = [&](const RowShape& shape) {
        return rebuilt.integer(concat("SELECT count(*) FROM ", shape.table));
    };
    std::vector<std::string> losses;
    bool is_all_known = true;
    for (const RowShape& shape : row_shapes) {
        const std::optional<std::int64_t> before = former_count(damaged, shape.table);
        is_all_known = is_all_known && before;
        if (before > count_of(shape)) losses.push_back(counted(*before - count_of(shape), shape.noun));
    }
    if (games_without_moves > 0)
        losses.push_back("the moves of " + counted(games_without_moves, game_rows.noun));
    if (!is_all_known) losses.emplace_back("whatever else was there, which can't be counted");
    return concat("Still readable: ", counted(count_of(result_rows), result_rows.noun), " and ",
                  counted(count_of(game_rows), game_rows.noun),
                  ". Lost: ", losses.empty() ? "nothing" : join(losses, ", "), '.');
}

std::optional<std::string> damage_in(const Path& file) {
    try {
        Database{file, Database::Access::read}.check_integrity();
        return std::nullopt;
    } catch (const DamagedDatabase& error) {
        return error.what();
    }
}

} // namespace

Salvage salvage(const Path& file) {
    const std::string bytes = read_whole_file(file);
    Sqlite sqlite;
    Rebuilder rebuilder{sqlite};
    for (LooseRow& row : loose_rows_in(bytes, static_cast<int>(game_rows.types.size())))
        rebuilder.add(std::move(row));
    rebuilder.join_games_to_their_moves();
    std::string account = account_of(sqlite, Sqlite::from_image(bytes), rebuilder.games_without_moves());
    return {Database{std::move(sqlite)}, std::move(account)};
}

std::optional<std::string> repair_database(const Path& file) {
    const FolderLock lock{file.parent_path()};
    const std::optional<std::string> damage = damage_in(file);
    if (!damage) return std::nullopt;
    Salvage saved = salvage(file);
    // A copy, so that a kill or a full disk at any point leaves the file to be repaired next time.
    const Path old_file = keep_copy(file.string() + ".damaged", read_whole_file(file));
    std::error_code has_no_journal;
    std::filesystem::rename(file.string() + "-journal", old_file.string() + "-journal", has_no_journal);
    write_file(file, saved.database.image());
    return concat("Your records were damaged (", *damage, "). ", saved.account, " The old file is kept as ",
                  old_file.string());
}

} // namespace gridplay::core
