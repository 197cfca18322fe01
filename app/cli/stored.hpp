#pragma once

#include "app/cli/command.hpp"
#include "core/storage/database.hpp"

// The window's database, as the commands use it.
namespace gridplay::cli {

/// Runs `use` on the database, and names the file in any `MachineError`. Of a damaged one it gives what can
/// be read, and says what is lost.
void with_database(core::Database::Access access, const Console& console,
                   const std::function<void(core::Database&)>& use);

core::Contents stored_contents(const Console& console);

/// The unfinished game with that id, or the only one whose id starts so. Throws an `Error` otherwise.
core::StoredGame unfinished_game(const core::Contents& contents, std::string_view id);
/// The same for a result.
core::Result finished_game(const core::Contents& contents, std::string_view id);

} // namespace gridplay::cli
