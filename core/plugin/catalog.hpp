#pragma once

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// The puzzles that were found, by name.
class Catalog {
public:
    struct Skipped {
        Path file;
        std::string cause;

        std::string message() const { return concat("skipped ", file.string(), ": ", cause); }
    };

    Catalog() = default;
    /// Loads every `.so` file in the folders. The first with an id wins. With `copies`, the files may change
    /// while it runs.
    explicit Catalog(const std::vector<Path>& folders, bool copies = false);

    /// Adds a puzzle, in place of any with its id.
    void put(PuzzlePtr puzzle);

    const std::vector<PuzzlePtr>& puzzles() const { return puzzles_; }
    const std::vector<Skipped>& skipped() const { return skipped_; }

    /// A line for each crash or hang that is noted against a puzzle.
    std::vector<std::string> fault_lines() const;
    void switch_off_faulty_parts();

    /// Null if there is none.
    PuzzlePtr find(std::string_view id) const;
    /// Throws an `Error` that gives the nearest id.
    PuzzlePtr require(std::string_view id) const;

private:
    std::vector<PuzzlePtr> puzzles_;
    std::vector<Skipped> skipped_;
};

/// The `.so` files in the folders, in order, each once.
std::vector<Path> plugin_files(const std::vector<Path>& folders);

} // namespace gridplay::core
