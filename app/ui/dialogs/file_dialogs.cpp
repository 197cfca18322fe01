#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/host/presenter.hpp"
#include "app/ui/host/recent_packs.hpp"
#include "core/errors.hpp"
#include "core/game/sources.hpp"
#include "core/storage/database.hpp"

namespace gridplay::ui {

namespace {

/// The wins and games that were saved elsewhere when the disk wouldn't take them.
using SavedWork = std::vector<core::Change>;
using Opened = std::variant<core::Game, core::Pack, SavedWork>;

SavedWork read_saved_work(const core::Path& file) {
    SavedWork work = core::read_work(file);
    if (core::count_work(work).empty())
        throw Error(concat(file.filename().string(), " has no games of gridplay's"));
    return work;
}

Opened read_game_or_pack(const core::Catalog& catalog, const core::PuzzlePtr& puzzle, const core::Path& file,
                         core::Job& job) {
    if (core::is_database(file)) return read_saved_work(file);
    const std::string text = core::read_text_file(file);
    try {
        if (core::looks_like_saved_game(text)) return core::game_from_save(catalog, text, job);
        core::Pack pack{"", core::read_boards(*puzzle, text)};
        if (pack.levels.size() == 1)
            return core::game_from_board(puzzle, puzzle->parse(pack.level(1).board), file);
        pack.file = file;
        return pack;
    } catch (const Error& error) {
        throw Error(concat("can't open ", file.filename().string(), ": ", error.what()));
    }
}

void show_opened(Presenter& presenter, const Opened& opened) {
    if (const auto* game = std::get_if<core::Game>(&opened))
        return presenter.perform(core::command::Begin{*game});
    if (const auto* work = std::get_if<SavedWork>(&opened)) {
        presenter.host().store.apply(*work);
        return presenter.say(
            {"That file's wins are now in your records, and its unfinished games in Games."});
    }
    presenter.host().show(levels_dialog(presenter, std::get<core::Pack>(opened)));
}

} // namespace

DialogPtr open_dialog(Presenter& presenter) {
    const core::PuzzlePtr& puzzle = presenter.puzzle();
    const auto read = [&presenter, puzzle, catalog = presenter.host().catalog](const core::Path& file,
                                                                               core::Job& job) {
        return [&presenter, opened = read_game_or_pack(catalog, puzzle, file, job)] {
            show_opened(presenter, opened);
        };
    };
    const char* title =
        puzzle->abilities().reads_packs() ? "Open a game or a pack of levels" : "Open a game or a board";
    std::vector<std::string> extensions{".json", ".txt", ".csv", ".tsv", ".md", ".html", ".sav", ".db"};
    for (const std::string_view type : split(puzzle->info().file_types, ' '))
        extensions.push_back(concat('.', type));
    return file_chooser(presenter.host(), {.title = title,
                                           .use = read,
                                           .budget = puzzle->budget(),
                                           .extensions = std::move(extensions),
                                           .recent = recent_packs(presenter.host().store, *puzzle)});
}

DialogPtr save_dialog(Presenter& presenter) {
    const Info& info = presenter.puzzle()->info();
    core::Game game = *presenter.session().game();
    // The file will show what the board hides.
    if (info.has_secrets) game.note_help();
    const auto write = [&presenter, saved = game.saved(presenter.host().now)](const core::Path& file,
                                                                              core::Job&) {
        core::refuse_to_replace_database(file);
        core::write_file(file, core::to_json(saved));
        return [&presenter, file] {
            presenter.perform(core::command::NoteExport{});
            presenter.say({concat("Saved as ", file.string())});
        };
    };
    return file_chooser(presenter.host(), {.title = "Save the game",
                                           .use = write,
                                           .new_name = info.id + "-game.json",
                                           .extensions = {".json"}});
}

} // namespace gridplay::ui
