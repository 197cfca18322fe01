#include "app/cli/command.hpp"
#include "app/sfml/window.hpp"
#include "core/jobs/job.hpp"
#include "core/supervisor/supervisor.hpp"
#include "core/system/signals.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>

namespace {

using namespace gridplay;

/// Ctrl+C then asks the searches for their best answers. The supervisor ends the program at a second one.
const std::atomic<bool>* catch_interrupt() {
    std::signal(SIGINT, [](int) { core::activity_page().interrupted = true; });
    core::activity_page().catches_interrupt = true;
    return &core::activity_page().interrupted;
}

} // namespace

int main(int count, char** words) try {
    // Whatever the parent set: a reader that has gone away is no error worth a message.
    std::signal(SIGPIPE, SIG_DFL);
    // A file that can't grow is reported where it is written.
    std::signal(SIGXFSZ, SIG_IGN);
    core::fit_allocator_to_memory_limit();
    const std::optional<core::Interruption> interruption = core::supervise();

    const cli::Console console{.input = STDIN_FILENO,
                               .out = std::cout,
                               .err = std::cerr,
                               .shows_progress = isatty(STDERR_FILENO) != 0,
                               .catch_interrupt = catch_interrupt,
                               .open_window = sfml::open_window,
                               .interruption = interruption ? &*interruption : nullptr};
    const cli::Exit exit = cli::run({words + 1, words + count}, console);
    core::activity_page().has_finished = true;
    if (core::activity_page().interrupted) core::die_of(SIGINT);
    return static_cast<int>(exit);
} catch (const std::exception& error) {
    std::cerr << "gridplay: " << error.what() << '\n';
    return static_cast<int>(cli::Exit::machine);
}
