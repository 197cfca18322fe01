#include "core/plugin/crash_guard.hpp"

#include "core/system/folders.hpp"
#include "core/text/escape.hpp"

#include <gridplay/text.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <list>
#include <mutex>

namespace gridplay::core {

namespace {

using SignalAction = struct sigaction;

thread_local const CrashNote* note_of_running_plugin = nullptr;
std::array<SignalAction, NSIG> earlier_actions{};

/// Somewhere for the handler to run when the crash is that the stack ran out.
class SpareStack {
public:
    SpareStack() {
        stack_t current{};
        if (sigaltstack(nullptr, &current) != 0 || (current.ss_flags & SS_DISABLE) == 0) return;
        bytes_.resize(std::size_t{64} << 10U);
        const stack_t spare{bytes_.data(), 0, bytes_.size()};
        sigaltstack(&spare, nullptr);
    }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;
    ~SpareStack() {
        const stack_t none{nullptr, SS_DISABLE, 0};
        if (!bytes_.empty()) sigaltstack(&none, nullptr);
    }

private:
    std::vector<char> bytes_;
};

void on_fatal_signal(int signal, siginfo_t* facts, void* /*context*/) {
    const bool sent_from_outside = facts->si_code <= 0 && facts->si_pid != getpid();
    if (note_of_running_plugin != nullptr && !sent_from_outside) note_of_running_plugin->write(signal);
    sigaction(signal, &earlier_actions[static_cast<std::size_t>(signal)], nullptr);
    raise(signal);
}

std::string build_of(const Path& library) {
    struct stat facts {};
    stat(library.c_str(), &facts);
    return concat(facts.st_size, '/', facts.st_mtim.tv_sec, '.', facts.st_mtim.tv_nsec);
}

} // namespace

CrashNote::CrashNote(std::string_view id, const Path& library)
    : file_(data_folder() / "set-aside" / id), build_(build_of(library)),
      crash_message_(printable(concat("gridplay: the plugin ", library.string(),
                                      " crashed; the window will start without it\n"))) {
    Path folder;
    for (const Path& part : Path{file_}.parent_path()) folders_.push_back(folder /= part);
}

const CrashNote& CrashNote::about(std::string_view id, const Path& library) {
    static std::mutex mutex;
    static auto* const notes = new std::list<CrashNote>;
    const std::scoped_lock lock{mutex};
    return notes->emplace_back(CrashNote{id, library});
}

std::optional<std::string> CrashNote::read() const {
    std::ifstream stream{file_};
    std::string build;
    int signal = 0;
    if (!(stream >> build >> signal) || build != build_) return std::nullopt;
    return concat("crashed (", strsignal(signal), ')');
}

void CrashNote::erase() const {
    unlink(file_.c_str());
}

void CrashNote::write(int signal) const {
    for (const std::string& folder : folders_) mkdir(folder.c_str(), 0777);
    const Descriptor note{open(file_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)};
    const std::array number{' ', static_cast<char>('0' + signal / 10), static_cast<char>('0' + signal % 10),
                            '\n'};
    write_all(note.number(), build_);
    write_all(note.number(), {number.data(), number.size()});
    write_all(STDERR_FILENO, crash_message_);
}

InsidePlugin::InsidePlugin(const CrashNote* note) : outer_(std::exchange(note_of_running_plugin, note)) {
    thread_local const SpareStack spare_stack;
}

InsidePlugin::~InsidePlugin() {
    note_of_running_plugin = outer_;
}

void note_plugin_crashes() {
    static std::once_flag installed;
    std::call_once(installed, [] {
        SignalAction action{};
        action.sa_sigaction = on_fatal_signal;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK;
        for (const int fatal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP})
            sigaction(fatal, &action, &earlier_actions[static_cast<std::size_t>(fatal)]);
    });
}

} // namespace gridplay::core
