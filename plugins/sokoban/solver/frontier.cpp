#include "frontier.hpp"

namespace sokoban {

Frontier::Frontier(const Board& board, Kind kind, Positions& positions)
    : floor_(*board.floor), kind_(kind), positions_(positions),
      matching_(floor_, floor_.squares_where(kind == Kind::pulling ? board.boxes : floor_.goals()),
                kind == Kind::pulling),
      occupied_(floor_.squares()), walk_(floor_), child_walk_(floor_) {
    const std::vector<Square> boxes =
        floor_.squares_where(kind == Kind::pulling ? floor_.goals() : board.boxes);
    const int estimate = matching_.solve(boxes);
    if (estimate >= Floor::unreachable) return;
    for (const Square box : boxes) occupied_[box] = 1;
    for (std::size_t square = 1; square < floor_.squares(); ++square) {
        const auto player = static_cast<Square>(square);
        // A solution may leave the player in any region.
        if (kind == Kind::pulling ? occupied_[player] != 0 || walk_.reaches(player)
                                  : player != floor_.square_at(board.player))
            continue;
        walk_.explore(player, occupied_);
        add_start(boxes, kind == Kind::exact ? player : walk_.lowest(), estimate);
    }
    for (const Square box : boxes) occupied_[box] = 0;
}

void Frontier::add_start(std::vector<Square> boxes, Square player, int estimate) {
    boxes.push_back(player);
    const auto [id, is_new] = positions_.add(boxes);
    if (!is_new) return;
    positions_.link(id).by_pulling = kind_ == Kind::pulling;
    open_[priority(0, estimate)].push_back(id);
}

/// Trusting the estimate well above the cost so far finds some solution far sooner than the shortest.
int Frontier::priority(int cost, int estimate) const {
    constexpr int greed = 8;
    return kind_ == Kind::exact ? cost + estimate : cost + greed * estimate;
}

std::optional<Frontier::Meeting> Frontier::advance() {
    const auto best = open_.begin();
    const int queued_at = best->first;
    const Positions::Id id = best->second.back();
    best->second.pop_back();
    if (best->second.empty()) open_.erase(best);

    const std::span<const Square> position = positions_[id];
    boxes_ = position.first(position.size() - 1);
    const int estimate = matching_.solve(boxes_);
    const bool since_reached_more_cheaply = priority(positions_.link(id).cost, estimate) < queued_at;
    if (since_reached_more_cheaply) return std::nullopt;
    if (kind_ == Kind::exact && estimate == 0) return Meeting{positions_.link(id), {}};

    for (const Square box : boxes_) occupied_[box] = 1;
    walk_.explore(position.back(), occupied_);
    std::optional<Meeting> meeting;
    for (std::size_t box = 0; box < boxes_.size() && !meeting; ++box) {
        for (const Direction way : directions) {
            if (!meeting) meeting = try_move(id, box, way);
        }
    }
    for (const Square box : boxes_) occupied_[box] = 0;
    return meeting;
}

std::optional<Frontier::Meeting> Frontier::try_move(Positions::Id parent, std::size_t box, Direction way) {
    const bool pulls = kind_ == Kind::pulling;
    const Square from = boxes_[box];
    const Square to = floor_.next(from, way);
    const Square stand = pulls ? to : floor_.next(from, opposite(way));
    const Square player = pulls ? floor_.next(to, way) : from;
    if (!walk_.reaches(stand) || (pulls ? !walk_.reaches(player) : floor_.is_dead(to) || occupied_[to] != 0))
        return std::nullopt;

    std::swap(occupied_[from], occupied_[to]);
    const bool frozen = !pulls && is_frozen_off_goal(floor_, occupied_, to);
    if (!frozen && kind_ != Kind::exact) child_walk_.explore(player, occupied_);
    std::swap(occupied_[from], occupied_[to]);
    if (frozen) return std::nullopt;

    child_.assign(boxes_.begin(), boxes_.end());
    child_.erase(child_.begin() + static_cast<std::ptrdiff_t>(box));
    child_.insert(std::lower_bound(child_.begin(), child_.end(), to), to);
    child_.push_back(kind_ == Kind::exact ? player : child_walk_.lowest());
    const auto [id, is_new] = positions_.add(child_);
    const int cost = positions_.link(parent).cost + 1 + (kind_ == Kind::exact ? walk_.steps_to(stand) : 0);
    const Positions::Link arrival{parent, cost, from, way, pulls};
    Positions::Link& link = positions_.link(id);
    if (!is_new && link.by_pulling != pulls) return pulls ? Meeting{link, arrival} : Meeting{arrival, link};
    if (!is_new && (kind_ != Kind::exact || link.cost <= cost)) return std::nullopt;

    link = arrival;
    if (const int estimate = matching_.with_move(box, to); estimate < Floor::unreachable)
        open_[priority(cost, estimate)].push_back(id);
    return std::nullopt;
}

} // namespace sokoban
