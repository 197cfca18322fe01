#pragma once

#include "core/system/files.hpp"

#include <gridplay/puzzle/info.hpp>

#include <map>

#include <vector>

// The plugin files that have loaded before. They needn't be tried in the helper at each start, nor loaded
// until they are wanted.
namespace gridplay::core {

/// What a list of puzzles says of each.
struct PuzzleListing {
    std::string id;
    std::string name;
    std::string family;
    bool is_featured = false;

    static PuzzleListing of(const Info& info) { return {info.id, info.name, info.family, info.is_featured}; }
};

class KnownPlugins {
public:
    /// Reads the list from the cache.
    KnownPlugins();

    /// Nothing once the file has changed in any way.
    std::optional<PuzzleListing> find(const Path& file) const;
    void add(const Path& file, const PuzzleListing& listing);
    /// The list is only a saving of time, so a cache that can't be written is no error.
    void save_if_changed() const;

private:
    std::map<std::string, PuzzleListing, std::less<>> listings_; ///< By the file's stamp.
    bool has_changed_ = false;
};

/// One of them has failed to load after all. From now on this process, and those that it forks, know none.
void doubt_known_plugins();

} // namespace gridplay::core
