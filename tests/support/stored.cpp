#include "tests/support/stored.hpp"

#include "core/system/folders.hpp"
#include "tests/support/process.hpp"

namespace gridplay::test {

Path database_file() {
    return core::data_folder() / core::database_name;
}

core::Database open_database() {
    return {database_file(), core::Database::Access::read, 30};
}

nlohmann::json records() {
    return nlohmann::json::parse(run({program, "records", "--json"}).out);
}

nlohmann::json games() {
    return nlohmann::json::parse(run({program, "games", "--json"}).out);
}

std::vector<std::string> shelved_boards() {
    std::vector<std::string> boards;
    for (const core::StoredGame& game : open_database().contents().shelf()) boards.push_back(game.board);
    return boards;
}

} // namespace gridplay::test
