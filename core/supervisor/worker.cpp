#include "core/supervisor/worker.hpp"

#include "core/activity/last_words.hpp"
#include "core/jobs/job.hpp"
#include "core/supervisor/hangs.hpp"
#include "core/system/signals.hpp"

#include <sys/wait.h>
#include <unistd.h>

namespace gridplay::core {

namespace {

constexpr double tick_seconds = 0.05;
constexpr timespec tick{0, static_cast<long>(tick_seconds * 1e9)};

class WorkerWatch {
public:
    explicit WorkerWatch(int process) : process_(process) {}

    WorkerEnd run(const sigset_t& signals) {
        while (!has_ended()) {
            const int signal = sigtimedwait(&signals, nullptr, &tick);
            if (signal < 0 && errno == EAGAIN && !is_suspended_) on_tick();
            if (signal > 0 && signal != SIGCHLD) pass_on(signal);
        }
        if (was_interrupted_twice_) return {W_EXITCODE(0, SIGINT), std::nullopt, true};
        if (!end_.blame) end_.blame = blame_for_end(page_, end_.status);
        return end_;
    }

private:
    bool has_ended() {
        while (waitpid(process_, &end_.status, WNOHANG | WUNTRACED | WCONTINUED) == process_) {
            if (WIFEXITED(end_.status) || WIFSIGNALED(end_.status)) return true;
            is_suspended_ = WIFSTOPPED(end_.status);
        }
        return false;
    }

    /// A terminal signals both processes, so the worker may hear a request twice. It takes any number of them
    /// for one, and they are counted only here.
    void pass_on(int signal) {
        // timeout(1) signals both the process and its group, which is one request.
        constexpr double same_request_seconds = 0.05;
        end_.was_asked_to_end = true;
        if (signal == SIGINT && page_.catches_interrupt) {
            if (!interrupted_at_) interrupted_at_ = steady_seconds();
            was_interrupted_twice_ = steady_seconds() - *interrupted_at_ > same_request_seconds;
        }
        kill(process_, was_interrupted_twice_ ? SIGKILL : signal);
    }

    void on_tick() {
        const LastWords::Stage stage = page_.last_words.stage;
        if (end_.blame || stage != LastWords::Stage::none) return wait_for_last_words(stage);
        if (const ThreadRecord* thread = hangs_.look(tick_seconds)) {
            end_.blame = blame_call(*thread, PluginFault::hung);
            tgkill(process_, thread->id, hang_signal);
        }
    }

    /// A damaged process may never get to the end of them. After a crash of the host's own, it is left to
    /// write its core file.
    void wait_for_last_words(LastWords::Stage stage) {
        constexpr int most_ticks = 6;
        const bool is_whole = stage == LastWords::Stage::whole;
        const bool is_plugins = end_.blame || (is_whole && blame_for_end(page_, 0));
        if (is_whole ? is_plugins : ++ticks_dying_ > most_ticks) kill(process_, SIGKILL);
    }

    int process_;
    const ActivityPage& page_ = activity_page();
    HangWatch hangs_{page_};
    WorkerEnd end_;
    bool is_suspended_ = false;
    std::optional<double> interrupted_at_;
    bool was_interrupted_twice_ = false;
    int ticks_dying_ = 0;
};

} // namespace

sigset_t supervised_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGCHLD, SIGINT, SIGTERM}) sigaddset(&signals, signal);
    if (!ignores_hangups()) sigaddset(&signals, SIGHUP);
    return signals;
}

WorkerEnd watch_worker(int process, const sigset_t& signals) {
    return WorkerWatch{process}.run(signals);
}

} // namespace gridplay::core
