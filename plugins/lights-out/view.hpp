#pragma once

#include "input.hpp"

#include <gridplay/puzzle/view.hpp>

namespace lights_out {

using View = gridplay::View<Board, Cell, Ui>;

void draw(const View& view, Canvas& canvas);
std::vector<Button> buttons(const View& view);

} // namespace lights_out
