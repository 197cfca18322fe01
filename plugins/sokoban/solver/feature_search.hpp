#pragma once

#include "../box_routes.hpp"
#include "deadlocks.hpp"
#include "features.hpp"
#include "positions.hpp"

#include <map>
#include <queue>

namespace sokoban {

/// Feature space search, after Shoham and Schaeffer. A move takes one box anywhere that it can reach.
/// Positions are grouped by their features, and the groups take turns, so that progress of any kind is
/// followed up. Within a group, the next move is the one whose path has the fewest moves that improved no
/// feature.
class FeatureSearch {
public:
    explicit FeatureSearch(const Board& board);

    bool is_exhausted() const { return groups_.empty(); }
    std::size_t bytes() const { return positions_.bytes() + deadlocks_.bytes() + node_bytes_; }

    /// Makes one move in the next group. Returns a solution when it finds one.
    std::optional<Pushes> advance();

private:
    using Id = Positions::Id;

    struct BoxMove {
        Square from;
        Square to;
        Direction way; ///< Of its last push.
        bool is_advised = false;
    };
    struct Candidate {
        BoxMove move;
        Features features;
        bool opens_a_corral;
    };
    struct Node {
        Id parent;
        BoxMove arrival;
        int weight;
        std::uint64_t rank;
        std::vector<BoxMove> moves{}; ///< Those still to try, the best last.
    };
    struct Turn {
        int weight;
        std::uint64_t rank;
        Id node;

        bool operator<(const Turn& other) const {
            return std::tie(weight, rank, node) > std::tie(other.weight, other.rank, other.node);
        }
    };
    using Group = std::priority_queue<Turn>;
    using Groups = std::map<std::array<int, 4>, Group>;

    void load(Id node);
    void move_box(Square from, Square to);
    bool is_lost_after(BoxMove move);
    int label_regions();
    void add_candidates(std::size_t box, int regions);
    void advise(const Features& now);
    bool add_node(Id parent, BoxMove arrival, Square player, int weight);
    void wait_for_turn(Group& group, Id node);
    Groups::iterator next_group();
    Pushes pushes_to(Id node);

    const Floor& floor_;
    FeatureMeter meter_;
    Deadlocks deadlocks_;
    BoxRoutes routes_;
    Positions positions_;
    std::deque<Node> nodes_;
    std::size_t node_bytes_ = 0;
    Groups groups_;
    std::size_t turns_ = 0;
    std::array<int, 4> last_leader_{};
    std::array<int, 4> last_group_{};

    // The position at hand.
    std::vector<Square> boxes_;
    Occupied occupied_;
    Walk walk_;
    Walk region_walk_;
    std::vector<int> region_of_;
    std::vector<Candidate> candidates_;
};

} // namespace sokoban
