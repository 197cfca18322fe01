#pragma once

#include "app/ui/kit/frame.hpp"

namespace gridplay::ui {

/// Draws a board to look at and not to play, or else why it can't be drawn.
void draw_thumbnail(Frame& frame, Rect area, const core::Puzzle& puzzle, const core::State& board,
                    const core::OptionValues& options);

} // namespace gridplay::ui
