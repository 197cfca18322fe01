// One loop, and no loops, in the search.

#include "search/encodings.hpp"

namespace gridplay::logic::search {

namespace {

Facts link_facts(const LinkedGraph& graph) {
    Facts facts;
    facts.reserve(graph.links.size());
    for (const Graph::Link& link : graph.links) facts.push_back(link.fact);
    return facts;
}

/// Keeps the two ends of each path, and stops one from closing while there are other lines. Clauses have
/// already seen to it that no point has three.
class LoopPropagator : public Propagator {
public:
    explicit LoopPropagator(const LinkedGraph& graph)
        : graph_(graph), ends_(graph.points.count()), on_path_(graph.links.count()) {
        for (int point = 0; point < ends_.count(); ++point) ends_[point] = {point, 0};
    }

    bool propagate(Trail& trail, std::span<const int> events) override {
        const int drawn_before = drawn_.count();
        std::optional<int> on_a_loop;
        for (const int link : events) {
            if (!draw(link, trail.level())) on_a_loop = graph_.links[link].from;
        }
        if (on_a_loop) return allow_no_other_line(*on_a_loop, trail);
        for (int index = drawn_before; index < drawn_.count(); ++index) {
            if (!keep_open(drawn_[index].first, trail)) return false;
        }
        return true;
    }

    void go_back_to(int level) override {
        for (; !drawn_.empty() && drawn_.back().level > level; drawn_.pop_back()) {
            const Drawn& last = drawn_.back();
            ends_[last.second] = last.second_before;
            ends_[last.first] = last.first_before;
        }
    }

private:
    /// What is known at the end of a path. A point with no line is both ends of its own.
    struct End {
        int other;
        int length;
    };
    struct Drawn {
        int link;
        int level;
        int first; ///< The ends of the path that it made.
        int second;
        End first_before;
        End second_before;
    };

    /// Returns false if it closes a loop.
    bool draw(int index, int level) {
        const Graph::Link& link = graph_.links[index];
        const End from = ends_[link.from];
        const End to = ends_[link.to];
        drawn_.push_back({index, level, from.other, to.other, ends_[from.other], ends_[to.other]});
        if (from.other == link.to) return false;
        ends_[from.other] = {to.other, from.length + to.length + 1};
        ends_[to.other] = {from.other, from.length + to.length + 1};
        return true;
    }

    /// Makes the reason the lines from that point on, to the end of the path or all round the loop.
    void trace_path(int point, const Trail& trail) {
        on_path_.clear();
        reason_.clear();
        for (bool goes_on = true; goes_on;) {
            goes_on = false;
            for (const LinkedGraph::Exit& exit : graph_.exits[point]) {
                if (!trail.is_true(graph_.links[exit.link].fact) || !on_path_.add(exit.link)) continue;
                reason_.push_back(graph_.links[exit.link].fact);
                point = exit.to;
                goes_on = true;
                break;
            }
        }
    }

    /// The earliest, as that makes the best clause.
    std::optional<Fact> line_off_path() const {
        for (const Drawn& drawn : drawn_) {
            if (!on_path_.has(drawn.link)) return graph_.links[drawn.link].fact;
        }
        return std::nullopt;
    }

    bool keep_open(int point, Trail& trail) {
        const End end = ends_[point];
        if (end.length == drawn_.count() || end.length < 2) return true;
        for (const LinkedGraph::Exit& exit : graph_.exits[point]) {
            // A point that is no longer an end has no link left open.
            const Fact closing = graph_.links[exit.link].fact;
            if (exit.to != end.other || !trail.is_open(closing)) continue;
            if (trail.needs_reasons()) {
                trace_path(point, trail);
                reason_.push_back(line_off_path().value());
            }
            return trail.force(!closing, trail.because(reason_));
        }
        return true;
    }

