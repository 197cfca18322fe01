#pragma once

#include "line.hpp"

#include <gridplay/puzzle/solving.hpp>

namespace loopover {

/// A line's first tiles, as far as they follow each other in order. It may be anywhere in the line.
struct Chain {
    int start = 0;
    int length = 0;
};

Chain chain_in(const Board& board, Line line);

/// Adds the next tile to the chain, by way of the line that crosses its line's end.
Hint<Move> feed_next_tile(const Board& board, Line line, Chain chain);

/// Slides the chain until it starts at the place `target`.
Hint<Move> slide_chain(Line line, Chain chain, int target);

} // namespace loopover
