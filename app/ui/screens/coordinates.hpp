#pragma once

#include "app/ui/kit/frame.hpp"

namespace gridplay::ui {

/// Numbers the rows and columns along a board's card, if the words name any. Those that they name stand out.
void draw_coordinates(Frame& frame, Rect card, core::Transform place, Size size, std::string_view words);

} // namespace gridplay::ui
