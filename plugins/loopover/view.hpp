#pragma once

#include "input.hpp"

#include <gridplay/puzzle/view.hpp>

namespace loopover {

using View = gridplay::View<Board, Move, Ui>;

void draw(const View& view, Canvas& canvas);

} // namespace loopover
