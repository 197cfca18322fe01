#include "core/system/child.hpp"

#include "core/errors.hpp"

#include <gridplay/text.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

namespace gridplay::core {

namespace {

[[noreturn]] void run_as_child(const std::function<void(const Child::Report&)>& body, int pipe) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A crash here is an answer, not an accident: no core file, and none of the parent's handlers.
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    for (const int fatal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGINT, SIGTERM})
        std::signal(fatal, SIG_DFL);
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    try {
        body([pipe](std::string_view line) {
            std::string text{line};
            std::replace(text.begin(), text.end(), '\n', ' ');
            write_all(pipe, text + '\n');
        });
    } catch (...) {
        _exit(1);
    }
    _exit(0);
}

} // namespace

Child::Child(const std::function<void(const Report&)>& body) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw MachineError("can't make a pipe: " + last_system_error());
    pipe_ = Descriptor{ends[0]};
    // Clear of the standard streams, which the child replaces and which may be closed.
    const Descriptor writing{fcntl(Descriptor{ends[1]}.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1)};
    id_ = fork();
    if (id_ < 0) throw MachineError("can't start a process: " + last_system_error());
    if (id_ == 0) run_as_child(body, writing.number());
}

Child::~Child() {
    finish();
}

int Child::finish() {
    int status = 0;
    if (id_ <= 0) return status;
    kill(id_, SIGKILL);
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = -1;
    return status;
}

std::optional<std::string> Child::next_line(double seconds) {
    while (unread_.find('\n') == std::string::npos) {
        if (id_ < 0) return std::nullopt;
        pollfd waiting{pipe_.number(), POLLIN, 0};
        const int ready = poll(&waiting, 1, static_cast<int>(seconds * 1000));
        if (ready < 0 || (ready > 0 && read_some(pipe_.number(), unread_))) continue;

        const int status = finish();
        if (ready == 0) {
            fate_ = concat("hung for ", static_cast<int>(seconds), " s");
        } else if (WIFSIGNALED(status)) {
            fate_ = concat("crashed (", strsignal(WTERMSIG(status)), ')');
        } else {
            fate_ = concat("exited with code ", WEXITSTATUS(status));
        }
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

} // namespace gridplay::core
