#pragma once

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

struct Pack {
    Path file; ///< Empty for the built-in levels.
    std::vector<Level> levels;

    /// "Levels", or the file's name.
    std::string name() const { return file.empty() ? "Levels" : file.stem().string(); }
    /// Counts from 1. Throws an `Error` that gives the range, or says what is wrong with that level.
    const Level& level(std::int64_t number) const;
};

/// A pack's path as a game stores it, which holds in any working folder.
Path remembered_path(const Path& file);

/// The boards in a text: a pack's levels if the puzzle reads packs, or else the one board.
std::vector<Level> read_boards(const Puzzle& puzzle, std::string_view text, const BoardFlags& flags = {});

/// The built-in levels if `file` is empty. Any `Error` names the file.
Pack open_pack(const Puzzle& puzzle, const Path& file, const BoardFlags& flags = {});

} // namespace gridplay::core
