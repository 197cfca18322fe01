#include "feature_search.hpp"

namespace sokoban {

namespace {

/// How many different ones there are, but for 0.
template <typename Label>
int count_different(std::array<Label, 4> labels) {
    int count = 0;
    for (auto label = labels.begin(); label != labels.end(); ++label)
        count += *label != 0 && std::find(labels.begin(), label, *label) == label ? 1 : 0;
    return count;
}

template <typename Function>
auto on_each_side(Function label_of) {
    return std::array{label_of(Direction::up), label_of(Direction::down), label_of(Direction::left),
                      label_of(Direction::right)};
}

} // namespace

FeatureSearch::FeatureSearch(const Board& board)
    : floor_(*board.floor), meter_(board), deadlocks_(floor_), routes_(floor_),
      positions_(floor_.squares_where(board.boxes).size()), boxes_(floor_.squares_where(board.boxes)),
      occupied_(board.occupied()), walk_(floor_), region_walk_(floor_) {
    add_node(Positions::none, {}, floor_.square_at(board.player), 0);
}

void FeatureSearch::load(Id node) {
    const std::span<const Square> position = positions_[node];
    for (const Square box : boxes_) occupied_[box] = 0;
    boxes_.assign(position.begin(), position.end() - 1);
    for (const Square box : boxes_) occupied_[box] = 1;
}

void FeatureSearch::move_box(Square from, Square to) {
    std::swap(occupied_[from], occupied_[to]);
    *std::find(boxes_.begin(), boxes_.end(), from) = to;
}

bool FeatureSearch::is_lost_after(BoxMove move) {
    move_box(move.from, move.to);
    const bool is_lost = deadlocks_.is_lost(occupied_, move.to, floor_.next(move.to, opposite(move.way)));
    move_box(move.to, move.from);
    return is_lost;
}

int FeatureSearch::label_regions() {
    region_of_.assign(floor_.squares(), 0);
    int regions = 0;
    for (Square square = 1; square < floor_.past_last_square(); ++square) {
        if (occupied_[square] != 0 || region_of_[square] != 0) continue;
        region_walk_.explore(square, occupied_);
        ++regions;
        for (const Square reached : region_walk_.reached()) region_of_[reached] = regions;
    }
    return regions;
}

void FeatureSearch::add_candidates(std::size_t box, int regions) {
    const Square from = boxes_[box];
    routes_.explore(occupied_, from, walk_, true);
    const int joined =
        count_different(on_each_side([&](Direction side) { return region_of_[floor_.next(from, side)]; }));
    const std::size_t first = candidates_.size();
    for (const BoxRoutes::Stop stop : routes_.stops()) {
        const Square player_side = routes_.block_beside(stop.box, opposite(stop.way));
        const auto is_the_same = [&](const Candidate& other) {
            return other.move.to == stop.box &&
                   routes_.block_beside(stop.box, opposite(other.move.way)) == player_side;
        };
        if (std::any_of(candidates_.begin() + static_cast<std::ptrdiff_t>(first), candidates_.end(),
                        is_the_same))
            continue;
        std::swap(occupied_[from], occupied_[stop.box]);
        boxes_[box] = stop.box;
        if (!is_frozen_off_goal(floor_, occupied_, stop.box)) {
            Features features = meter_.measure(occupied_, boxes_);
            features.regions = regions - joined + count_different(on_each_side([&](Direction side) {
                                   return routes_.block_beside(stop.box, side);
                               }));
            candidates_.push_back({{from, stop.box, stop.way}, features, joined > 1});
        }
        boxes_[box] = from;
        std::swap(occupied_[from], occupied_[stop.box]);
    }
}

/// For each feature, the best move that improves it is advised. The candidates are in order, the best first.
void FeatureSearch::advise(const Features& now) {
    constexpr int most_tries = 6;
    const auto advise_first = [&](auto improves) {
        int tries = 0;
        for (Candidate& candidate : candidates_) {
            if (!improves(candidate)) continue;
            if (candidate.move.is_advised || ++tries > most_tries) return;
            candidate.move.is_advised = !is_lost_after(candidate.move);
            if (candidate.move.is_advised) return;
        }
    };
    const auto keeps = [&](const Features& next) {
        return next.unpacked <= now.unpacked && next.regions <= now.regions;
    };
    advise_first([&](const Candidate& next) { return next.features.unpacked < now.unpacked; });
    advise_first([&](const Candidate& next) { return next.features.stranded < now.stranded; });
    advise_first([&](const Candidate& next) { return next.features.regions < now.regions; });
    advise_first(
        [&](const Candidate& next) { return keeps(next.features) && next.features.doorways < now.doorways; });
    advise_first(
        [&](const Candidate& next) { return keeps(next.features) && next.features.blockers < now.blockers; });
    advise_first([&](const Candidate& next) {
        return next.opens_a_corral && next.features.regions == now.regions &&
               next.features.rank() < now.rank();
    });
}

void FeatureSearch::wait_for_turn(Group& group, Id node) {
    Node& waiting = nodes_[node];
    if (waiting.moves.empty()) return;
    group.push({waiting.weight + (waiting.moves.back().is_advised ? 0 : 1), waiting.rank, node});
}

/// Adds the position at hand. Returns false if it isn't new.
bool FeatureSearch::add_node(Id parent, BoxMove arrival, Square player, int weight) {
    walk_.explore(player, occupied_);
    std::sort(boxes_.begin(), boxes_.end());
    boxes_.push_back(walk_.lowest());
    const auto [id, is_new] = positions_.add(boxes_);
    boxes_.pop_back();
    if (!is_new) return false;
    nodes_.push_back({parent, arrival, weight, 0});
    node_bytes_ += sizeof(Node) + 2 * sizeof(Turn);
    if (parent != Positions::none && !arrival.is_advised && deadlocks_.is_lost(occupied_, arrival.to, player))
        return false;

    Features now = meter_.measure(occupied_, boxes_);
    now.regions = label_regions();
    const std::vector<Square> urgent =
        now.regions > 1 ? deadlocks_.urgent_boxes(occupied_, walk_) : std::vector<Square>{};
    candidates_.clear();
    for (std::size_t box = 0; box < boxes_.size(); ++box) {
        if (urgent.empty() || std::find(urgent.begin(), urgent.end(), boxes_[box]) != urgent.end())
            add_candidates(box, now.regions);
    }
    std::stable_sort(candidates_.begin(), candidates_.end(), [](const Candidate& a, const Candidate& b) {
        return a.features.rank() < b.features.rank();
    });
    advise(now);
    std::stable_partition(candidates_.begin(), candidates_.end(),
                          [](const Candidate& candidate) { return candidate.move.is_advised; });

    Node& node = nodes_.back();
    node.rank = now.rank();
    node.moves.reserve(candidates_.size());
    for (auto candidate = candidates_.rbegin(); candidate != candidates_.rend(); ++candidate)
        node.moves.push_back(candidate->move);
    node_bytes_ += node.moves.size() * sizeof(BoxMove);
    if (!node.moves.empty())
        wait_for_turn(groups_[{now.unpacked, now.regions, now.doorways, now.stranded}], id);
    return true;
}

/// Every second turn goes to a group that no other beats in all its features.
FeatureSearch::Groups::iterator FeatureSearch::next_group() {
    const bool wants_a_leader = ++turns_ % 2 == 0;
    std::array<int, 4>& last = wants_a_leader ? last_leader_ : last_group_;
    while (true) {
        auto group = groups_.upper_bound(last);
        if (group == groups_.end()) group = groups_.begin();
        last = group->first;
        const auto beats_it = [&](const auto& other) {
            return std::equal(other.first.begin(), other.first.end(), last.begin(), std::less_equal{});
        };
        if (!wants_a_leader || std::none_of(groups_.begin(), group, beats_it)) return group;
    }
}

std::optional<Pushes> FeatureSearch::advance() {
    constexpr int most_tries = 20;
    const auto group = next_group();
    bool is_added = false;
    for (int tries = 0; tries < most_tries && !is_added && !group->second.empty(); ++tries) {
        const Turn turn = group->second.top();
        group->second.pop();
        const BoxMove move = nodes_[turn.node].moves.back();
        nodes_[turn.node].moves.pop_back();
        wait_for_turn(group->second, turn.node);
        load(turn.node);
        move_box(move.from, move.to);
        is_added = add_node(turn.node, move, floor_.next(move.to, opposite(move.way)), turn.weight);
    }
    if (group->second.empty()) groups_.erase(group);
    if (!std::all_of(boxes_.begin(), boxes_.end(), [this](Square box) { return floor_.is_goal(box); }))
        return std::nullopt;
    return pushes_to(static_cast<Id>(nodes_.size() - 1));
}

Pushes FeatureSearch::pushes_to(Id node) {
    Pushes pushes;
    for (; nodes_[node].parent != Positions::none; node = nodes_[node].parent) {
        const BoxMove move = nodes_[node].arrival;
        load(nodes_[node].parent);
        walk_.explore(positions_[nodes_[node].parent].back(), occupied_);
        routes_.explore(occupied_, move.from, walk_, true);
        const auto stop =
            std::find_if(routes_.stops().begin(), routes_.stops().end(),
                         [&](BoxRoutes::Stop each) { return each.box == move.to && each.way == move.way; });
        const Pushes route = routes_.pushes_to(static_cast<std::size_t>(stop - routes_.stops().begin()));
        pushes.insert(pushes.begin(), route.begin(), route.end());
    }
    return pushes;
}

} // namespace sokoban
