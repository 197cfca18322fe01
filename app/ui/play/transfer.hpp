#pragma once

#include "app/ui/play/session.hpp"

// Boards, moves and games in and out, by the clipboard and by files.
namespace gridplay::ui {

void copy_board(Session& session);
/// The moves on show while watching, or else those played so far.
void copy_moves(Session& session);
void show_copy_menu(Session& session);

/// Takes a board, a list of moves or a saved game.
void paste(Session& session);

void choose_file_to_save(Session& session);
/// Takes a saved game, a board or a pack of levels.
void choose_file_to_open(Session& session);
void show_file_menu(Session& session);

} // namespace gridplay::ui
