#pragma once

#include <gridplay/logic/puzzle/genre.hpp>

namespace gridplay::logic {

/// Null if no layer has an editor.
const Layer* layer_being_edited(const Genre& genre, const Board& board, const Ui& ui);

} // namespace gridplay::logic
