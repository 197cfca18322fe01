#pragma once

#include "app/ui/host/presenter.hpp"

namespace gridplay::ui {

inline const std::string board_id = "board";

/// The board, with the puzzle's own buttons and any for zooming. Returns the card that it lies on.
Rect draw_board_card(Frame& frame, Rect area, Presenter& presenter, std::optional<Color> outline);

} // namespace gridplay::ui
