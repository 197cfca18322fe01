#include "core/supervisor/supervisor.hpp"

#include "core/activity/last_words.hpp"
#include "core/errors.hpp"
#include "core/plugin/description.hpp"
#include "core/plugin/known_plugins.hpp"
#include "core/supervisor/backtrace.hpp"
#include "core/supervisor/worker.hpp"
#include "core/system/signals.hpp"
#include "core/text/escape.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

namespace gridplay::core {

namespace {

constexpr int exit_for_a_plugin = 4;

int first_process = 0;

/// A debugger stays with the process that it started, and would never see the plugin run.
bool is_being_debugged() {
    std::ifstream status{"/proc/self/status"};
    std::string word;
    while (status >> word && word != "TracerPid:") {
    }
    return status >> word && word != "0";
}

void become_worker(const sigset_t& first_mask) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != first_process) std::raise(SIGKILL);
    leave_last_words_on_a_crash();
    leave_last_words_on_exit();
    sigprocmask(SIG_SETMASK, &first_mask, nullptr);
}

[[noreturn]] void end_like_worker(int status) {
    if (WIFEXITED(status)) std::_Exit(WEXITSTATUS(status));
    // Any core file must be the worker's.
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    prctl(PR_SET_DUMPABLE, 0);
    die_of(WTERMSIG(status));
}

void tell_standard_error(const ActivityPage& page, const Blame& blame) {
    const PluginRecord& plugin = page.plugins[blame.plugin];
    std::string text =
        concat("gridplay: the plugin ", plugin.path.get(), ' ', blame.fault.description(), '\n');
    if (page.shows_backtraces) {
        text += page.screen.reproduction.get();
        if (const std::string given = page.last_words.given.get(); !given.empty())
            text += concat("  given: ", given, '\n');
        for (const std::string& line : backtrace_lines(plugin, page.last_words))
            text += concat("  in ", line, '\n');
    }
    write_all(STDERR_FILENO, printable(text));
}

/// Returns whether that switches anything more off. If not, a new window would only meet the same fault.
bool note_fault(const PluginRecord& plugin, const PluginFault& fault) {
    const FaultNote note{plugin.id.get(), plugin.build.get()};
    for (const PluginFault& known : note.read()) {
        if (known.part() == fault.part() || known.part() == PluginFault::Part::everything) return false;
    }
    note.add(fault);
    return true;
}

class Supervisor {
public:
    std::optional<Interruption> run() {
        const sigset_t signals = supervised_signals();
        sigset_t first_mask;
        sigprocmask(SIG_BLOCK, &signals, &first_mask);
        // Whatever the parent set: if it is ignored, a child's end can't be waited for.
        std::signal(SIGCHLD, SIG_DFL);
        while (true) {
            const ActivityPage& page = activity_page();
            const int worker = fork();
            if (worker < 0) throw MachineError("can't start a process: " + last_system_error());
            if (worker == 0) break;

            const WorkerEnd end = watch_worker(worker, signals);
            if (!end.blame) end_like_worker(end.status);
            const bool can_go_on = deal_with(page, *end.blame);
            if (!can_go_on || end.was_asked_to_end || page.is_quitting) std::_Exit(exit_for_a_plugin);
            if (page.window_thread != 0)
                interruption_ = {page.screen.puzzle.get(), page.screen.game.get(),
                                 page.screen.replaced_revision.get()};
            start_new_activity_page();
        }
        become_worker(first_mask);
        return interruption_;
    }

private:
    /// Returns whether a new worker would do better.
    bool deal_with(const ActivityPage& page, const Blame& blame) {
        const PluginRecord& plugin = page.plugins[blame.plugin];
        const bool was_loading = !is_plain_name(plugin.id.get());
        if (was_loading && !std::exchange(has_doubted_plugins_, true)) {
            // A command loads its puzzle before it reads or prints anything. The helper will try it, and it
            // will be skipped.
            doubt_known_plugins();
            return true;
        }
        tell_standard_error(page, blame);
        const bool has_window = page.window_thread != 0;
        // A command's own time limit says nothing of how the window would fare.
        if (was_loading || (!has_window && blame.fault.cause == PluginFault::hung)) return false;
        const bool is_new = note_fault(plugin, blame.fault);
        return is_new && has_window;
    }

    std::optional<Interruption> interruption_;
    bool has_doubted_plugins_ = false;
};

} // namespace

std::optional<Interruption> supervise() {
    first_process = getpid();
    return is_being_debugged() ? std::nullopt : Supervisor{}.run();
}

int program_process() {
    return first_process;
}

} // namespace gridplay::core
