#pragma once

#include "rules.hpp"

#include <gridplay/text/move_reader.hpp>

namespace loopover {

Board read_board(BoardText text);

/// "r1R", or "c2U3" for three steps. Also "1R0" and "-3C1", as its players write the same two.
Repeated<Move> read_move(MoveReader& reader);
std::string write_move(Move move);

} // namespace loopover
