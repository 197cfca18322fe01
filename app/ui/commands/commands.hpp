#pragma once

#include "app/ui/dialogs/dialogs.hpp"

// Everything that a player can ask for on a puzzle's screen. One table feeds the buttons, the keys and Help.
namespace gridplay::ui {

enum class CommandId : std::uint8_t {
    stop_work,
    leave_watching,
    leave_editing,
    all_puzzles,
    next_game,
    restart,
    undo,
    redo,
    go_back,
    hint,
    close_hint,
    learn,
    solve,
    options,
    records,
    shelf,
    edit,
    daily,
    next_level,
    previous_level,
    checkpoint,
    return_to_checkpoint,
    more_menu,
    fold_panel,
    full_screen,
    zoom_in,
    zoom_out,
    zoom_whole,
    pan_up,
    pan_down,
    pan_left,
    pan_right,
    levels,
    goal,
    settings,
    copy_menu,
    copy_board,
    copy_start,
    copy_moves,
    copy_watched_moves,
    paste,
    file_menu,
    save,
    print_board,
    print_deals,
    open,
    help,
    play_or_pause,
    take_over,
    review,
    next_mistake,
    try_from_here,
    compare,
    play_edited,
    solve_edited,
    restore_draft,
};

/// A command's label and shortcut, with nothing to do yet. This is for a screen that has no session.
ButtonSpec button_for(CommandId id);
/// Ready to be drawn, and enabled if the command can be used now.
ButtonSpec button_for(CommandId id, Presenter& presenter);

/// Declares the shortcut of each command that can be used now, whether or not it has a button.
void add_shortcuts(Frame& frame, Presenter& presenter);

std::vector<KeyGroup> keys_for_help();

} // namespace gridplay::ui
