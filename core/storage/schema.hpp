#pragma once

#include "core/storage/contents.hpp"
#include "core/storage/sqlite.hpp"

// The database's tables, and the way to them from an earlier format.
namespace gridplay::core {

inline constexpr int database_format = 2;

bool has_table(Sqlite& sqlite, std::string_view name);

/// What can be said of a game without its plugin, which may be missing or may crash.
StoredGame described_without_plugin(const std::string& puzzle, std::string_view json);

/// 0 if it has none of our tables. Throws `MachineError` for a format that is newer than this program.
std::int64_t format_of(Sqlite& sqlite);

bool is_up_to_date(Sqlite& sqlite);

/// Makes any table that is missing, and moves an earlier format's data into them.
void bring_up_to_date(Sqlite& sqlite);

/// Adds a game as the most recently played.
void insert_game(Sqlite& sqlite, const StoredGame& game, std::string_view json);

} // namespace gridplay::core
