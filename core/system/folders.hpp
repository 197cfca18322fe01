#pragma once

#include "core/system/files.hpp"

#include <vector>

namespace gridplay::core {

Path home_folder();

/// `$XDG_DATA_HOME/gridplay` and `$XDG_CACHE_HOME/gridplay`, with the usual defaults.
Path data_folder();
Path cache_folder();

/// Makes the folder and any above it, and takes away other users' rights to it. Throws `MachineError`.
void make_private_folder(const Path& folder);

/// A folder given relative to the running program, so that an installation can be moved.
Path beside_program(const Path& relative);

/// Where to look for plugins, in order, after the folders that the user named.
std::vector<Path> plugin_folders(std::vector<Path> named);

} // namespace gridplay::core
