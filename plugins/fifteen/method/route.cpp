#include "route.hpp"

#include <climits>
#include <unordered_set>

namespace fifteen {

namespace {

/// A breadth-first search that tracks only the gap and the errands' tiles.
class RouteSearch {
public:
    RouteSearch(const Board& board, const std::vector<Errand>& errands, const RouteLimits& limits)
        : board_(board), errands_(errands), limits_(limits) {}

    std::optional<Moves> run(const Job& job) {
        Places start{.gap = board_.gap};
        for (std::size_t index = 0; index < errands_.size(); ++index) {
            start.tiles.at(index) = board_.tiles.find(errands_[index].tile).value();
            if (!is_in_lane(start.tiles[index])) return std::nullopt;
        }
        std::vector<Visit> visits{{start}};
        std::unordered_set<std::uint64_t> seen{key_of(start)};
        for (std::size_t current = 0; current < visits.size(); ++current) {
            job.throw_if_stopped();
            if (is_done(visits[current].places)) return moves_to(current, visits);
            for (const Direction move : directions) {
                const std::optional<Places> next = after(visits[current].places, move);
                if (next && seen.insert(key_of(*next)).second) visits.push_back({*next, current, move});
            }
        }
        return std::nullopt;
    }

private:
    struct Places {
        Cell gap;
        std::array<Cell, most_errands> tiles{};
    };

    struct Visit {
        Places places;
        std::size_t previous = 0;
        Direction move = Direction::up; ///< What led here from the previous visit.
    };

    /// This far from a tile, the gap has room to go round it.
    static constexpr int elbow_room = 2;

    static Moves moves_to(std::size_t last, const std::vector<Visit>& visits) {
        Moves moves;
        for (std::size_t index = last; index != 0; index = visits[index].previous)
            moves.push_back(visits[index].move);
        std::reverse(moves.begin(), moves.end());
        return moves;
    }

    std::uint64_t key_of(const Places& places) const {
        const Size size = board_.size();
        auto key = static_cast<std::uint64_t>(size.index_of(places.gap));
        for (const Cell cell : places.tiles)
            key = (key << 16U) | static_cast<std::uint64_t>(size.index_of(cell));
        return key;
    }

    bool is_in_lane(Cell cell) const {
        const std::vector<Cell>& lane = limits_.lane;
        return lane.empty() || std::find(lane.begin(), lane.end(), cell) != lane.end();
    }

    bool is_done(const Places& places) const {
        for (std::size_t index = 0; index < errands_.size(); ++index) {
            if (places.tiles[index] != errands_[index].target) return false;
        }
        return true;
    }

    int gap_to_nearest_tile(const Places& places) const {
        int nearest = INT_MAX;
        for (std::size_t index = 0; index < errands_.size(); ++index)
            nearest = std::min(nearest, distance(places.gap, places.tiles[index]));
        return nearest;
    }

    std::optional<Places> after(const Places& places, Direction move) const {
        Places next = places;
        next.gap = places.gap.step(opposite(move));
        if (limits_.fixed.get(next.gap, true)) return std::nullopt;
        for (std::size_t index = 0; index < errands_.size(); ++index) {
            if (places.tiles[index] != next.gap) continue;
            if (!is_in_lane(places.gap)) return std::nullopt;
            next.tiles[index] = places.gap;
        }
        // A gap that could wander off would make the search grow with the square of the board's area.
        const int away = gap_to_nearest_tile(next);
        if (away > elbow_room && away >= gap_to_nearest_tile(places)) return std::nullopt;
        return next;
    }

    const Board& board_;
    const std::vector<Errand>& errands_;
    const RouteLimits& limits_;
};

} // namespace

std::optional<Moves> shortest_route(const Board& board, const std::vector<Errand>& errands,
                                    const RouteLimits& limits, const Job& job) {
    return RouteSearch{board, errands, limits}.run(job);
}

} // namespace fifteen
