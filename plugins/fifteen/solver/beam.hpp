#pragma once

#include "../rules.hpp"

namespace fifteen {

inline constexpr int most_beam_cells = 64;

struct BeamResult {
    std::optional<Moves> moves{};
    std::uint64_t nodes = 0;
};

/// Keeps the `width` most orderly boards at each depth. It can stall, so it ends at `shorter_than` moves.
BeamResult beam_search(const Board& board, std::size_t width, std::size_t shorter_than, const Job& job);

} // namespace fifteen
