#pragma once

#include "core/storage/database.hpp"
#include "tests/support/sandbox.hpp"

#include <nlohmann/json.hpp>

// What is in the `Sandbox`'s database.
namespace gridplay::test {

Path database_file();
core::Database open_database();

/// What `gridplay records --json` and `gridplay games --json` print.
nlohmann::json records();
nlohmann::json games();
/// The position of each unfinished game, newest first.
std::vector<std::string> shelved_boards();

/// Holds the database as another program would, so that nothing can read or write it.
class DatabaseLock {
public:
    DatabaseLock() { sqlite_.run("BEGIN EXCLUSIVE"); }

private:
    core::Sqlite sqlite_{database_file(), 30};
};

} // namespace gridplay::test
