#include "app/cli/command.hpp"
#include "app/sfml/window.hpp"
#include "core/faults/guard.hpp"
#include "core/jobs/job.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>

namespace {

std::atomic<bool> interrupted = false;
std::atomic<double> interrupted_at = 0;

/// A shell stops its script only if the program dies of the signal.
void die_of_interrupt() {
    std::signal(SIGINT, SIG_DFL);
    kill(getpid(), SIGINT);
}

/// The first asks the searches for their best answers, and a second ends the program.
void on_interrupt(int /*signal*/) {
    // timeout(1) signals both the process and its group, which is one request.
    constexpr double same_request_seconds = 0.05;
    const double now = gridplay::core::steady_seconds();
    if (!interrupted.exchange(true)) interrupted_at = now;
    if (now - interrupted_at > same_request_seconds) die_of_interrupt();
}

} // namespace

int main(int count, char** words) {
    // Whatever the parent set: a reader that has gone away is no error worth a message.
    std::signal(SIGPIPE, SIG_DFL);
    // A file that can't grow is reported where it is written.
    std::signal(SIGXFSZ, SIG_IGN);
    gridplay::core::fit_allocator_to_memory_limit();
    gridplay::core::guard_against_plugin_faults();
    const gridplay::cli::Console console{.input = STDIN_FILENO,
                                         .out = std::cout,
                                         .err = std::cerr,
                                         .shows_progress = isatty(STDERR_FILENO) != 0,
                                         .catch_interrupt =
                                             [] {
                                                 std::signal(SIGINT, on_interrupt);
                                                 return &interrupted;
                                             },
                                         .open_window = gridplay::sfml::open_window};
    const gridplay::cli::Exit exit = gridplay::cli::run({words + 1, words + count}, console);
    gridplay::core::finish_if_faulted();
    if (interrupted) die_of_interrupt();
    return static_cast<int>(exit);
}
