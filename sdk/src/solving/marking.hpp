#pragma once

#include <gridplay/logic/puzzle/genre.hpp>

namespace gridplay::logic {

/// Holds the entries against each rule by itself, and never against the solution.
std::shared_ptr<const Looks> looks_of(const Genre& genre, const Board& board);

} // namespace gridplay::logic
