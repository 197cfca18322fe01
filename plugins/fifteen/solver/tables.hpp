#pragma once

#include "pattern_table.hpp"

#include <gridplay/solving.hpp>

namespace fifteen {

inline bool has_tables(Size size) {
    return size.area() <= most_pattern_cells;
}

/// Pattern databases for each shape of up to 16 cells, built when first needed.
class Tables {
public:
    const std::vector<PatternTable>& get(Size size, const Task& task);

private:
    using Set = Lazy<std::vector<PatternTable>>;
    static constexpr std::size_t longest_side = most_pattern_cells / 2;

    std::array<std::array<Set, longest_side + 1>, longest_side + 1> small_;
    Set large_;
};

} // namespace fifteen
