#include "box_routes.hpp"

namespace sokoban {

Moves moves_for(const Board& board, const Pushes& pushes) {
    const Floor& floor = *board.floor;
    Occupied boxes = board.occupied();
    Moves moves;
    Walk walk{floor};
    Square player = floor.square_at(board.player);
    for (const Push push : pushes) {
        walk.explore(player, boxes);
        for (const Direction way : walk.path_to(floor.next(push.box, opposite(push.way))))
            moves.push_back({way});
        moves.push_back({push.way, true});
        std::swap(boxes[push.box], boxes[floor.next(push.box, push.way)]);
        player = push.box;
    }
    return moves;
}

BoxRoutes::BoxRoutes(const Floor& floor)
    : floor_(&floor), ways_seen_(floor.squares()), order_(floor.squares()), parent_(floor.squares()),
      block_(floor.squares()) {}

/// Returns the earliest square that an edge from its subtree leads back to.
Square BoxRoutes::visit(const Occupied& boxes, Square square) {
    visited_.push_back(square);
    Square earliest = order_[square] = static_cast<Square>(visited_.size());
    for (const Direction way : directions) {
        const Square beside = floor_->next(square, way);
        if (beside == 0 || boxes[beside] != 0) continue;
        if (order_[beside] != 0) {
            earliest = std::min(earliest, order_[beside]);
            continue;
        }
        parent_[beside] = square;
        const Square below = visit(boxes, beside);
        block_[beside] = below >= order_[square] ? beside : 0;
        earliest = std::min(earliest, below);
    }
    return earliest;
}

Square BoxRoutes::block_beside(Square square, Direction side) const {
    const Square beside = floor_->next(square, side);
    if (order_[beside] == 0) return 0;
    return block_[order_[beside] > order_[square] ? beside : square];
}

void BoxRoutes::explore(Occupied& boxes, Square box, const Walk& walk, bool avoids_dead_squares) {
    for (const Square square : visited_) {
        order_[square] = 0;
        ways_seen_[square] = 0;
    }
    visited_.clear();
    stops_.clear();
    const auto push = [&](Square from, Direction way, std::uint32_t before) {
        const Square to = floor_->next(from, way);
        const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(way));
        if (to == 0 || boxes[to] != 0 || (ways_seen_[to] & bit) != 0 ||
            (avoids_dead_squares && floor_->is_dead(to)))
            return;
        ways_seen_[to] |= bit;
        stops_.push_back({to, way, before});
    };
    for (const Direction way : directions) {
        if (walk.reaches(floor_->next(box, opposite(way)))) push(box, way, none);
    }
    if (stops_.empty()) return;

    boxes[box] = 0;
    visit(boxes, box);
    for (const Square square : visited_) {
        if (square != box && block_[square] == 0) block_[square] = block_[parent_[square]];
    }
    for (std::uint32_t index = 0; index < stops_.size(); ++index) {
        const Stop stop = stops_[index];
        const Square behind = block_beside(stop.box, opposite(stop.way));
        for (const Direction way : directions) {
            if (block_beside(stop.box, opposite(way)) == behind) push(stop.box, way, index);
        }
    }
    boxes[box] = 1;
}

Pushes BoxRoutes::pushes_to(std::size_t stop) const {
    Pushes pushes;
    for (auto index = static_cast<std::uint32_t>(stop); index != none; index = stops_[index].before)
        pushes.push_back({floor_->next(stops_[index].box, opposite(stops_[index].way)), stops_[index].way});
    std::reverse(pushes.begin(), pushes.end());
    return pushes;
}

} // namespace sokoban
