#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "app/cli/layout.hpp"
#include "app/cli/stored.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

using Games = std::vector<core::StoredGame>;

/// A game from format 1 has no position until it is replayed.
void describe_if_migrated(core::StoredGame& game, const core::Catalog& catalog) {
    const core::PuzzlePtr puzzle = catalog.find(game.puzzle);
    if (!game.board.empty() || !game.moves || !puzzle) return;
    try {
        const core::StoredGame described = core::stored_form({puzzle, *game.moves}, 0);
        game.label = described.label;
        game.board = described.board;
        game.length = described.length;
    } catch (const Error&) {
        // It is listed all the same, and 'play --resume' says what is wrong with it.
    }
}

std::string as_json(const Games& games) {
    Json array = Json::array();
    for (const core::StoredGame& game : games) {
        array.push_back({{"id", game.id},
                         {"puzzle", game.puzzle},
                         {"label", game.label},
                         {"board", game.board},
                         {"length", game.length},
                         {"seconds", std::round(game.seconds * 1000) / 1000},
                         {"played_at", game.played_at}});
    }
    return json_line(array);
}

std::string as_table(const Games& games) {
    if (games.empty()) return "There are no unfinished games.\n";
    std::vector<TableRow> rows{{"ID", "PUZZLE", "KIND", "LENGTH", "TIME", "PLAYED"}};
    for (const core::StoredGame& game : games) {
        rows.push_back({game.id, game.puzzle, game.label, concat(game.length), core::clock_text(game.seconds),
                        core::date_text(game.played_at)});
    }
    return table(rows);
}

void delete_game(std::string_view id, const Console& console) {
    const std::array<core::Change, 1> deletion{
        core::change::DeleteGame{unfinished_game(stored_contents(console), id).revision}};
    with_database(core::Database::Access::write, console,
                  [&](core::Database& database) { database.apply(deletion); });
}

Exit list_games(const Arguments& arguments, const Console& console) {
    arguments.allow_one_of({"delete", "json"});
    arguments.allow_one_of({"delete", "puzzle"});
    if (const std::optional<std::string> id = arguments.text("delete")) {
        delete_game(*id, console);
        return Exit::done;
    }
    const core::Catalog catalog = load_catalog(arguments, console);
    Games games = stored_contents(console).shelf();
    if (const std::optional<std::string> id = arguments.text("puzzle")) {
        std::erase_if(games, [&](const core::StoredGame& game) { return game.puzzle != *id; });
        // Games outlive their plugin, so an id is unknown only if neither has it.
        if (games.empty()) chosen_puzzle(arguments, catalog);
    }
    for (core::StoredGame& game : games) describe_if_migrated(game, catalog);
    console.out << (arguments.has("json") ? as_json(games) : as_table(games));
    return Exit::done;
}

} // namespace

Command games_command() {
    return {
        "games",
        "[-p ID] [--json] | --delete GAME",
        "List the unfinished games, newest first. 'gridplay play --resume GAME' opens one",
        {flags::puzzle, flags::json, {"delete", Flag::Takes::value, "GAME", "Delete the game with this id"}},
        0,
        list_games};
}

} // namespace gridplay::cli
