#pragma once

#include "line.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace loopover {

/// The next step in sorting the last line, `line`, through its corner. The line that crosses it there is the
/// feed, whose tiles but the last two are home or, if `is_feed_advanced`, one place on.
Hint<Move> sort_through_keyhole(const Board& board, Line line, bool is_feed_advanced);

} // namespace loopover
