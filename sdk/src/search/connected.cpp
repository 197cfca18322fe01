#include "search/encodings.hpp"

namespace gridplay::logic::search {

namespace {

/// Once any point is there, it keeps every point that isn't gone joined to that one. When something goes, it
/// looks for a way round from one side to the other, which is nearly always close by.
class ConnectedPropagator : public Propagator {
public:
    explicit ConnectedPropagator(const LinkedGraph& graph)
        : graph_(graph), point_count_(graph.points.count()),
          is_gone_(point_count_ + graph.links.count()), sides_{Side{Visited{point_count_}},
                                                               Side{Visited{point_count_}}} {}

    /// An event is a point's going, a link's going, or a point's being there, in that order.
    static Facts watched(const LinkedGraph& graph) {
        Facts facts;
        for (const Fact point : graph.points) facts.push_back(!point);
        for (const Graph::Link& link : graph.links) facts.push_back(!link.fact);
        facts.insert(facts.end(), graph.points.begin(), graph.points.end());
        return facts;
    }

    bool propagate(Trail& trail, std::span<const int> events) override {
        const bool had_root = root_ != none;
        for (const int event : events) {
            if (event < is_gone_.count() || root_ != none) continue;
            root_ = event - is_gone_.count();
            root_level_ = trail.level();
        }
        // Once the ways round have cost as much as a look at everything would, that is taken instead.
        steps_left_ = had_root ? point_count_ : 0;
        for (const int event : events) {
            if (event >= is_gone_.count() || is_gone_[event] != 0) continue;
            remove(event, trail);
            if (steps_left_ > 0 && !find_ways_round(event, trail)) return false;
        }
        return root_ == none || steps_left_ > 0 || cut_off_all_but_root(trail);
    }

    void go_back_to(int level) override {
        for (; !removals_.empty() && removals_.back().level > level; removals_.pop_back())
            is_gone_[removals_.back().part] = 0;
        if (root_level_ > level) root_ = none;
    }

private:
    static constexpr int none = -1;

    struct Removal {
        int part;
        int level;
    };

    /// A breadth-first search that can be taken a step at a time.
    struct Side {
        Visited visited;
        Array<int> points{};
        int done = 0;

        void start_at(int point) {
            visited.clear();
            visited.add(point);
            points.assign(1, point);
            done = 0;
        }
        bool is_exhausted() const { return done == points.count(); }
    };

    bool is_link_gone(int link) const { return is_gone_[point_count_ + link] != 0; }
    bool can_take(const LinkedGraph::Exit& exit) const {
        return !is_link_gone(exit.link) && is_gone_[exit.to] == 0;
    }

    void remove(int part, const Trail& trail) {
        is_gone_[part] = 1;
        removals_.push_back({part, trail.level()});
    }

    /// Returns whether it met the other side.
    bool step(Side& side, const Side* other) {
        --steps_left_;
        for (const LinkedGraph::Exit& exit : graph_.exits[side.points[side.done++]]) {
            if (!can_take(exit)) continue;
            if (other != nullptr && other->visited.has(exit.to)) return true;
            if (side.visited.add(exit.to)) side.points.push_back(exit.to);
        }
        return false;
    }

    bool find_ways_round(int part, Trail& trail) {
        ends_.clear();
        if (part < point_count_) {
            for (const LinkedGraph::Exit& exit : graph_.exits[part]) {
                if (can_take(exit)) ends_.push_back(exit.to);
            }
        } else {
            ends_ = {graph_.links[part - point_count_].from, graph_.links[part - point_count_].to};
        }
        int joined = none;
        for (const int end : ends_) {
            if (is_gone_[end] != 0 || end == joined) continue;
            if (joined != none && !rejoin(joined, end, trail)) return false;
            if (is_gone_[end] == 0) joined = end;
        }
        return true;
    }

    /// Searches from both points until they meet. If one side runs out first, it has been cut off.
    bool rejoin(int first, int second, Trail& trail) {
        sides_[0].start_at(first);
        sides_[1].start_at(second);
        for (std::size_t turn = 0; steps_left_ > 0; turn = 1 - turn) {
            Side& side = sides_[turn];
            if (step(side, &sides_[1 - turn])) return true;
            if (!side.is_exhausted()) continue;
            if (!side.visited.has(root_)) return cut_off(side, trail);
            steps_left_ = 0;
        }
        return true;
    }

    void explore(Side& side, int start) {
        side.start_at(start);
        while (!side.is_exhausted()) step(side, nullptr);
    }

    bool cut_off_all_but_root(Trail& trail) {
        explore(sides_[0], root_);
        for (int point = 0; point < point_count_; ++point) {
            if (is_gone_[point] != 0 || sides_[0].visited.has(point)) continue;
            explore(sides_[1], point);
            if (!cut_off(sides_[1], trail)) return false;
        }
        return true;
    }

    /// None of the piece can be there, as the root is, and all that would lead out of it is gone.
    bool cut_off(const Side& piece, Trail& trail) {
        reason_.assign(1, graph_.points[root_]);
        for (const int point : piece.points) {
            for (const LinkedGraph::Exit& exit : graph_.exits[point]) {
                if (piece.visited.has(exit.to)) continue;
                reason_.push_back(is_link_gone(exit.link) ? !graph_.links[exit.link].fact
                                                          : !graph_.points[exit.to]);
            }
        }
        const Cause cause = trail.because(reason_);
        for (const int point : piece.points) {
            if (trail.is_true(graph_.points[point])) return trail.force(!graph_.points[point], cause);
        }
        for (const int point : piece.points) {
            remove(point, trail);
            if (!trail.force(!graph_.points[point], cause)) return false;
        }
        return true;
    }

    const LinkedGraph& graph_;
    int point_count_;
    Array<std::uint8_t> is_gone_; ///< The points and then the links. It lags behind the trail within a run.
    std::vector<Removal> removals_;
    int root_ = none;
    int root_level_ = 0;
    int steps_left_ = 0;
    std::array<Side, 2> sides_;
    std::vector<int> ends_;
    Facts reason_;
};

} // namespace

void encode(const Connected& connected, const Rule& /*rule*/, Network& network) {
    network.add(ConnectedPropagator::watched(connected.graph),
                [&connected] { return std::make_unique<ConnectedPropagator>(connected.graph); });
}

} // namespace gridplay::logic::search
