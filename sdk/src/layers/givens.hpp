#pragma once

#include <gridplay/logic/layers/board.hpp>

namespace gridplay::logic {

/// One for each of the layer's slots: `blank` where nothing is given.
inline std::vector<int> givens_in(const Board& board, int layer) {
    std::vector<int> values;
    values.reserve(board.slots(layer).size());
    for (const Slot& slot : board.slots(layer)) values.push_back(slot.is_given ? slot.value : blank);
    return values;
}

inline void set_givens_in(Board& board, int layer, std::span<const int> values) {
    for (std::size_t index = 0; index < board.slots(layer).size(); ++index)
        board.slots(layer)[index] = {values[index], values[index] != blank};
}

} // namespace gridplay::logic
