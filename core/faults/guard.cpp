#include "core/faults/guard.hpp"

#include "core/faults/hangs.hpp"

#include <gridplay/text.hpp>

#include <execinfo.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

namespace gridplay::core {

namespace {

using SignalAction = struct sigaction;

constexpr int exit_for_a_plugin = 4;
constexpr std::chrono::milliseconds tick{25};
constexpr int ticks_to_close = 20;
constexpr int stop_for_a_hang = SIGUSR2;
constexpr const char* interrupted_variable = "GRIDPLAY_INTERRUPTED";

/// The first fault. Whoever claims it fills it in.
struct Caught {
    std::atomic<bool> claimed = false;
    std::atomic<bool> filled = false;
    PluginCall call;
    int signal = 0;
    std::array<void*, 64> frames{};
    std::atomic<int> frame_count = 0;
};

/// It is made ready beforehand, as no memory can be had after a fault.
struct Restart {
    std::mutex mutex;
    std::optional<pthread_t> window_thread;
    std::vector<std::string> words;
    std::vector<char*> arguments;
    std::string interrupted; ///< The variable, with its value.
    std::vector<char*> environment;
    std::string reproduction;
};

Caught caught;
std::atomic<bool> restart_cancelled = false;
std::atomic<bool> window_closed = false;
std::array<SignalAction, NSIG> earlier_actions{};

Restart& restart() {
    static auto* const plan = new Restart;
    return *plan;
}

[[noreturn]] void stop_this_thread() {
    while (true) pause();
}

void take_backtrace() {
    caught.frame_count = backtrace(caught.frames.data(), static_cast<int>(caught.frames.size()));
}

void on_fatal_signal(int signal, siginfo_t* facts, void* /*context*/) {
    const bool sent_from_outside = facts->si_code <= 0 && facts->si_pid != getpid();
    if (call_to_blame().note == nullptr || sent_from_outside) {
        sigaction(signal, &earlier_actions[static_cast<std::size_t>(signal)], nullptr);
        raise(signal);
        return;
    }
    if (!caught.claimed.exchange(true)) {
        caught.call = call_to_blame();
        caught.signal = signal;
        caught.filled = true;
        take_backtrace();
    }
    stop_this_thread();
}

void catch_hang(const Hang& hang) {
    if (caught.claimed.exchange(true)) return;
    caught.call = hang.call;
    std::signal(stop_for_a_hang, [](int) {
        take_backtrace();
        stop_this_thread();
    });
    pthread_kill(hang.thread, stop_for_a_hang);
    caught.filled = true;
}

[[noreturn]] void deal_with_fault(bool has_window) {
    for (int waited = 0; waited < 4 && caught.frame_count == 0; ++waited) std::this_thread::sleep_for(tick);
    const FaultNote& note = *caught.call.note;
    note.tell_standard_error(caught.signal, caught.call.function);
    // A command's own limit says nothing of how the window would fare.
    if (!has_window && caught.signal == 0) _exit(exit_for_a_plugin);
    const bool noted = note.add(caught.signal, caught.call.function,
                                std::span{caught.frames}.first(static_cast<std::size_t>(caught.frame_count)));
    if (!has_window) _exit(exit_for_a_plugin);

    for (int waited = 0; waited < ticks_to_close && !window_closed; ++waited)
        std::this_thread::sleep_for(tick);
    Restart& plan = restart();
    // With no note, the new process would only run into the same fault.
    if (restart_cancelled || !noted || !plan.mutex.try_lock()) _exit(exit_for_a_plugin);
    write_all(STDERR_FILENO, plan.reproduction);
    if (!plan.reproduction.empty() && !caught.call.given.empty()) {
        for (const std::string_view part :
             {std::string_view{"  given: "}, caught.call.given, std::string_view{"\n"}})
            write_all(STDERR_FILENO, part);
    }
    plan.environment.front() = plan.interrupted.data();
    execve(plan.arguments.front(), plan.arguments.data(), plan.environment.data());
    _exit(exit_for_a_plugin);
}

[[noreturn]] void watch(double hang_seconds) {
    HangRules rules{hang_seconds};
    while (true) {
        std::this_thread::sleep_for(tick);
        if (const std::unique_lock lock{restart().mutex, std::try_to_lock})
            rules.window_thread = restart().window_thread;
        if (caught.filled) deal_with_fault(rules.window_thread.has_value());
        if (const std::optional<Hang> hang =
                look_for_hang(rules, std::chrono::duration<double>{tick}.count()))
            catch_hang(*hang);
    }
}

} // namespace

void guard_against_plugin_faults() {
    constexpr double usual_hang_seconds = 1.8;
    // Its first call loads a library, which a signal handler mustn't.
    backtrace(caught.frames.data(), 1);
    SignalAction action{};
    action.sa_sigaction = on_fatal_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int fatal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP})
        sigaction(fatal, &action, &earlier_actions[static_cast<std::size_t>(fatal)]);
    const char* chosen = std::getenv("GRIDPLAY_HANG_SECONDS");
    std::thread{watch, to_number<double>(chosen != nullptr ? chosen : "").value_or(usual_hang_seconds)}
        .detach();
}

void restart_after_a_fault(std::vector<std::string> command) {
    note_what_is_on_screen("");
    Restart& plan = restart();
    const std::scoped_lock lock{plan.mutex};
    plan.window_thread = pthread_self();
    plan.words = std::move(command);
    for (std::string& word : plan.words) plan.arguments.push_back(word.data());
    plan.arguments.push_back(nullptr);
    plan.environment = {plan.interrupted.data()};
    for (char** variable = environ; *variable != nullptr; ++variable) plan.environment.push_back(*variable);
    plan.environment.push_back(nullptr);
}

void cancel_restart() {
    restart_cancelled = true;
}

void note_what_is_on_screen(std::string_view puzzle, std::string_view reproduction) {
    std::string interrupted = concat(interrupted_variable, '=', puzzle);
    std::string text{reproduction};
    const std::scoped_lock lock{restart().mutex};
    restart().interrupted.swap(interrupted);
    restart().reproduction.swap(text);
}

std::optional<std::string> take_interrupted_puzzle() {
    const char* value = std::getenv(interrupted_variable);
    if (value == nullptr) return std::nullopt;
    std::string puzzle = value;
    unsetenv(interrupted_variable);
    return puzzle;
}

bool has_faulted() {
    return caught.claimed;
}

void finish_if_faulted() {
    window_closed = true;
    if (has_faulted()) stop_this_thread();
}

} // namespace gridplay::core
