#pragma once

#include "logic.hpp"

#include <gridplay/puzzle/solving.hpp>
#include <gridplay/puzzle/status.hpp>
#include <gridplay/values/rng.hpp>

namespace nonogram {

struct Solutions {
    std::vector<Grid<Mark>> pictures;
    bool complete = false; ///< There are no others.
    std::uint64_t nodes = 0;
};

/// Line logic, and probing and backtracking where that stalls. It ends at `most` solutions, or when the job
/// stops.
Solutions find_solutions(const Knowledge& start, std::size_t most, const Job& job);

/// A board with one solution, which line logic alone finds.
Board shuffle(const Deal& deal, Rng& rng);

/// Small pictures, each with one solution that line logic finds.
std::vector<Level> levels();

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers);
Verdict all_solutions(const Board& board, const Task& task, Answers<Move>& answers, std::uint64_t most);
Hint<Move> hint(const Board& board, const Task& task);

} // namespace nonogram
