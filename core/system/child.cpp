#include "core/system/child.hpp"

#include "core/errors.hpp"
#include "core/system/folders.hpp"

#include <gridplay/text/text.hpp>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

namespace gridplay::core {

namespace {

constexpr int report_descriptor = 3;

} // namespace

void begin_as_child() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A crash here is an answer for the parent, so it needs no core file and no sanitizer's report.
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    for (const int fatal : {SIGSEGV, SIGBUS, SIGFPE}) std::signal(fatal, SIG_DFL);
}

void report_to_parent(std::string_view line) {
    std::string text{line};
    std::replace(text.begin(), text.end(), '\n', ' ');
    write_all(report_descriptor, text + '\n');
}

std::vector<std::string> helper_command(std::vector<std::string> words) {
    words.insert(words.begin(), beside_program(GRIDPLAY_HELPER_FROM_PROGRAM));
    return words;
}

Child::Child(std::vector<std::string> words) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw MachineError("can't make a pipe: " + last_system_error());
    pipe_ = Descriptor{ends[0]};
    const Descriptor writing{ends[1]};

    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, writing.number(), report_descriptor);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    errno = posix_spawn(&id_, arguments.front(), &streams, nullptr, arguments.data(), environ);
    const std::string failure = errno != 0 ? last_system_error() : "";
    posix_spawn_file_actions_destroy(&streams);
    if (!failure.empty()) throw MachineError(concat("can't start ", words.front(), ": ", failure));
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
