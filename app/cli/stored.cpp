#include "app/cli/stored.hpp"

#include "core/system/folders.hpp"

namespace gridplay::cli {

namespace {

template <typename Game>
Game game_by_start_of_id(std::vector<Game> games, std::string_view id, std::string_view kind,
                         std::string_view lister) {
    std::erase_if(games, [id](const Game& game) { return id.empty() || !game.id.starts_with(id); });
    for (const Game& game : games) {
        if (game.id == id || games.size() == 1) return game;
    }
    if (games.empty())
        throw Error(concat("no ", kind, " game has the id ", quote(id), "; '", lister, "' lists them"));
    throw Error(concat(games.size(), " games have an id that starts with ", quote(id), "; give more of it"));
}

} // namespace

void with_database(core::Database::Access access, const std::function<void(core::Database&)>& use) {
    const core::Path file = core::data_folder() / core::database_name;
    try {
        core::Database database{file, access};
        database.check_integrity();
        use(database);
    } catch (const core::DamagedDatabase& error) {
        throw core::MachineError(concat(file.string(), " is damaged (", error.what(),
                                        "); the window will keep it aside and begin new records"));
    } catch (const core::MachineError& error) {
        const char* verb = access == core::Database::Access::read ? "read" : "write";
        throw core::MachineError(concat("can't ", verb, ' ', file.string(), ": ", error.what()));
    }
}

core::Contents stored_contents() {
    core::Contents contents;
    with_database(core::Database::Access::read,
                  [&](core::Database& database) { contents = database.contents(); });
    return contents;
}

core::StoredGame unfinished_game(const core::Contents& contents, std::string_view id) {
    return game_by_start_of_id(contents.shelf(), id, "unfinished", "gridplay games");
}

core::Result finished_game(const core::Contents& contents, std::string_view id) {
    return game_by_start_of_id(contents.results, id, "finished", "gridplay records --json");
}

} // namespace gridplay::cli
