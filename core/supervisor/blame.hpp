#pragma once

#include "core/activity/page.hpp"
#include "core/plugin/fault_note.hpp"

#include <optional>

namespace gridplay::core {

struct Blame {
    int plugin; ///< Its number on the page.
    PluginFault fault;
};

/// Puts the fault down to the call that the thread is in.
Blame blame_call(const ThreadRecord& thread, int cause);

/// The plugin that ended the working process, if one did. `status` is from `waitpid`.
std::optional<Blame> blame_for_end(const ActivityPage& page, int status);

} // namespace gridplay::core
