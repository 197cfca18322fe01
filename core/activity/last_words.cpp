#include "core/activity/last_words.hpp"

#include "core/activity/calls.hpp"

#include <execinfo.h>
#include <unistd.h>

#include <cstdlib>

namespace gridplay::core {

namespace {

using SignalAction = struct sigaction;

std::array<SignalAction, NSIG> earlier_actions{};
int worker_process = 0;

void write_last_words(int signal, bool was_sent_from_outside) {
    // A process that a plugin has forked shares the page, but its end is not the worker's.
    if (getpid() != worker_process) return;
    LastWords& words = activity_page().last_words;
    LastWords::Stage expected = LastWords::Stage::none;
    if (!words.stage.compare_exchange_strong(expected, LastWords::Stage::begun)) {
        // Another thread is first, and must be let finish.
        while (words.stage != LastWords::Stage::whole) sched_yield();
        return;
    }
    words.signal = signal;
    words.was_sent_from_outside = was_sent_from_outside;
    words.thread = this_thread_number();
    // Damaged memory can stop what follows, and the supervisor then goes by these alone.
    words.stage = LastWords::Stage::facts_written;
    words.frame_count = backtrace(words.frames.data(), static_cast<int>(words.frames.size()));
    words.given.set(this_threads_call().given);
    words.stage = LastWords::Stage::whole;
}

void on_signal(int signal, siginfo_t* facts, void* /*context*/) {
    write_last_words(signal, facts->si_code <= 0 && facts->si_pid != getpid());
    sigaction(signal, &earlier_actions[static_cast<std::size_t>(signal)], nullptr);
    raise(signal);
}

void on_exit_call(int code, void* /*argument*/) {
    if (activity_page().has_finished) return;
    write_last_words(0, false);
    // Other threads are still using what the remaining handlers would destroy.
    std::_Exit(code);
}

void handle(int signal) {
    SignalAction action{};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, &earlier_actions[static_cast<std::size_t>(signal)]);
}

} // namespace

void leave_last_words_on_a_crash() {
    worker_process = getpid();
    // Its first call loads a library, which a signal handler mustn't.
    void* frame = nullptr;
    backtrace(&frame, 1);
    for (const int signal : crash_signals) handle(signal);
    handle(hang_signal);
}

void leave_last_words_on_exit() {
    on_exit(on_exit_call, nullptr);
}

} // namespace gridplay::core
