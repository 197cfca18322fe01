#pragma once

#include "core/storage/store.hpp"

namespace gridplay::ui {

/// The latest first.
std::vector<core::Path> recent_packs(const core::Store& store, const core::Puzzle& puzzle);
void note_recent_pack(core::Store& store, const core::Puzzle& puzzle, const core::Path& file);

} // namespace gridplay::ui
