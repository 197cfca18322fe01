#pragma once

#include "../rules.hpp"

namespace fifteen {

/// A board with any goal, restated for the searches that know only the usual one. It is flipped so that the
/// gap's home is near the last cell, and its tiles are renamed by where the goal has them once its gap is
/// walked there.
class UsualGoal {
public:
    explicit UsualGoal(const Board& original);

    const Board& board() const { return board_; }
    /// A solution of the original, from one of `board`.
    Moves translated(Moves moves) const;

private:
    Board restated(const Board& original);

    std::shared_ptr<const Goal> goal_;
    Moves walk_; ///< Takes the goal's gap to the corner.
    Board board_;
};

} // namespace fifteen
