#include "app/ui/play/transfer.hpp"

#include "app/ui/dialogs/dialogs.hpp"
#include "core/game/sources.hpp"
#include "core/text/wording.hpp"

#include <gridplay/board_text.hpp>

namespace gridplay::ui {

namespace {

void copy(Session& session, std::string_view text, std::string_view what) {
    session.host().platform.set_clipboard(std::string{text});
    session.note_export();
    session.say(concat("Copied ", what, '.'));
}

void open_save(Session& session, std::string_view json) {
    core::Game game = core::game_from_save(session.host().catalog, json);
    if (game.puzzle() == session.puzzle()) return session.begin(std::move(game));
    session.host().next_screen = Opening{game.puzzle(), game};
}

void paste_text(Session& session, const std::string& text) {
    if (trim(text).empty()) throw Error("the clipboard has no text");
    if (text.size() > core::largest_file)
        throw Error(concat("it is too large: the limit is ", core::largest_file >> 20U, " MiB"));
    if (core::looks_like_saved_game(text)) return open_save(session, text);

    const core::PuzzlePtr& puzzle = session.puzzle();
    core::State board;
    try {
        board = puzzle->parse(core::Pack{"", core::read_boards(*puzzle, text)}.level(1).board);
    } catch (const Error& not_a_board) {
        if (!session.game() || session.editor()) throw;
        try {
            return session.play_pasted(tidy_text(text));
        } catch (const Error& not_moves) {
            // One legal move shows which of the two was meant.
            if (!std::string_view{not_moves.what()}.starts_with("move 1,")) throw;
            throw Error(concat("as a board, ", not_a_board.what(), ". As moves, ", not_moves.what()));
        }
    }
    core::Game game = core::game_from_board(puzzle, board);
    if (session.editor()) return session.editor()->replace(board);
    session.begin(std::move(game));
}

void open_file(Session& session, const core::Path& file) {
    const std::string text = core::read_text_file(file);
    try {
        if (core::looks_like_saved_game(text)) return open_save(session, text);
        core::Pack pack{file, core::read_boards(*session.puzzle(), text)};
        if (pack.levels.size() > 1) return session.host().show(levels_dialog(session, std::move(pack)));
        session.begin(core::game_from_board(
            session.puzzle(), session.puzzle()->parse(core::Pack{"", pack.levels}.level(1).board)));
    } catch (const Error& error) {
        throw Error(concat("can't open ", file.filename().string(), ": ", error.what()));
    }
}

} // namespace

void copy_board(Session& session) {
    copy(session, session.puzzle()->format(session.shown_board()), "the board");
}

void copy_moves(Session& session) {
    const std::optional<Playback>& playback = session.playback();
    copy(session, playback ? playback->plan().moves(0, playback->plan().size()) : session.game()->moves(),
         "the moves");
}

void show_copy_menu(Session& session) {
    session.host().show(menu_dialog(
        "Copy", {{"The board as it is", [&session] { copy_board(session); }, "Ctrl+C"},
                 {"The starting board",
                  [&session] { copy(session, session.game()->start_text(), "the starting board"); }},
                 {"The moves so far", [&session] { copy_moves(session); }, "Ctrl+Shift+C",
                  session.game()->can_undo()}}));
}

void paste(Session& session) {
    try {
        paste_text(session, session.host().platform.clipboard());
    } catch (const Error& error) {
        session.say(core::as_sentence(concat("can't paste: ", error.what())), true);
    }
}

void choose_file_to_save(Session& session) {
    const auto save = [&session](const core::Path& file) {
        session.note_export();
        core::write_file(file, core::to_json(session.game()->saved(session.host().now)));
        session.say(concat("Saved as ", file.string()));
    };
    session.host().show(file_chooser(
        session.host(),
        {.title = "Save the game", .use = save, .new_name = session.puzzle()->info().id + "-game.json"}));
}

void choose_file_to_open(Session& session) {
    const std::string title = session.puzzle()->abilities().reads_packs() ? "Open a game or a pack of levels"
                                                                          : "Open a game or a board";
    session.host().show(file_chooser(
        session.host(),
        {.title = title, .use = [&session](const core::Path& file) { open_file(session, file); }}));
}

void show_file_menu(Session& session) {
    session.host().show(menu_dialog(
        "File",
        {{"Open…", [&session] { choose_file_to_open(session); }, "Ctrl+O"},
         {"Save…", [&session] { choose_file_to_save(session); }, "Ctrl+S", session.game().has_value()}}));
}

} // namespace gridplay::ui
