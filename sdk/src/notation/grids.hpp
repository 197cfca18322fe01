#pragma once

#include <gridplay/logic/puzzle/genre.hpp>

namespace gridplay::logic {

/// An ordinary grid of the puzzle's clues, or else of its givens. Nothing if no one grid can hold the puzzle.
std::optional<Board> read_plain_grid(const Genre& genre, BoardText text);

} // namespace gridplay::logic
