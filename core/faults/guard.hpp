#pragma once

#include <optional>
#include <string>
#include <vector>

// What happens when a plugin crashes or hangs. Its thread is stopped for good and the fault is noted. As the
// plugin may have damaged any memory, the process doesn't go on: a window starts itself again, and a command
// exits with code 4.
namespace gridplay::core {

void guard_against_plugin_faults();

/// From now on this thread is the window's, and a fault runs that command in place of this process.
void restart_after_a_fault(std::vector<std::string> command);
/// The player has asked to quit. Safe in a signal handler.
void cancel_restart();

/// The puzzle to come back to, and for its author the way to reproduce the position.
void note_what_is_on_screen(std::string_view puzzle, std::string_view reproduction = "");
/// What the process before this one had on screen when a fault ended it; empty for the picker.
std::optional<std::string> take_interrupted_puzzle();

/// The window should then save and close. It has half a second.
bool has_faulted();
/// It doesn't return if there was a fault.
void finish_if_faulted();

} // namespace gridplay::core
