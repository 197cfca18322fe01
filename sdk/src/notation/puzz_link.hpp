#pragma once

#include <gridplay/logic/puzzle/genre.hpp>

namespace gridplay::logic {

/// The board of a link in the text, whole or from the puzzle's name on. Nothing if the text has no link.
std::optional<Board> read_puzz_link(const Genre& genre, std::string_view text);

/// From the name on: "masyu/6/6/09300i200310".
std::string write_puzz_link(const Genre& genre, const Board& board);

} // namespace gridplay::logic