    bool allow_no_other_line(int on_loop, Trail& trail) {
        trace_path(on_loop, trail);
        const Cause cause = trail.because(reason_);
        if (const std::optional<Fact> other = line_off_path()) return trail.force(!*other, cause);
        for (int link = 0; link < graph_.links.count(); ++link) {
            if (!on_path_.has(link)) trail.force(!graph_.links[link].fact, cause);
        }
        return true;
    }

    const LinkedGraph& graph_;
    Array<End> ends_;
    Array<Drawn> drawn_;
    Visited on_path_;
    Facts reason_;
};

/// Looks for another way between the ends of each link that has just come to be there.
class NoLoopsPropagator : public Propagator {
public:
    explicit NoLoopsPropagator(const LinkedGraph& graph)
        : graph_(graph), visited_(graph.points.count()), reached_by_(graph.points.count()) {}

    bool propagate(Trail& trail, std::span<const int> events) override {
        for (const int event : events) {
            if (event < graph_.links.count()) {
                if (!check_link(event, trail)) return false;
                continue;
            }
            for (const LinkedGraph::Exit& exit : graph_.exits[event - graph_.links.count()]) {
                if (!check_link(exit.link, trail)) return false;
            }
        }
        return true;
    }

private:
    std::array<Fact, 3> needs_of(int index) const {
        const Graph::Link& link = graph_.links[index];
        return {link.fact, graph_.points[link.from], graph_.points[link.to]};
    }

    bool is_there(int link, const Trail& trail) const {
        const std::array needs = needs_of(link);
        return std::all_of(needs.begin(), needs.end(), [&](Fact fact) { return trail.is_true(fact); });
    }

    bool check_link(int link, Trail& trail) {
        if (!is_there(link, trail)) return true;
        const int start = graph_.links[link].from;
        const int goal = graph_.links[link].to;
        visited_.clear();
        visited_.add(start);
        queue_.assign(1, start);
        for (int done = 0; done < queue_.count() && !visited_.has(goal); ++done) {
            for (const LinkedGraph::Exit& exit : graph_.exits[queue_[done]]) {
                if (exit.link == link || !is_there(exit.link, trail) || !visited_.add(exit.to)) continue;
                reached_by_[exit.to] = {exit.link, queue_[done]};
                queue_.push_back(exit.to);
            }
        }
        if (!visited_.has(goal)) return true;
        Facts loop{graph_.links[link].fact};
        for (int point = goal; point != start; point = reached_by_[point].to) {
            for (const Fact need : needs_of(reached_by_[point].link)) loop.push_back(need);
        }
        return trail.fail(trail.because(loop));
    }

    const LinkedGraph& graph_;
    Visited visited_;
    Array<LinkedGraph::Exit> reached_by_;
    Array<int> queue_;
};

} // namespace

void encode(const SingleLoop& loop, const Rule& /*rule*/, Network& network) {
    // Each face is inside the loop or not, and a line parts two that differ. Clauses about faces can say what
    // would take a great many about lines.
    Array<Fact> is_inside(1, never);
    while (is_inside.count() < loop.face_count) is_inside.push_back(network.new_fact());
    for (int index = 0; index < loop.faces.count(); ++index) {
        const Fact line = loop.graph.links[index].fact;
        const Fact first = is_inside[loop.faces[index].first];
        const Fact second = is_inside[loop.faces[index].second];
        network.any_of({!line, first, second});
        network.any_of({!line, !first, !second});
        network.any_of({line, first, !second});
        network.any_of({line, !first, second});
    }
    network.add(link_facts(loop.graph), [&loop] { return std::make_unique<LoopPropagator>(loop.graph); });
}

void encode(const NoLoops& no_loops, const Rule& /*rule*/, Network& network) {
    Facts watched = link_facts(no_loops.graph);
    watched.insert(watched.end(), no_loops.graph.points.begin(), no_loops.graph.points.end());
    network.add(watched, [&no_loops] { return std::make_unique<NoLoopsPropagator>(no_loops.graph); });
}

} // namespace gridplay::logic::search
