#include "app/cli/command.hpp"
#include "app/sfml/window.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

namespace {

std::atomic<bool> interrupted = false;

/// A shell stops its script only if the program dies of the signal.
void die_of_interrupt(int /*signal*/) {
    std::signal(SIGINT, SIG_DFL);
    kill(getpid(), SIGINT);
}

/// Searches get a moment to hand in their best answers. One that ignores the stop, or a wait for input, is
/// cut off.
void on_interrupt(int /*signal*/) {
    constexpr long grace_microseconds = 90'000;
    if (interrupted.exchange(true)) return;
    std::signal(SIGALRM, die_of_interrupt);
    const itimerval grace{{0, 0}, {0, grace_microseconds}};
    setitimer(ITIMER_REAL, &grace, nullptr);
}

} // namespace

int main(int count, char** words) {
    // Whatever the parent set: a reader that has gone away is no error worth a message.
    std::signal(SIGPIPE, SIG_DFL);
    // A file that can't grow is reported where it is written.
    std::signal(SIGXFSZ, SIG_IGN);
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
    if (interrupted) die_of_interrupt(SIGINT);
    return static_cast<int>(exit);
}
