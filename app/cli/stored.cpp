#include "app/cli/stored.hpp"

#include "core/storage/salvage.hpp"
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

core::Database open_to_read(const core::Path& file, const Console& console) {
    try {
        core::Database database{file, core::Database::Access::read};
        database.check_integrity();
        return database;
    } catch (const core::DamagedDatabase& error) {
        core::Salvage saved = core::salvage(file);
        console.complain(concat(file.string(), " is damaged (", error.what(), "). ", saved.account,
                                " Opening the window repairs it."));
        return std::move(saved.database);
    }
}

core::Database open_to_write(const core::Path& file, const Console& console) {
    if (const std::optional<std::string> words = core::repair_database(file)) console.complain(*words);
    return {file, core::Database::Access::write};
}

} // namespace

void with_database(core::Database::Access access, const Console& console,
                   const std::function<void(core::Database&)>& use) {
    const core::Path file = core::data_folder() / core::database_name;
    const bool writes = access == core::Database::Access::write;
    try {
        core::Database database = writes ? open_to_write(file, console) : open_to_read(file, console);
        use(database);
    } catch (const core::MachineError& error) {
        throw core::MachineError(
            concat("can't ", writes ? "write " : "read ", file.string(), ": ", error.what()));
    }
}

core::Contents stored_contents(const Console& console) {
    core::Contents contents;
    with_database(core::Database::Access::read, console,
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
