#pragma once

#include <gridplay/logic/layers/controls.hpp>

namespace gridplay::logic {

/// The sides that an event draws on: by a drag from point to point, a tap, or the arrows with the pen down.
/// It keeps the stroke, the cursor and the pen in `ui`. If it `shares_taps`, one that is near no side is left
/// for another layer.
std::vector<Place> follow_pen(const Lattice& lattice, Ui& ui, const Event& event, bool shares_taps);

void draw_pen(const Lattice& lattice, const Ui& ui, Canvas& canvas);

} // namespace gridplay::logic
