#pragma once

#include "app/ui/play/session.hpp"

// The parts of the play screen round the board.
namespace gridplay::ui {

inline const std::string board_id = "board";
inline const std::string scrubber_id = "scrubber";

/// The clock, the counts and the records. It takes what it needs from the top of `area`.
void draw_figures(Frame& frame, Rect& area, Session& session, float room);

/// The buttons for whatever the player is doing, from the top of `area`.
void draw_actions(Frame& frame, Rect& area, Session& session);

/// The player bar, progress, the end of the game, or a message.
void draw_footer(Frame& frame, Rect box, Session& session);

} // namespace gridplay::ui
