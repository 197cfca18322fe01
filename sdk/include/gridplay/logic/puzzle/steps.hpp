#pragma once

#include <gridplay/logic/model/rules.hpp>
#include <gridplay/puzzle/solving.hpp>

// The kit's reasoning for a puzzle that isn't a `Puzzle`, such as one whose clues appear as it is played.
namespace gridplay::logic {

/// The option "difficulty", with easy, medium and hard.
Option difficulty_option();
Difficulty read_difficulty(std::string_view name);

// These take the rules as they are then, and none may be added afterwards.

/// The easiest step from what is on the board, which must be part of a solution. Nothing if the solutions
/// differ at every place that is left.
std::optional<Hint<Move>> next_step(Rules& rules, const Board& board, const Job& job);

/// The board with all that techniques up to that difficulty give. Nothing at a contradiction.
std::optional<Board> deduce(Rules& rules, const Board& board, Difficulty hardest, const Job& job);

} // namespace gridplay::logic
