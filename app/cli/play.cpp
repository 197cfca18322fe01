#include "app/cli/common.hpp"
#include "app/cli/stored.hpp"
#include "app/ui/host/launch.hpp"
#include "core/game/sources.hpp"
#include "core/system/folders.hpp"
#include "core/text/decode.hpp"

namespace gridplay::cli {

namespace {

using Takes = Flag::Takes;

void require_chosen_puzzle(const Arguments& arguments, const core::Catalog& catalog,
                           const core::PuzzlePtr& puzzle) {
    if (arguments.has("puzzle") && puzzle != chosen_puzzle(arguments, catalog))
        throw Error(concat("it is a game of ", puzzle->info().name));
}

ui::Opening saved_game_opening(const Arguments& arguments, const core::Catalog& catalog,
                               const core::Path& file) {
    const std::string text = core::read_text_file(file);
    try {
        const core::Game game = core::game_from_save(catalog, text);
        require_chosen_puzzle(arguments, catalog, game.puzzle());
        return {game.puzzle(), core::command::Begin{game}};
    } catch (const Error& error) {
        throw Error(concat("can't open ", file.string(), ": ", error.what()));
    }
}

ui::Opening stored_game_opening(const Arguments& arguments, const core::Catalog& catalog, std::string_view id,
                                const Console& console) {
    ui::Opening opening;
    with_database(core::Database::Access::read, console, [&](core::Database& database) {
        const core::StoredGame stored = unfinished_game(database.contents(), id);
        try {
            opening = {core::puzzle_of_game(catalog, stored.puzzle), core::command::Resume{stored.id}};
            require_chosen_puzzle(arguments, catalog, opening.puzzle);
            // One that doesn't replay is refused here, where a script can see it.
            const core::Game replayed{opening.puzzle, database.stored_game(stored.id)};
        } catch (const Error& error) {
            throw Error(concat("can't resume ", stored.id, ": ", error.what()));
        }
    });
    return opening;
}

/// Sets the first command, if a flag picks a board.
void pick_board(const Arguments& arguments, const Console& console, ui::Opening& opening) {
    const core::PuzzlePtr& puzzle = opening.puzzle;
    const core::OptionValues options = chosen_options(arguments, *puzzle);
    const std::optional<Size> size = given_size(arguments, puzzle->info());
    const bool shapes_deal =
        std::any_of(opening.options.begin(), opening.options.end(),
                    [&](const auto& given) { return options.at(given.first).option.shapes_deal; });

    if (arguments.has("board") || arguments.text("file") == "-") {
        opening.first = core::command::Begin{core::game_from_board(
            puzzle, chosen_board(arguments, *puzzle, arguments.text("board"), console))};
    } else if (names_board_by_flag(arguments)) {
        const core::Pack pack = chosen_pack(arguments, *puzzle, console);
        if (const std::optional<int> level = given_level(arguments); level || pack.levels.size() == 1) {
            // A level that can't be played is refused before the window opens.
            core::game_from_level(puzzle, pack, level.value_or(1));
            opening.first = core::command::OpenLevel{pack, level.value_or(1)};
        } else {
            opening.pack = pack;
        }
    } else if (const std::optional<core::Day> day = given_day(arguments)) {
        if (size || shapes_deal) throw Error("a daily is played at the usual size and options");
        opening.first = core::command::Daily{*day};
    } else if (size || shapes_deal || arguments.has("seed")) {
        core::Job job{puzzle->budget()};
        opening.first = core::command::Begin{core::game_from_deal(
            puzzle, size.value_or(puzzle->info().sizes.initial), options, given_seed(arguments), job)};
    }
}

ui::Opening chosen_opening(const Arguments& arguments, const core::Catalog& catalog, const Console& console) {
    ui::Opening opening;
    const std::vector<std::string> about_a_puzzle{"puzzle", "size",  "seed",  "option", "board",
                                                  "file",   "level", "image", "daily"};
    if (const std::optional<std::string> save = arguments.text("load")) {
        opening = saved_game_opening(arguments, catalog, *save);
    } else if (const std::optional<std::string> id = arguments.text("resume")) {
        opening = stored_game_opening(arguments, catalog, *id, console);
    } else if (std::any_of(about_a_puzzle.begin(), about_a_puzzle.end(),
                           [&](const std::string& flag) { return arguments.has(flag); })) {
        opening.puzzle = chosen_puzzle(arguments, catalog);
    }
    if (opening.puzzle) {
        if (opening.puzzle->is_set_aside()) opening.puzzle->forgive_faults();
        opening.options = given_options(arguments, *opening.puzzle);
        if (!opening.first) pick_board(arguments, console, opening);
    }
    return opening;
}

Exit play(const Arguments& arguments, const Console& console) {
    arguments.allow_one_of({"load", "resume", "board", "file", "seed", "daily"});
    arguments.allow_one_of({"load", "resume", "board", "level", "seed", "daily"});
    arguments.allow_one_of({"load", "resume", "size"});
    core::activity_page().shows_backtraces = arguments.has("watch");
    ui::Launch launch{.catalog = load_catalog(arguments, console), .mute = arguments.has("mute")};
    if (arguments.has("watch")) launch.watched_folders = plugin_folders(arguments);
    launch.catalog.switch_off_faulty_parts();

    if (console.interruption != nullptr) {
        launch.interruption = *console.interruption;
        const core::PuzzlePtr puzzle = launch.catalog.find(launch.interruption.puzzle);
        if (puzzle && !puzzle->is_set_aside()) launch.opening.puzzle = puzzle;
    } else {
        launch.opening = chosen_opening(arguments, launch.catalog, console);
    }
    for (const std::string& line : launch.catalog.fault_lines()) console.complain(line);
    console.open_window(std::move(launch));
    return Exit::done;
}

} // namespace

Command play_command() {
    return {
        "play",
        "[-p ID] [FLAGS]",
        "Open the window. With no flag that picks a board, the game in progress goes on",
        {flags::puzzle,
         flags::size,
         flags::seed,
         flags::daily,
         flags::option,
         {"board", Takes::value, "TEXT", "Play this board"},
         flags::file,
         flags::level,
         {"load", Takes::value, "SAVE", "Open a saved game"},
         {"resume", Takes::value, "GAME", "Open an unfinished game; 'gridplay games' gives the ids"},
         flags::image,
         {"mute", Takes::nothing, "", "No sound"},
         {"watch", Takes::nothing, "", "Reload a plugin whenever it is rebuilt, and replay the game so far"}},
        0,
        play,
        "gridplay play -p ID --size 5 --seed 7"};
}

} // namespace gridplay::cli
