#include "features.hpp"

namespace sokoban {

namespace {

/// A box there parts the free squares round it.
bool is_doorway(const Floor& floor, Square square) {
    constexpr std::array clockwise{Direction::up, Direction::right, Direction::down, Direction::left};
    int parts = 0;
    for (std::size_t index = 0; index < clockwise.size(); ++index) {
        const Square side = floor.next(square, clockwise[index]);
        const Direction next = clockwise[(index + 1) % clockwise.size()];
        if (side != 0 && (floor.next(side, next) == 0 || floor.next(square, next) == 0)) ++parts;
    }
    return parts > 1;
}

std::vector<int> goals_in_reach(const Floor& floor, const std::vector<Square>& goals, Square blocker) {
    Occupied fixed(floor.squares());
    fixed[blocker] = 1;
    std::vector<int> counts(floor.squares());
    for (const Square goal : goals) {
        const std::vector<int> distances = push_distances(floor, {goal}, fixed);
        for (std::size_t square = 0; square < counts.size(); ++square)
            counts[square] += distances[square] != Floor::unreachable ? 1 : 0;
    }
    return counts;
}

} // namespace

FeatureMeter::FeatureMeter(const Board& board) : plan_(board) {
    constexpr std::size_t most_work = 4'000'000;
    const Floor& floor = *board.floor;
    const std::vector<Square> goals = floor.squares_where(floor.goals());
    for (Square square = 0; square < floor.past_last_square(); ++square)
        is_doorway_.push_back(is_doorway(floor, square));
    if (floor.squares() * floor.squares() * goals.size() > most_work) return;
    const std::vector<int> unhindered = goals_in_reach(floor, goals, 0);
    for (Square blocker = 0; blocker < floor.past_last_square(); ++blocker) {
        Occupied& blocks = blocks_.emplace_back(floor.squares());
        if (floor.is_dead(blocker)) continue;
        const std::vector<int> hindered = goals_in_reach(floor, goals, blocker);
        for (Square box = 1; box < floor.past_last_square(); ++box)
            blocks[box] = box != blocker && hindered[box] < unhindered[box] ? 1 : 0;
    }
}

Features FeatureMeter::measure(const Occupied& occupied, std::span<const Square> boxes) const {
    constexpr int farthest = 100;
    const PackingPlan::Progress progress = plan_.progress(occupied);
    Features features{.unpacked = static_cast<int>(boxes.size()) - progress.packed};
    for (const Square box : boxes) {
        if (plan_.is_packed(box, progress.stage)) continue;
        features.stranded += plan_.is_stranded(box, progress.stage) ? 1 : 0;
        features.doorways += is_doorway_[box] ? 1 : 0;
        features.distance += std::min(plan_.distance(box, progress.stage), farthest);
        if (!blocks_.empty() &&
            std::any_of(boxes.begin(), boxes.end(), [&](Square other) { return blocks_[box][other] != 0; }))
            ++features.blockers;
    }
    return features;
}

} // namespace sokoban
