#pragma once

#include "core/jobs/memory.hpp"
#include "core/system/files.hpp"

#include <gridplay/abi.h>

#include <atomic>
#include <limits>
#include <mutex>

namespace gridplay::core {

inline constexpr double no_limit = std::numeric_limits<double>::infinity();

/// Seconds on a clock that never goes back.
double steady_seconds();

/// How many cores this process may run on.
int usable_cores();

struct Budget {
    int threads = 1;
    std::size_t memory_bytes = search_memory();
    Path cache_folder{};
    /// Stops every job that shares it, as Ctrl+C does.
    const std::atomic<bool>* interrupt = nullptr;
};

struct Progress {
    double fraction = -1; ///< Negative if unknown.
    std::string what{};

    bool operator==(const Progress&) const = default;
};

/// The host's side of a piece of long work. Any thread may use it.
class Job {
public:
    explicit Job(Budget budget = {});

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_ || (budget_.interrupt != nullptr && *budget_.interrupt); }
    bool stopped() const { return seconds_left() <= 0; }

    /// A time on `steady_seconds`.
    void set_deadline(double time) { deadline_ = time; }
    /// Ends the work as its deadline would, which isn't a cancellation.
    void stop() { set_deadline(0); }
    double seconds_left() const { return cancelled() ? 0 : deadline_ - steady_seconds(); }

    /// How often the plugin has called on it, which shows that it is alive.
    std::uint64_t times_asked() const { return times_asked_.load(std::memory_order_relaxed); }

    Progress progress() const;
    void set_progress(Progress progress);

    const gp_job& abi() const { return abi_; }

private:
    static Job& asked(void* self);

    Budget budget_;
    std::atomic<std::uint64_t> times_asked_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> deadline_ = no_limit;
    mutable std::mutex mutex_;
    Progress progress_;
    gp_job abi_;
};

} // namespace gridplay::core
