#include "core/system/signals.hpp"

#include <csignal>
#include <cstdlib>

namespace gridplay::core {

bool ignores_hangups() {
    struct sigaction action {};
    sigaction(SIGHUP, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

void die_of(int signal) {
    constexpr int shells_code_for_signals = 128;
    std::signal(signal, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    std::raise(signal);
    // The first process of a container can't be signalled.
    std::_Exit(shells_code_for_signals + signal);
}

} // namespace gridplay::core
