#pragma once

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// Loads a library into this process for good, so no state or job can outlive its code. Throws `PluginError`.
/// A broken file can crash the process: give it to `probe` first. `shown_as` is the path that users are told.
PuzzlePtr load_plugin(const Path& file, const Path& shown_as = {});

/// Tries the files in a child process. For each, says why it can't be loaded, or nothing if it can.
std::vector<std::optional<std::string>> probe(const std::vector<Path>& files);

} // namespace gridplay::core
