#pragma once

#include "core/storage/store.hpp"

// What a player has learnt of a puzzle. It is kept among the settings.
namespace gridplay::core {

/// The first board is the lesson with no name.
int times_practised(const Store& store, const Info& puzzle, std::string_view lesson);
void note_practised(Store& store, const Info& puzzle, std::string_view lesson);

/// True the first time that it is called for the puzzle, and never after.
bool take_offer_to_learn(Store& store, const Info& puzzle);

} // namespace gridplay::core
