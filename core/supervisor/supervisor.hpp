#pragma once

#include <optional>
#include <string>

// A plugin may damage any memory, so its faults are dealt with from outside. The program's first process only
// supervises: it forks a worker, which does everything else, and watches it through the activity page.
namespace gridplay::core {

/// What was on screen when a plugin's fault ended the last window.
struct Interruption {
    std::string puzzle; ///< Empty for the picker.
    std::string game;   ///< As JSON, or empty. The disk may not have it yet.
    std::string replaced_revision;
};

/// Call it before any thread starts. It returns only in the worker, and again in a new worker after a
/// plugin's fault in the window. The supervisor ends as its worker does, or with code 4 after any other fault
/// of a plugin's.
std::optional<Interruption> supervise();

/// The id of the process that the user started, whichever of the two this is.
int program_process();

} // namespace gridplay::core
