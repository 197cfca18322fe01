#pragma once

#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

/// That of the first layer on sides, where a loop is drawn.
inline Lattice loop_lattice(const Board& board) {
    const std::optional<Lattice> lattice =
        board.layers().answer(board.first_layer(true)).lattice(board.size());
    if (!lattice) throw std::logic_error("a loop needs a layer of SideLines or CenterLines");
    return *lattice;
}

} // namespace gridplay::logic
