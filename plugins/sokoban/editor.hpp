#pragma once

#include "input.hpp"

namespace sokoban {

/// The editor's tools, in the order of their buttons. Each one's first letter is its key.
inline constexpr std::array tool_names{"Wall", "Box", "Goal", "Player"};

/// Puts the tool's thing in a cell, or takes it away. Taking a wall off the edge makes the room larger.
std::optional<Board> edit(const Board& board, Ui& ui, const Event& event);

} // namespace sokoban
