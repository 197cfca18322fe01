#pragma once

#include "core/activity/page.hpp"

// Keeps the page up to date with whose code each thread is running. Plugins and jobs go by their numbers on
// the page.
namespace gridplay::core {

struct PluginCall {
    int plugin = 0;
    std::string_view function{}; ///< As the C++ SDK names it.
    std::string_view given{};    ///< The text that it was called with, if any.
    int job = 0;                 ///< With one, the plugin must keep asking whether it is stopped.
};

/// One call into a plugin: it is blamed for a crash, and watched for a hang. One with no plugin changes
/// nothing.
class InsidePlugin {
public:
    explicit InsidePlugin(const PluginCall& call);
    InsidePlugin(const InsidePlugin&) = delete;
    InsidePlugin& operator=(const InsidePlugin&) = delete;
    ~InsidePlugin();

private:
    PluginCall outer_call_;
    bool was_in_callback_;
};

/// The plugin has called back, and a crash is the host's own.
class InsideCallback {
public:
    InsideCallback();
    InsideCallback(const InsideCallback&) = delete;
    InsideCallback& operator=(const InsideCallback&) = delete;
    ~InsideCallback();

private:
    ThreadRecord& thread_;
    bool was_in_callback_;
};

/// While this lives, the job's limit also covers this thread's calls that take no job.
class UnderJob {
public:
    explicit UnderJob(int job);
    UnderJob(const UnderJob&) = delete;
    UnderJob& operator=(const UnderJob&) = delete;
    ~UnderJob();

private:
    int outer_job_;
};

/// This thread's call is long, but is getting somewhere.
void note_headway();

// These two are safe in a signal handler.

/// 0 if this thread has never called a plugin.
int this_thread_number();
const PluginCall& this_threads_call();

} // namespace gridplay::core
