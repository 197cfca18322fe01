#include "app/ui/commands/commands.hpp"

#include "app/ui/host/presenter.hpp"

#include <cassert>

namespace gridplay::ui {

namespace {

using Id = CommandId;
namespace command = core::command;

// When a command can be used

using Condition = bool (*)(const core::Session&);

template <typename... Modes>
bool in(const core::Session& session) {
    return (std::holds_alternative<Modes>(session.mode()) || ...);
}

constexpr Condition always = [](const core::Session&) { return true; };
constexpr Condition while_playing = in<core::Playing>;
constexpr Condition while_watching = in<core::Watching, core::Reviewing>;
constexpr Condition while_reviewing = in<core::Reviewing, core::Debriefing>;
constexpr Condition away_from_game = in<core::Watching, core::Reviewing, core::Debriefing, core::Learning>;
constexpr Condition playing_or_learning = in<core::Playing, core::Learning>;
constexpr Condition while_moving = in<core::Playing, core::Editing, core::Learning>;
constexpr Condition while_editing = in<core::Editing>;
constexpr Condition playing_or_dealing = in<core::Playing, core::Dealing>;
constexpr Condition playing_or_editing = in<core::Playing, core::Editing>;
constexpr Condition unless_watching = in<core::Dealing, core::Playing, core::Editing>;
constexpr Condition unless_editing = [](const core::Session& session) { return !while_editing(session); };

/// In a lesson, the same key leads on to the next one.
bool can_begin_game(const core::Session& session) {
    return !in<core::Editing, core::Learning>(session);
}

bool has_staged_hint(const core::Session& session) {
    return session.hint() != nullptr && session.hint()->has_stages();
}

bool has_levels(const core::Session& session) {
    const core::Abilities& abilities = session.puzzle()->abilities();
    return playing_or_dealing(session) && (abilities.has_levels() || abilities.reads_packs());
}

bool has_goal(const core::Session& session) {
    return while_playing(session) && session.puzzle()->abilities().has_goal();
}

bool has_moves(const core::Session& session) {
    return while_playing(session) && session.game()->can_undo();
}

// What it does: either a session's command, which the session may refuse too, or something of the window's.

using WindowAction = void (*)(Presenter&);

template <DialogPtr (*Make)(Presenter&)>
void show(Presenter& presenter) {
    presenter.host().show(Make(presenter));
}

void show_picker(Presenter& presenter) {
    presenter.host().next_screen = Opening{};
}

void show_levels(Presenter& presenter) {
    presenter.host().show(levels_dialog(presenter, presenter.session().pack()));
}

void show_shelf(Presenter& presenter) {
    presenter.host().show(shelf_dialog(presenter.host(), &presenter));
}

void show_settings(Presenter& presenter) {
    presenter.host().show(settings_dialog(presenter.host()));
}

void show_help(Presenter& presenter) {
    presenter.host().show(help_dialog(presenter.puzzle(), keys_for_help()));
}

void show_file_menu(Presenter& presenter) {
    presenter.host().show(
        menu_dialog("File", {button_for(Id::open, presenter), button_for(Id::save, presenter),
                             button_for(Id::paste, presenter), button_for(Id::print_board, presenter),
                             button_for(Id::print_deals, presenter)}));
}

void show_more_menu(Presenter& presenter) {
    std::vector<ButtonSpec> items;
    for (const Id id :
         {Id::daily, Id::goal, Id::checkpoint, Id::return_to_checkpoint, Id::fold_panel, Id::full_screen}) {
        if (id != Id::goal || presenter.puzzle()->abilities().has_goal())
            items.push_back(button_for(id, presenter));
    }
    presenter.host().show(menu_dialog("More", std::move(items)));
}

void fold_panel(Presenter& presenter) {
    presenter.host().change(&Settings::panel_folded, !presenter.host().settings.panel_folded);
}

void toggle_full_screen(Presenter& presenter) {
    presenter.host().platform.toggle_full_screen();
}

template <int Steps>
void zoom(Presenter& presenter) {
    presenter.viewport().zoom(Steps);
}

void show_whole_board(Presenter& presenter) {
    presenter.viewport().show_whole();
}

template <Direction Way>
void pan(Presenter& presenter) {
    presenter.viewport().pan(Way);
}

void copy(Presenter& presenter, std::string_view text, std::string_view what) {
    presenter.host().platform.set_clipboard(std::string{text});
    const std::string message = concat("Copied ", what, '.');
    presenter.perform(command::NoteExport{});
    presenter.say({message});
}

void copy_board(Presenter& presenter) {
    copy(presenter, presenter.puzzle()->format(presenter.session().shown_board()), "the board");
}

void copy_start(Presenter& presenter) {
    copy(presenter, presenter.session().game()->start_text(), "the starting board");
}

void copy_as_typed(Presenter& presenter, const core::State& start, std::string_view moves) {
    const core::OptionTexts notation = presenter.session().options().preferences();
    copy(presenter, presenter.puzzle()->write_typed_moves(start, std::string{moves}, notation), "the moves");
}

void copy_moves(Presenter& presenter) {
    copy_as_typed(presenter, presenter.session().game()->start(), presenter.session().game()->moves());
}

void copy_watched_moves(Presenter& presenter) {
    const core::Plan& plan = presenter.watching()->plan();
    copy_as_typed(presenter, plan.start(), plan.moves(0, plan.size()));
}

void show_copy_menu(Presenter& presenter) {
    std::vector<ButtonSpec> items{button_for(Id::copy_board, presenter),
                                  button_for(Id::copy_start, presenter),
                                  button_for(Id::copy_moves, presenter)};
    presenter.host().show(menu_dialog("Copy", std::move(items)));
}

void paste(Presenter& presenter) {
    presenter.perform(command::Paste{presenter.host().platform.clipboard()});
}

void play_or_pause(Presenter& presenter) {
    presenter.watching()->toggle_playing();
}

struct Entry {
    Id id;
    std::string_view label;
    std::string_view shortcut;
    Condition enabled;
    std::variant<core::Command, WindowAction> action;
    std::string_view help{}; ///< Empty if Help has its shortcut under another entry.
};

/// Of the entries that share a shortcut, the first that can be used gets it.
const std::vector<Entry>& entries() {
    static const std::vector<Entry> table{
        {Id::next_game, "New game", "Ctrl+N", can_begin_game, command::NextGame{}, "New game"},
        {Id::restart, "Restart", "Ctrl+R", while_playing, command::Restart{}, "Restart"},
        {Id::undo, "Undo", "Ctrl+Z", while_moving, command::Undo{}, "Undo"},
        {Id::redo, "Redo", "Ctrl+Y", while_playing, command::Redo{}, "Redo"},
        {Id::redo, "Redo", "Ctrl+Shift+Z", while_playing, command::Redo{}},
        {Id::hint, "Hint", "F2", playing_or_learning, command::Hint{}, "Hint; again for more"},
        {Id::learn, "Learn", "F8", unless_editing, show<learn_dialog>, "Rules and lessons"},
        {Id::solve, "Solve", "F3", while_playing, command::Solve{}, "Solve"},
        {Id::options, "Options", "F4", always, show<options_dialog>, "Size and options"},
        {Id::records, "Records", "F5", always, show<records_dialog>, "Records"},
        {Id::shelf, "Games", "F6", always, show_shelf, "Unfinished games"},
        {Id::review, "Review", "F7", while_playing, command::Review{}, "Review a won game"},
        {Id::go_back, "Go back", "Ctrl+B", playing_or_dealing, command::GoBack{}, "Back to the last game"},
        {Id::edit, "Edit", "Ctrl+E", while_playing, command::Edit{}, "Edit the board"},
        {Id::levels, "Levels", "Ctrl+L", has_levels, show_levels, "Levels"},
        {Id::next_level, "Next level", "Ctrl+→", while_playing, command::StepLevel{1}, "Next level"},
        {Id::previous_level, "Previous level", "Ctrl+←", while_playing, command::StepLevel{-1},
         "Previous level"},
        {Id::daily, "Daily boards", "Ctrl+D", playing_or_dealing, show<daily_dialog>, "Daily boards"},
        {Id::checkpoint, "Set or clear a checkpoint", "Ctrl+K", while_playing, command::ToggleCheckpoint{},
         "Set or clear a checkpoint"},
        {Id::return_to_checkpoint, "Back to the checkpoint", "Ctrl+J", while_playing,
         command::ReturnToCheckpoint{}, "Back to the checkpoint"},
        {Id::more_menu, "More", "", playing_or_dealing, show_more_menu},
        {Id::fold_panel, "Fold the panel", "F9", always, fold_panel, "Fold the panel away"},
        {Id::full_screen, "Full screen", "F11", always, toggle_full_screen, "Full screen"},
        {Id::zoom_in, "Zoom in", "Ctrl++", always, zoom<1>, "Zoom in (or Ctrl+wheel)"},
        {Id::zoom_out, "Zoom out", "Ctrl+-", always, zoom<-1>, "Zoom out"},
        {Id::zoom_whole, "Whole board", "Ctrl+0", always, show_whole_board, "Show the whole board"},
        {Id::pan_up, "Pan up", "Alt+↑", always, pan<Direction::up>, "Pan up (or wheel)"},
        {Id::pan_down, "Pan down", "Alt+↓", always, pan<Direction::down>, "Pan down"},
        {Id::pan_left, "Pan left", "Alt+←", always, pan<Direction::left>, "Pan left (or Shift+wheel)"},
        {Id::pan_right, "Pan right", "Alt+→", always, pan<Direction::right>, "Pan right"},
        {Id::goal, "Goal", "Ctrl+G", has_goal, show<goal_dialog>, "Show the goal"},
        {Id::settings, "Settings", "Ctrl+,", always, show_settings, "Settings"},
        {Id::copy_menu, "Copy", "", while_playing, show_copy_menu},
        {Id::copy_board, "The board as it is", "Ctrl+C", while_moving, copy_board, "Copy the board"},
        {Id::copy_start, "The starting board", "", while_playing, copy_start},
        {Id::copy_moves, "The moves so far", "Ctrl+Shift+C", has_moves, copy_moves, "Copy the moves"},
        {Id::paste, "Paste", "Ctrl+V", unless_watching, paste, "Paste a board or moves"},
        {Id::file_menu, "File", "", playing_or_dealing, show_file_menu},
        {Id::save, "Save…", "Ctrl+S", while_playing, show<save_dialog>, "Save"},
        {Id::open, "Open…", "Ctrl+O", playing_or_dealing, show<open_dialog>, "Open"},
        {Id::print_board, "Print this board…", "Ctrl+P", while_playing, show<print_board_dialog>,
         "Print to a PDF"},
        {Id::print_deals, "Print new boards…", "", while_playing, show<print_deals_dialog>},
        {Id::help, "Help", "F1", always, show_help, "Help"},

        {Id::take_over, "Take over from here", "Enter", while_watching, command::TakeOver{}},
        {Id::play_or_pause, "Play or pause", "F3", while_watching, play_or_pause},
        {Id::copy_watched_moves, "Copy the moves", "Ctrl+C", while_watching, copy_watched_moves},
        {Id::next_mistake, "Next mistake", "PgDn", while_reviewing, command::SeekMistake{1}},
        {Id::next_mistake, "Next mistake", "F7", while_reviewing, command::SeekMistake{1}},
        {Id::try_from_here, "Try again from here", "Enter", while_reviewing, command::TryFromHere{}},
        {Id::compare, "Shortest solution", "F2", while_reviewing, command::Compare{}},
        {Id::play_edited, "Play this board", "Ctrl+E", while_editing, command::PlayEdited{}},
        {Id::solve_edited, "Solve", "F3", while_editing, command::SolveEdited{}},
        {Id::restore_draft, "Last draft", "", while_editing, command::RestoreDraft{}},

        {Id::leave_watching, "Back to the game", "Esc", away_from_game, command::Leave{}},
        {Id::close_hint, "Close", "Esc", has_staged_hint, command::CloseHint{}},
        {Id::stop_work, "Stop", "Esc", always, command::StopWork{}, "Stop, close or go back"},
        {Id::leave_editing, "Cancel", "Esc", while_editing, command::Leave{}},
        {Id::all_puzzles, "All puzzles", "Esc", always, show_picker}};
    return table;
}

const Entry& entry_for(Id id) {
    const auto found =
        std::find_if(entries().begin(), entries().end(), [id](const Entry& entry) { return entry.id == id; });
    assert(found != entries().end());
    return *found;
}

bool can_use(const Entry& entry, const core::Session& session) {
    const auto* for_session = std::get_if<core::Command>(&entry.action);
    return entry.enabled(session) && (for_session == nullptr || session.allows(*for_session));
}

std::function<void()> action_of(const Entry& entry, Presenter& presenter) {
    return [&entry, &presenter] {
        // A menu can outlast the mode that it was opened in.
        if (!can_use(entry, presenter.session())) return;
        if (const auto* for_session = std::get_if<core::Command>(&entry.action))
            return presenter.perform(*for_session);
        std::get<WindowAction>(entry.action)(presenter);
    };
}

} // namespace

ButtonSpec button_for(CommandId id) {
    const Entry& entry = entry_for(id);
    return {.label = std::string{entry.label}, .activate = {}, .shortcut = std::string{entry.shortcut}};
}

ButtonSpec button_for(CommandId id, Presenter& presenter) {
    ButtonSpec spec = button_for(id);
    spec.activate = action_of(entry_for(id), presenter);
    spec.enabled = can_use(entry_for(id), presenter.session());
    return spec;
}

void add_shortcuts(Frame& frame, Presenter& presenter) {
    for (const Entry& entry : entries()) {
        if (!entry.shortcut.empty() && can_use(entry, presenter.session()))
            frame.shortcut(std::string{entry.shortcut}, action_of(entry, presenter));
    }
}

std::vector<KeyGroup> keys_for_help() {
    KeyGroup everywhere{"Keys", {}};
    for (const Entry& entry : entries()) {
        if (!entry.help.empty()) everywhere.keys.emplace_back(entry.shortcut, entry.help);
    }
    // These belong to the window and to the player bar, and are no commands.
    everywhere.keys.insert(
        everywhere.keys.end(),
        {{"Space", "After a win, the next game"}, {"Tab", "Go to the next button"}, {"Ctrl+Q", "Quit"}});
    const KeyGroup player_bar{"Watching a solution, or reviewing",
                              {{"Space", "Play or pause"},
                               {"Enter", "Take over from here"},
                               {"← →", "Step"},
                               {"↑ ↓", "Speed"},
                               {"Home, End", "First and last move"},
                               {"PgUp, PgDn", "Other solutions, or mistakes"}}};
    return {everywhere, player_bar};
}

} // namespace gridplay::ui
