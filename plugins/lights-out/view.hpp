#pragma once

#include "rules.hpp"

#include <gridplay/view.hpp>

namespace lights_out {

using View = gridplay::View<Board, Cell>;

void draw(const View& view, Canvas& canvas);

std::optional<Board> edit(const Board& board, Cursor& cursor, const Event& event);
std::vector<Button> buttons(const View& view);

} // namespace lights_out
