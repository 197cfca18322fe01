#pragma once

#include "input.hpp"

#include <gridplay/puzzle/view.hpp>

namespace fifteen {

using View = gridplay::View<Board, Direction, Ui>;

void draw(const View& view, Canvas& canvas);
std::vector<Button> buttons(const View& view);

} // namespace fifteen
