#pragma once

#include "pattern_table.hpp"

#include <gridplay/solving.hpp>

namespace fifteen {

/// Pattern databases for each shape of up to 16 cells, built when first needed.
class Tables {
public:
    const std::vector<PatternTable>& get(Size size, const Task& task);

private:
    static constexpr std::size_t longest_side = most_pattern_cells / 2;
    std::array<std::array<Lazy<std::vector<PatternTable>>, longest_side + 1>, longest_side + 1> by_size_;
};

void prepare(const Board& board, const Task& task, Tables& tables);
Verdict solve(const Board& board, const Task& task, Answers<Direction>& answers, Tables& tables);

} // namespace fifteen
