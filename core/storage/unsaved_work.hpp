#pragma once

#include "core/storage/contents.hpp"

// A window that closes while the database still can't be written leaves its work in a file beside it, which
// the next window takes in.
namespace gridplay::core {

class Database;

/// Does nothing unless the changes hold a result or an unfinished game. Throws `MachineError`.
void leave_unsaved_work(const Path& folder, std::span<const Change> changes);

/// Returns whether there was any.
bool take_in_unsaved_work(const Path& folder, Database& database);

} // namespace gridplay::core
