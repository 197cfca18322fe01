#pragma once

#include "rules.hpp"

#include <gridplay/puzzle/options.hpp>
#include <gridplay/text/board_text.hpp>

namespace lights_out {

/// "off", "on", or lights of the board's size and states.
Lights read_goal(std::string_view text, const Board& board);
BitGrid holes_in_goal(std::string_view text, const Board& board);

Board read_board(BoardText text, const GivenOptions& given);

/// "010/111/010" or a Flip game ID, after whichever of its rules aren't the usual ones:
/// "states=3:wrap:012/210".
std::string write_board(const Board& board);

} // namespace lights_out
