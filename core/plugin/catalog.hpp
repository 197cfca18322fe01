#pragma once

#include "core/plugin/known_plugins.hpp"
#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// The puzzles that were found, by name. One that has loaded before is loaded again only when it is first
/// asked for.
class Catalog {
public:
    struct Skipped {
        Path file;
        std::string cause;

        std::string message() const { return concat("skipped ", file.string(), ": ", cause); }
    };

    Catalog() = default;
    /// Finds every `.so` file in the folders. The first with an id wins. With `copies`, the files may change
    /// while it runs, and all are loaded at once.
    explicit Catalog(const std::vector<Path>& folders, bool copies = false);

    /// Adds a puzzle, in place of any with its id.
    void put(const PuzzlePtr& puzzle);

    std::vector<PuzzleListing> listings() const;
    /// It loads them all.
    std::vector<PuzzlePtr> puzzles() const;
    /// Those that have a crash or a hang noted against them.
    std::vector<PuzzlePtr> faulty_puzzles() const;
    const std::vector<Skipped>& skipped() const { return skipped_; }

    /// A line for each crash or hang that is noted against a puzzle, and for each that has failed to load.
    std::vector<std::string> fault_lines() const;
    void switch_off_faulty_parts();

    /// Null if there is none, or it no longer loads.
    PuzzlePtr find(std::string_view id) const;
    /// Throws an `Error` that gives the nearest id, or a `PluginError` that says why it doesn't load.
    PuzzlePtr require(std::string_view id) const;

private:
    /// Copies of the catalog share it, on any thread.
    struct Entry;

    void add(std::shared_ptr<Entry> entry);
    Entry* entry_for(std::string_view id) const;

    std::vector<std::shared_ptr<Entry>> entries_;
    std::vector<Skipped> skipped_;
};

/// The `.so` files in the folders, in order, each once.
std::vector<Path> plugin_files(const std::vector<Path>& folders);

} // namespace gridplay::core
