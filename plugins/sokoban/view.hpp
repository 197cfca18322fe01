#pragma once

#include "rules.hpp"

#include <gridplay/view.hpp>

namespace sokoban {

using View = gridplay::View<Board, Move>;

void draw(const View& view, Canvas& canvas);

} // namespace sokoban
