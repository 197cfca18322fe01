#pragma once

#include <array>
#include <csignal>

// All that the working process does about a fault: it writes raw facts to the page, and dies.
namespace gridplay::core {

inline constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
/// The supervisor sends it to a thread that has hung, for a backtrace.
inline constexpr int hang_signal = SIGUSR2;

void leave_last_words_on_a_crash();

/// `exit` runs its handlers last first, so call this again once libraries have added theirs.
void leave_last_words_on_exit();

} // namespace gridplay::core
