#pragma once

#include "core/storage/contents.hpp"
#include "core/storage/sqlite.hpp"

namespace gridplay::core {

inline constexpr std::string_view database_name = "gridplay.db";

/// Throws an `Error` if the player has chosen the database as a file to write.
void refuse_to_replace_database(const Path& file);

/// Whether it is an SQLite file at all.
bool is_database(const Path& file);

/// The file that keeps games, results and settings. Every call waits for the disk.
class Database {
public:
    enum class Access : std::uint8_t { read, write };

    /// To write, it makes a missing file, and brings an older one up to date after keeping a copy of it. To
    /// read, it does both in memory. It throws `DamagedDatabase`, `BusyDatabase` or `MachineError`.
    Database(const Path& file, Access access, double longest_wait = 5);

    /// One that is only in memory.
    explicit Database(Sqlite in_memory = {});

    /// Its bytes as a file.
    std::string image() { return sqlite_.image(); }

    /// Reads every page, and throws `DamagedDatabase` at a fault.
    void check_integrity();

    /// Only each puzzle's current game comes with its moves.
    Contents contents();
    /// These throw an `Error` if the game is gone or can't be read.
    SavedGame stored_game(std::string_view id);
    SavedGame finished_game(std::string_view result_id);

    /// Makes all of the changes, or none.
    void apply(std::span<const Change> changes);

private:
    void read_games(Contents& contents);
    void write(const change::KeepGame& keep);
    void write(const change::NoteClock& clock);
    void write(const change::DeleteGame& deleted);
    void write(const change::AddResult& added);
    void write(const change::DeleteResult& deleted);
    void write(const change::SetPar& set);
    void write(const change::Expose& exposed);
    void write(const change::Set& set);

    Sqlite sqlite_;
};

} // namespace gridplay::core
