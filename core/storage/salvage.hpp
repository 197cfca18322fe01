#pragma once

#include "core/storage/database.hpp"

// What can still be had from a damaged database.
namespace gridplay::core {

struct Salvage {
    Database database;   ///< In memory, with every row that could be read.
    std::string account; ///< What was carried over and what was lost, in sentences.
};

/// It leaves the file as it is.
Salvage salvage(const Path& file);

/// Puts the salvage in the file's place, keeps the old file beside it, and returns the words for the player.
/// Nothing if the file is sound, as when another window has got there first. Throws `MachineError`.
std::optional<std::string> repair_database(const Path& file);

} // namespace gridplay::core
