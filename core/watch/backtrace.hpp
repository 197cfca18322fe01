#pragma once

#include "core/faults/fault_note.hpp"

namespace gridplay::core {

/// The plugin's frames, innermost first, as binutils' addr2line names them. Without that, their offsets.
std::vector<std::string> backtrace_lines(const Path& plugin, const PluginFault& fault);

} // namespace gridplay::core
