#pragma once

#include "app/ui/host/presenter.hpp"
#include "app/ui/kit/widgets.hpp"

// The controls for moves that are on show. A control can outlast its mode, so each looks that up when used.
namespace gridplay::ui {

/// Returns the track that the knob runs along.
Rect draw_player_bar(Frame& frame, Rect box, Presenter& presenter, const core::Watching& watching);
void draw_speed_stepper(Frame& frame, Rect box, Presenter& presenter, const core::Watching& watching);

} // namespace gridplay::ui
