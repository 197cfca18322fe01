#pragma once

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// Loads a library into this process for good, so no state or job can outlive its code. Throws `PluginError`.
/// A broken file can crash the process: give it to `probe` first. `shown_as` is the path that users are told.
PuzzlePtr load_plugin(const Path& file, const Path& shown_as = {});

/// Tries the files in a child process. For each, says why it can't be loaded, or nothing if it can.
/// `exercise` gets each puzzle in that child.
std::vector<std::optional<std::string>> probe(const std::vector<Path>& files,
                                              const std::function<void(const Puzzle&)>& exercise = {});

/// A copy that lasts as long as the process. Loading that leaves the file free to be rebuilt or overwritten.
Path private_copy(const Path& file);

} // namespace gridplay::core
