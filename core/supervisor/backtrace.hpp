#pragma once

#include "core/activity/page.hpp"

#include <vector>

namespace gridplay::core {

/// The addresses on the stack of the thread that left the last words, innermost first.
std::vector<std::uintptr_t> frames_of(const LastWords& words);

/// The frames that are the plugin's, as binutils' addr2line names them. Without that, their offsets.
std::vector<std::string> backtrace_lines(const PluginRecord& plugin, const LastWords& words);

} // namespace gridplay::core
