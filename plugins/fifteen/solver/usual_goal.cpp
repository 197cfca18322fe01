#include "usual_goal.hpp"

namespace fifteen {

UsualGoal::UsualGoal(const Board& original) : goal_(original.goal), board_(restated(original)) {}

Board UsualGoal::restated(const Board& original) {
    Board target = solved_board(*goal_);
    for (const Direction way : {Direction::up, Direction::left}) {
        for (const Direction move = goal_->facing(way); target.allows(move); slide(target, move))
            walk_.push_back(move);
    }
    const Size size = original.size();
    const Goal walked{target.tiles};
    Grid<Tile> tiles{size};
    for (const Cell cell : size.cells()) {
        const int home = size.index_of(goal_->facing(walked.home_of(original.tiles[cell])));
        tiles[goal_->facing(cell)] = static_cast<Tile>((home + 1) % size.area());
    }
    return Board{tiles};
}

Moves UsualGoal::translated(Moves moves) const {
    for (Direction& move : moves) move = goal_->facing(move);
    for (std::size_t step = walk_.size(); step-- > 0;) add_or_cancel(moves, opposite(walk_[step]));
    return moves;
}

} // namespace fifteen
