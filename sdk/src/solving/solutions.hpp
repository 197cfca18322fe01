#pragma once

#include "solving/model.hpp"

namespace gridplay::logic {

/// That a place has a value or hasn't, apart from any one model's facts.
using Statement = Rules::Meaning;

struct SolutionQuery {
    std::size_t most = 1;
    std::function<bool()> should_stop;
    /// Unless empty, only solutions in which one of these is false are wanted.
    std::span<const Statement> doubted{};
};

struct SolutionCount {
    std::size_t count = 0;
    bool are_all = false;
    std::uint64_t nodes = 0;
};

/// Visits solutions that agree with all that is on the board.
SolutionCount for_each_solution(const Model& model, const Board& board, const SolutionQuery& query,
                                const std::function<void(const Board&)>& visit);

/// The same for one. Throws `Stopped` if the job ends before it is known whether there is any.
std::optional<Board> any_solution(const Model& model, const Board& board, const Job& job);

/// That of the puzzle as it was before any move. Nothing if it has several, or none. Throws `Stopped`.
const std::optional<Board>& only_solution(const Model& model, const Board& board, const Job& job);

bool holds_in(const Board& solution, const Statement& statement);

/// Wrong marks are erased first, so that the board isn't won before the last move.
Moves moves_towards(const Board& board, const Board& solution);

} // namespace gridplay::logic
