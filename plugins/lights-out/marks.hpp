#pragma once

#include "lights.hpp"

#include <gridplay/text/board_text.hpp>

namespace lights_out {

/// A grid of marks as it was read.
struct MarkedLights {
    Lights lights;
    BitGrid holes;
};

/// Two states take any usual pair of marks, and more take digits. '~' is a hole.
MarkedLights read_lights(BoardText text, int states, bool may_be_canonical);
std::string write_lights(const Lights& lights, const BitGrid* holes);

} // namespace lights_out
