#pragma once

#include "improve.hpp"
#include "pattern_table.hpp"

namespace fifteen {

/// Beam search scored by the pattern tables, for a small board whose proof is out of reach. It is as wide as
/// `seconds` allow for about `length` moves, and has no moves unless it finds fewer than that.
Improvement improve_with_patterns(const Board& board, std::span<const PatternTable> tables,
                                  std::size_t length, double seconds, const Job& job);

} // namespace fifteen
