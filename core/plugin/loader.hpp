#pragma once

#include "core/plugin/puzzle.hpp"

#include <span>

namespace gridplay::core {

/// Loads a library into this process for good, so no state or job can outlive its code. Throws `PluginError`.
/// A broken file can crash the process: give it to `probe` first. `shown_as` is the path that users are told.
PuzzlePtr load_plugin(const Path& file, const Path& shown_as = {});

/// Tries the files in a child process. For each, says why it can't be loaded, or nothing if it can.
/// `job` is the helper's name for how far to try them.
std::vector<std::optional<std::string>> probe(const std::vector<Path>& files, std::string_view job = "load");

/// The helper's side of `probe`. `exercise` gets each puzzle that loads.
void report_on_loading(std::span<const std::string> files, void (*exercise)(const Puzzle&) = nullptr);

/// A copy that lasts as long as the process. Loading that leaves the file free to be rebuilt or overwritten.
Path private_copy(const Path& file);

} // namespace gridplay::core
