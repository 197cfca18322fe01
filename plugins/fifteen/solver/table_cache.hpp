#pragma once

#include "pattern_table.hpp"

#include <filesystem>

namespace fifteen {

/// Maps the table from the job's cache folder, or builds it and leaves it there for next time. A file that is
/// damaged or of another version is replaced, and a folder that can't be written only costs the build.
/// Its name has only the tiles, so they must settle which region the gap ends in.
PatternTable cached_table(Size size, const std::vector<Tile>& tiles, int gap_home, const Job& job,
                          const PatternTable::Progress& progress);

} // namespace fifteen
