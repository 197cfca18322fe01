#include "rules.hpp"

namespace sokoban {

namespace {

/// While a box is being asked about, it counts as a wall to its neighbours.
constexpr std::uint8_t under_question = 2;

bool is_frozen(const Floor& floor, Occupied& boxes, Square box, bool& off_goal, int& budget) {
    if (--budget < 0) return false;
    bool any_off_goal = !floor.is_goal(box);
    const auto blocked_along = [&](Direction way) {
        const std::array sides{floor.next(box, way), floor.next(box, opposite(way))};
        const auto is_solid = [&](Square side) { return side == 0 || boxes[side] == under_question; };
        const auto is_stuck = [&](Square side) {
            return boxes[side] != 0 && is_frozen(floor, boxes, side, any_off_goal, budget);
        };
        return is_solid(sides[0]) || is_solid(sides[1]) ||
               (floor.is_dead(sides[0]) && floor.is_dead(sides[1])) || is_stuck(sides[0]) ||
               is_stuck(sides[1]);
    };
    boxes[box] = under_question;
    const bool frozen = blocked_along(Direction::up) && blocked_along(Direction::left);
    boxes[box] = 1;
    off_goal = off_goal || (frozen && any_off_goal);
    return frozen;
}

} // namespace

Floor::Floor(Grid<bool> walls, Grid<bool> goals, Cell player)
    : walls_(std::move(walls)), goals_(std::move(goals)), squares_(walls_.size()) {
    cells_.push_back(player);
    squares_[player] = 1;
    neighbours_.emplace_back();
    for (std::size_t square = 1; square < cells_.size(); ++square) {
        neighbours_.emplace_back();
        for (const Direction way : directions) {
            const Cell beside = cells_[square].step(way);
            if (!walls_.contains(beside))
                throw Error(
                    concat("the walls have a gap: the player can walk out at ", name_of(cells_[square])));
            if (!walls_[beside] && squares_[beside] == 0) {
                squares_[beside] = static_cast<Square>(cells_.size());
                cells_.push_back(beside);
            }
            neighbours_.back()[static_cast<std::size_t>(way)] = squares_[beside];
        }
    }
    to_nearest_goal_ = distances(squares_where(goals_), false);
}

std::vector<Square> Floor::squares_where(const Grid<bool>& present) const {
    std::vector<Square> found;
    for (std::size_t square = 1; square < cells_.size(); ++square) {
        if (present[cells_[square]]) found.push_back(static_cast<Square>(square));
    }
    return found;
}

std::vector<int> Floor::distances(const std::vector<Square>& targets, bool by_pulling) const {
    std::vector<int> distance(squares(), unreachable);
    std::vector<Square> queue = targets;
    for (const Square target : targets) distance[target] = 0;
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const Square to = queue[index];
        for (const Direction way : directions) {
            const Square from = next(to, way);
            const Square player = by_pulling ? next(to, opposite(way)) : next(from, way);
            if (from == 0 || player == 0 || distance[from] != unreachable) continue;
            distance[from] = distance[to] + 1;
            queue.push_back(from);
        }
    }
    return distance;
}

/// Most of a search's time is spent here, so the loop has no branch that could be guessed wrongly.
void Walk::explore(Square from, const Occupied& boxes) {
    std::transform(boxes.begin(), boxes.end(), steps_.begin(),
                   [](std::uint8_t box) { return box != 0 ? blocked : unseen; });
    steps_[0] = blocked;
    steps_[from] = 0;
    reached_.resize(steps_.size());
    Square* last = reached_.data();
    *last = from;
    for (const Square* square = reached_.data(); square <= last; ++square) {
        const auto further = static_cast<std::int16_t>(steps_[*square] + 1);
        for (const Square beside : floor_->neighbours(*square)) {
            const std::int16_t known = steps_[beside];
            const int is_new = known == unseen ? 1 : 0;
            steps_[beside] = static_cast<std::int16_t>(known + is_new * (further - unseen));
            last[1] = beside;
            last += is_new;
        }
    }
    reached_.resize(static_cast<std::size_t>(last - reached_.data()) + 1);
}

std::vector<Direction> Walk::path_to(Square square) const {
    std::vector<Direction> path(static_cast<std::size_t>(steps_to(square)));
    for (std::size_t step = path.size(); step-- > 0;) {
        path[step] = *std::find_if(directions.begin(), directions.end(), [&](Direction way) {
            return steps_to(floor_->next(square, opposite(way))) == steps_to(square) - 1;
        });
        square = floor_->next(square, opposite(path[step]));
    }
    return path;
}

bool is_frozen_off_goal(const Floor& floor, Occupied& boxes, Square box) {
    // A large block of boxes could be asked about for ever; giving up only misses a deadlock.
    int budget = 64;
    bool off_goal = false;
    return is_frozen(floor, boxes, box, off_goal, budget) && off_goal;
}

Occupied Board::occupied() const {
    Occupied flags(floor->squares());
    for (const Square box : floor->squares_where(boxes)) flags[box] = 1;
    return flags;
}

std::optional<std::string_view> obstacle(const Board& board, Direction way) {
    const Cell ahead = board.player.step(way);
    if (board.floor->walls()[ahead]) return "a wall is in the way";
    if (board.boxes[ahead] && board.floor->walls()[ahead.step(way)]) return "that box is against a wall";
    if (board.boxes[ahead] && board.boxes[ahead.step(way)]) return "only one box can be pushed at a time";
    return std::nullopt;
}

Move step(Board& board, Move move) {
    if (const auto cause = obstacle(board, move.way)) throw Error(std::string{*cause});
    board.player = board.player.step(move.way);
    if (!board.boxes[board.player]) return {move.way, false};
    std::swap(board.boxes[board.player], board.boxes[board.player.step(move.way)]);
    ++board.pushes;
    return {move.way, true};
}

bool all_on_goals(const Board& board) {
    return board.boxes == board.floor->goals();
}

Moves legal_moves(const Board& board) {
    Moves moves;
    for (const Direction way : directions) {
        if (!obstacle(board, way)) moves.push_back({way, board.boxes[board.player.step(way)]});
    }
    return moves;
}

std::vector<Cell> lost_boxes(const Board& board) {
    const Floor& floor = *board.floor;
    Occupied occupied = board.occupied();
    std::vector<Cell> lost;
    for (const Cell cell : board.boxes.cells()) {
        if (!board.boxes[cell] || floor.goals()[cell]) continue;
        const Square box = floor.square_at(cell);
        if (floor.is_dead(box) || is_frozen_off_goal(floor, occupied, box)) lost.push_back(cell);
    }
    return lost;
}

} // namespace sokoban
