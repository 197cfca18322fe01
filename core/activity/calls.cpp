#include "core/activity/calls.hpp"

#include <unistd.h>

#include <csignal>
#include <utility>
#include <vector>

namespace gridplay::core {

namespace {

thread_local int thread_number = 0;
thread_local PluginCall current_call;

/// A thread's place on the page, and a stack for the crash handler to run on if its own has run out.
class Enrolment {
public:
    Enrolment() {
        thread_number = activity_page().threads.take();
        activity_page().threads[thread_number].id = gettid();
        stack_t current{};
        if (sigaltstack(nullptr, &current) != 0 || (current.ss_flags & SS_DISABLE) == 0) return;
        spare_stack_.reserve(std::size_t{64} << 10U);
        const stack_t spare{spare_stack_.data(), 0, spare_stack_.capacity()};
        sigaltstack(&spare, nullptr);
    }
    Enrolment(const Enrolment&) = delete;
    Enrolment& operator=(const Enrolment&) = delete;
    ~Enrolment() {
        const stack_t none{nullptr, SS_DISABLE, 0};
        if (spare_stack_.capacity() > 0) sigaltstack(&none, nullptr);
        // In the middle of a call, this is the plugin calling exit, which the page must still show.
        if (current_call.plugin == 0) activity_page().threads.give_back(std::exchange(thread_number, 0));
    }

private:
    std::vector<char> spare_stack_;
};

ThreadRecord& this_thread() {
    thread_local const Enrolment enrolment;
    return activity_page().threads[thread_number];
}

/// Only its own thread writes to a record, so this needs no locked instruction.
void count_up(std::atomic<std::uint32_t>& counter) {
    counter.store(counter.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
}

void publish(const PluginCall& call, bool in_callback) {
    ThreadRecord& thread = this_thread();
    current_call = call;
    if (call.plugin != 0) thread.function.set(call.function);
    thread.job_of_call.store(call.job, std::memory_order_relaxed);
    thread.in_callback.store(in_callback, std::memory_order_relaxed);
    thread.plugin.store(call.plugin, std::memory_order_release);
    count_up(thread.headway);
}

} // namespace

InsidePlugin::InsidePlugin(const PluginCall& call)
    : outer_call_(current_call), was_in_callback_(this_thread().in_callback) {
    if (call.plugin == 0) return;
    publish(call, false);
    if (call.job != 0) count_up(this_thread().calls_with_a_job);
    std::atomic<int>& last_called = activity_page().last_plugin_called;
    if (last_called != call.plugin) last_called = call.plugin;
}

InsidePlugin::~InsidePlugin() {
    publish(outer_call_, was_in_callback_);
}

InsideCallback::InsideCallback() : thread_(this_thread()), was_in_callback_(thread_.in_callback) {
    thread_.in_callback.store(true, std::memory_order_relaxed);
}

InsideCallback::~InsideCallback() {
    thread_.in_callback.store(was_in_callback_, std::memory_order_relaxed);
}

UnderJob::UnderJob(int job) : outer_job_(this_thread().job_of_thread.exchange(job)) {}

UnderJob::~UnderJob() {
    this_thread().job_of_thread = outer_job_;
}

void note_headway() {
    count_up(this_thread().headway);
}

int this_thread_number() {
    return thread_number;
}

const PluginCall& this_threads_call() {
    return current_call;
}

} // namespace gridplay::core
