#pragma once

#include "core/system/files.hpp"

#include <vector>

// The plugin files that have loaded before, and so needn't be tried in the helper at each start.
namespace gridplay::core {

class KnownPlugins {
public:
    /// Reads the list from the cache.
    KnownPlugins();

    /// False once the file has changed in any way.
    bool has(const Path& file) const;
    /// The list is only a saving of time, so a cache that can't be written is no error.
    void add(const std::vector<Path>& files);

private:
    std::string lines_;
};

/// One of them has failed to load after all. From now on this process, and those that it forks, know none.
void doubt_known_plugins();

} // namespace gridplay::core
