#pragma once

#include "rules.hpp"

#include <gridplay/text/tatham.hpp>

// Simon Tatham's Flip writes a board as "WxH:MATRIX,GRID". It is our text for any custom shape.
namespace lights_out {

Board read_flip_id(const TathamId& id);
std::string write_flip_id(const Board& board);

/// Gives the board the patterns of a MATRIX.
void read_matrix(Board& board, std::string_view digits);
std::string write_matrix(const Board& board);

/// One board has one text, so patterns that spell out the cross or the wrap are written as that.
Shape plainest_shape(Size size, const Patterns& patterns);

} // namespace lights_out
