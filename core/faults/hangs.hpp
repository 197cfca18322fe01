#pragma once

#include "core/faults/blame.hpp"
#include "core/jobs/job.hpp"

#include <pthread.h>

#include <optional>

// What each thread is waiting on a plugin for, so that another thread can tell when that is a hang.
namespace gridplay::core {

/// One call into a plugin: it is blamed for a crash, and watched for a hang.
class InsidePlugin {
public:
    /// With a job, it is a call that must keep asking whether that is stopped.
    explicit InsidePlugin(const PluginCall& call, const Job* job = nullptr);
    InsidePlugin(const InsidePlugin&) = delete;
    InsidePlugin& operator=(const InsidePlugin&) = delete;
    ~InsidePlugin();

private:
    Blame blame_;
    PluginCall outer_call_;
    const Job* outer_job_;
};

/// While this lives, the job's limit also covers this thread's calls that take no job.
class UnderJob {
public:
    explicit UnderJob(const Job& job);
    UnderJob(const UnderJob&) = delete;
    UnderJob& operator=(const UnderJob&) = delete;
    ~UnderJob();

private:
    const Job* outer_;
};

/// This thread's call is long, but is getting somewhere.
void note_headway();

struct HangRules {
    double seconds;
    /// With a window, a call has hung once it is silent. Without, only once its job is stopped too.
    std::optional<pthread_t> window_thread{};
};

struct Hang {
    PluginCall call;
    pthread_t thread;
};

/// For one thread to call over and over. It counts `seconds_passed` and reads no clock, so that a process
/// that was suspended isn't taken to have hung.
std::optional<Hang> look_for_hang(const HangRules& rules, double seconds_passed);

} // namespace gridplay::core
