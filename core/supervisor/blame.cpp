#include "core/supervisor/blame.hpp"

#include "core/activity/last_words.hpp"
#include "core/supervisor/backtrace.hpp"

#include <dlfcn.h>
#include <sys/wait.h>

#include <cstring>

namespace gridplay::core {

namespace {

/// The call that most likely started a thread of the plugin's own; with 0, of any plugin's. Threads are
/// mostly for long work, so a call with a job comes first. Null if none is running.
const ThreadRecord* likeliest_call(const ActivityPage& page, int plugin) {
    const ThreadRecord* found = nullptr;
    for (int number = 1; number <= page.threads.highest(); ++number) {
        const ThreadRecord& thread = page.threads[number];
        const bool is_in_plugin = thread.plugin != 0 && (plugin == 0 || thread.plugin == plugin);
        if (is_in_plugin && (found == nullptr || thread.job_of_call != 0)) found = &thread;
    }
    return found;
}

/// For a thread that no call of the host's is on. With 0, it isn't known whose it is.
std::optional<Blame> blame_own_thread(const ActivityPage& page, int plugin, int cause) {
    if (const ThreadRecord* call = likeliest_call(page, plugin)) return blame_call(*call, cause);
    if (plugin == 0) plugin = page.last_plugin_called;
    if (page.plugins[plugin].id.get().empty()) return std::nullopt;
    return Blame{plugin, {cause}};
}

/// The supervisor has the C and C++ libraries where its child had them.
bool is_in_standard_library(void* address) {
    Dl_info library{};
    if (dladdr(address, &library) == 0) return false;
    return std::strstr(library.dli_fname, "/libc.so") != nullptr ||
           std::strstr(library.dli_fname, "/libstdc++.so") != nullptr;
}

bool is_in_program(void* address) {
    Dl_info file{};
    Dl_info program{};
    return dladdr(address, &file) != 0 && dladdr(&crash_signals, &program) != 0 &&
           file.dli_fbase == program.dli_fbase;
}

/// A thread whose function ends by jumping into `abort` or `memcpy` leaves no frame of its own. The host's
/// threads and its libraries' always do.
bool has_no_frame_of_its_own(const LastWords& words) {
    std::vector<void*> frames{words.frames.begin(), words.frames.begin() + std::ssize(frames_of(words))};
    // The innermost are the signal handler's.
    frames.erase(frames.begin(), std::find_if(frames.begin(), frames.end(), is_in_standard_library));
    // The C library starts a thread with two frames. Ours start with the C++ library's next, so one of the
    // program's in that place is a sanitizer's.
    constexpr std::ptrdiff_t start_frames = 3;
    if (std::ssize(frames) >= start_frames && is_in_program(*(frames.end() - start_frames)))
        frames.erase(frames.end() - start_frames);
    return std::all_of(frames.begin(), frames.end(), is_in_standard_library);
}

std::optional<Blame> blame_by_last_words(const ActivityPage& page) {
    const LastWords& words = page.last_words;
    if (words.was_sent_from_outside) return std::nullopt;
    const int cause = words.signal != 0 ? words.signal : PluginFault::exited;
    if (const ThreadRecord& thread = page.threads[words.thread]; words.thread != 0 && thread.plugin != 0)
        return thread.in_callback ? std::nullopt : std::optional{blame_call(thread, cause)};
    for (const std::uintptr_t frame : frames_of(words)) {
        for (int plugin = 1; plugin <= page.plugins.highest(); ++plugin) {
            if (page.plugins[plugin].holds(frame)) return blame_own_thread(page, plugin, cause);
        }
    }
    if (words.thread == 0 && has_no_frame_of_its_own(words)) return blame_own_thread(page, 0, cause);
    return std::nullopt;
}

} // namespace

Blame blame_call(const ThreadRecord& thread, int cause) {
    return {thread.plugin, {cause, thread.function.get()}};
}

std::optional<Blame> blame_for_end(const ActivityPage& page, int status) {
    if (page.last_words.stage >= LastWords::Stage::facts_written) return blame_by_last_words(page);
    if (WIFSIGNALED(status)) {
        // The handler didn't run, so a stack has run out on a thread that the host gave no spare one.
        const int signal = WTERMSIG(status);
        const bool crashed = std::count(crash_signals.begin(), crash_signals.end(), signal) > 0;
        return crashed ? blame_own_thread(page, 0, signal) : std::nullopt;
    }
    // `_exit` runs no handler.
    const ThreadRecord* call = page.has_finished ? nullptr : likeliest_call(page, 0);
    if (call == nullptr || call->in_callback) return std::nullopt;
    return blame_call(*call, PluginFault::exited);
}

} // namespace gridplay::core
