#include "core/faults/hangs.hpp"

#include <unistd.h>

#include <list>

namespace gridplay::core {

namespace {

struct WatchedThread {
    std::mutex mutex;
    pthread_t id = pthread_self();
    PluginCall call;
    const Job* job_of_call = nullptr;
    const Job* job_of_thread = nullptr;
    std::atomic<bool> made_headway = false;
    std::uint64_t asks_seen = 0;
    double silent_seconds = 0;
    double seconds_since_stop = 0;
};

struct WatchList {
    std::mutex mutex;
    std::list<WatchedThread> threads;
};

/// Never destroyed, as it is looked at until the process ends.
WatchList& watch_list() {
    static auto* const list = new WatchList;
    return *list;
}

class Enrolment {
public:
    Enrolment() {
        const std::scoped_lock lock{watch_list().mutex};
        place_ = watch_list().threads.emplace(watch_list().threads.end());
    }
    Enrolment(const Enrolment&) = delete;
    Enrolment& operator=(const Enrolment&) = delete;
    ~Enrolment() {
        // The main thread's stays, as a static object may still hand a board back to its plugin.
        if (gettid() == getpid()) return;
        std::list<WatchedThread> leaving;
        const std::scoped_lock lock{watch_list().mutex};
        leaving.splice(leaving.end(), watch_list().threads, place_);
    }

    WatchedThread& thread() const { return *place_; }

private:
    std::list<WatchedThread>::iterator place_;
};

WatchedThread& this_thread() {
    thread_local const Enrolment enrolment;
    return enrolment.thread();
}

bool has_hung(WatchedThread& thread, const HangRules& rules, double seconds_passed) {
    // For building tables and reading files, which wait on the disk.
    constexpr double times_longer_in_the_background = 10;
    const Job* job = thread.job_of_call;
    const std::uint64_t asks = job != nullptr ? job->times_asked() : 0;
    const bool has_asked = std::exchange(thread.asks_seen, asks) != asks;
    const bool is_silent = !thread.made_headway.exchange(false) && !has_asked;
    thread.silent_seconds = is_silent ? thread.silent_seconds + seconds_passed : 0;
    if (job != nullptr && job->stopped()) thread.seconds_since_stop += seconds_passed;
    if (job != nullptr && thread.seconds_since_stop > rules.seconds) return true;
    if (thread.silent_seconds <= rules.seconds) return false;

    if (job == nullptr && thread.job_of_thread != nullptr && thread.job_of_thread->stopped()) return true;
    if (!rules.window_thread) return false;
    const bool must_be_prompt = pthread_equal(thread.id, *rules.window_thread) != 0 ||
                                (job != nullptr && std::string_view{thread.call.function} != "prepare");
    return must_be_prompt || thread.silent_seconds > rules.seconds * times_longer_in_the_background;
}

} // namespace

InsidePlugin::InsidePlugin(const PluginCall& call, const Job* job) : blame_(call) {
    WatchedThread& thread = this_thread();
    const std::scoped_lock lock{thread.mutex};
    outer_call_ = std::exchange(thread.call, call);
    outer_job_ = std::exchange(thread.job_of_call, job);
    thread.silent_seconds = 0;
    if (job != nullptr) thread.seconds_since_stop = 0;
}

InsidePlugin::~InsidePlugin() {
    WatchedThread& thread = this_thread();
    const std::scoped_lock lock{thread.mutex};
    thread.call = outer_call_;
    thread.job_of_call = outer_job_;
}

UnderJob::UnderJob(const Job& job) {
    const std::scoped_lock lock{this_thread().mutex};
    outer_ = std::exchange(this_thread().job_of_thread, &job);
}

UnderJob::~UnderJob() {
    const std::scoped_lock lock{this_thread().mutex};
    this_thread().job_of_thread = outer_;
}

void note_headway() {
    this_thread().made_headway.store(true, std::memory_order_relaxed);
}

std::optional<Hang> look_for_hang(const HangRules& rules, double seconds_passed) {
    const std::scoped_lock list_lock{watch_list().mutex};
    int working = 0;
    for (WatchedThread& thread : watch_list().threads) {
        const std::scoped_lock lock{thread.mutex};
        working += thread.job_of_call != nullptr && !thread.job_of_call->cancelled() ? 1 : 0;
    }
    // With more searches than cores, each gets only its share of the time.
    const double share = std::min(1.0, 2.0 * usable_cores() / std::max(working, 1));
    for (WatchedThread& thread : watch_list().threads) {
        const std::scoped_lock lock{thread.mutex};
        if (thread.call.note != nullptr && has_hung(thread, rules, seconds_passed * share))
            return Hang{thread.call, thread.id};
    }
    return std::nullopt;
}

} // namespace gridplay::core
