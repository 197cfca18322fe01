#pragma once

#include "input.hpp"

#include <gridplay/puzzle/view.hpp>

namespace nonogram {

using View = gridplay::View<Board, Move, Ui>;

/// The cells, with room for the clues above and to the left.
Rect bounds(const Board& board);

void draw(const View& view, Canvas& canvas);
std::vector<Button> buttons(const View& view);

} // namespace nonogram
