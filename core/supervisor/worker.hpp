#pragma once

#include "core/supervisor/blame.hpp"

#include <csignal>

namespace gridplay::core {

/// The signals that the supervisor blocks and waits for: its child's changes, and requests to end.
sigset_t supervised_signals();

struct WorkerEnd {
    int status = 0; ///< From `waitpid`.
    std::optional<Blame> blame{};
    bool was_asked_to_end = false;
};

/// Waits for the working process to end. Meanwhile it passes on requests to end, and kills it if a plugin
/// hangs.
WorkerEnd watch_worker(int process, const sigset_t& signals);

} // namespace gridplay::core
