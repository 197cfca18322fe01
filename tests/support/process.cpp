#include "tests/support/process.hpp"

#include "core/jobs/job.hpp"

#include <gridplay/text/text.hpp>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace gridplay::test {

namespace {

/// A file and not a pipe, so that neither side ever waits for the other.
core::Descriptor memory_file(std::string_view bytes = "") {
    core::Descriptor file{memfd_create("stream", MFD_CLOEXEC)};
    core::write_all(file.number(), bytes);
    lseek(file.number(), 0, SEEK_SET);
    return file;
}

std::string contents_of(const core::Descriptor& file) {
    return core::read_all(core::open_for_reading(concat("/proc/self/fd/", file.number())).number(),
                          "the output", std::size_t{1} << 30);
}

} // namespace

Process::Process(std::vector<std::string> words, std::string_view input)
    : out_(memory_file()), err_(memory_file()) {
    const core::Descriptor in = memory_file(input);
    words.insert(words.begin(), "env");
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("can't start " + words[1]);
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(in.number(), STDIN_FILENO);
    dup2(out_.number(), STDOUT_FILENO);
    dup2(err_.number(), STDERR_FILENO);
    execvp(arguments.front(), arguments.data());
    _exit(127);
}

Process::~Process() {
    if (!is_running()) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

int Process::worker() const {
    int child = 0;
    std::ifstream{concat("/proc/", id_, "/task/", id_, "/children")} >> child;
    return child;
}

void Process::signal(int number) const {
    if (!status_) kill(id_, number);
}

bool Process::is_running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
    return !status_;
}

double Process::processor_seconds() const {
    double seconds = 0;
    for (const int process : {id_, worker()}) {
        clockid_t clock{};
        timespec used{};
        if (process != 0 && clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &used);
        seconds += static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
    }
    return seconds;
}

std::string Process::output_so_far() const {
    return contents_of(out_);
}

std::string Process::errors_so_far() const {
    return contents_of(err_);
}

Finished Process::wait() {
    int status = status_.value_or(0);
    if (!status_) waitpid(id_, &status, 0);
    status_ = status;
    return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), contents_of(out_),
            contents_of(err_)};
}

bool eventually(const std::function<bool()>& holds, double seconds) {
    const double deadline = core::steady_seconds() + seconds;
    while (!holds()) {
        if (core::steady_seconds() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    return true;
}

} // namespace gridplay::test
