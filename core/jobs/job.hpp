#pragma once

#include "core/activity/page.hpp"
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
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job();

    void cancel() { record_.cancelled = true; }
    bool cancelled() const {
        return record_.cancelled || (budget_.interrupt != nullptr && *budget_.interrupt);
    }
    bool stopped() const { return seconds_left() <= 0; }

    /// A time on `steady_seconds`.
    void set_deadline(double time) { record_.deadline = time; }
    /// Ends the work as its deadline would, which isn't a cancellation.
    void stop() { set_deadline(0); }
    double seconds_left() const { return cancelled() ? 0 : record_.deadline - steady_seconds(); }

    /// Its place on the activity page, where the supervisor sees whether the plugin heeds it.
    int number() const { return number_; }

    Progress progress() const;
    void set_progress(Progress progress);

    const gp_job& abi() const { return abi_; }

private:
    static Job& asked(void* self);

    Budget budget_;
    int number_ = activity_page().jobs.take();
    JobRecord unwatched_record_{}; ///< For when the page is full.
    JobRecord& record_ = number_ != 0 ? activity_page().jobs[number_] : unwatched_record_;
    mutable std::mutex mutex_;
    Progress progress_;
    gp_job abi_;
};

} // namespace gridplay::core
