#pragma once

#include "../rules.hpp"

#include <functional>

namespace fifteen {

inline constexpr std::size_t most_stage_tiles = 3;

/// What one beam search is to do, within the part of the board that lies below and right of `corner`.
struct Stage {
    Cell corner{};
    std::vector<Cell> fixed{}; ///< Cells of that part that are solved, and stay so.
    std::vector<Cell> homes{}; ///< The cells to fill. With none, it solves the whole part.
    int urgency = 1;           ///< How far bringing those tiles home outweighs tidying the others.
    double power = 2;          ///< With no homes, each tile scores its distance to this power.
};

/// How many boards to keep at each depth. It is asked every few moves, with the steps that the best board's
/// tiles are from home and the nodes so far. Zero ends the search.
using BeamWidth = std::function<std::size_t(int manhattan_distance, std::uint64_t nodes)>;

struct BeamResult {
    Moves moves; ///< If it stalled or was ended, as far as it got.
    bool done = false;
    std::uint64_t nodes = 0;
};

BeamResult beam_search(const Board& board, const Stage& stage, const BeamWidth& width);

/// For each depth and each board kept there: its parent's place in the layer before, then two bits for the
/// move.
using BeamSteps = std::vector<std::vector<std::uint32_t>>;

inline Moves path_through(const BeamSteps& steps, std::size_t length, std::size_t place) {
    Moves moves(length);
    for (std::size_t depth = length; depth-- > 0; place = steps[depth][place] / 4)
        moves[depth] = directions[steps[depth][place] % 4];
    return moves;
}

} // namespace fifteen
