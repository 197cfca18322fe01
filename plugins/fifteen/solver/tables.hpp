#pragma once

#include "side.hpp"

#include <gridplay/puzzle/solving.hpp>

#include <map>

namespace fifteen {

inline bool has_tables(Size size) {
    return size.area() <= most_pattern_cells;
}

/// Pattern databases for each shape of up to 16 cells and each home of the gap, built when first needed.
class Tables {
public:
    /// The board as its tables see it, and a square one in the mirror too.
    std::vector<Side> sides_of(const Board& board, const Task& task);
    bool are_built_for(const Board& board, const Task& task);

private:
    using Set = Lazy<std::vector<PatternTable>>;
    /// The width, the height, the gap's home, and whether they are the large ones.
    using Key = std::tuple<int, int, int, bool>;

    Set& set_for(const Board& board, const Task& task, bool mirrored);

    std::mutex mutex_;
    std::map<Key, Set> sets_;
};

} // namespace fifteen
