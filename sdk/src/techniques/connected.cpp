#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

class ConnectedLook {
public:
    ConnectedLook(const LinkedGraph& graph, const Rule& rule, Findings& findings)
        : graph_(graph), rule_(rule), findings_(findings), visited_(graph.points.count()) {
        for (int point = 0; point < graph.points.count(); ++point) {
            if (is_there(point)) there_.push_back(point);
        }
    }

    void look() {
        if (there_.empty() || !rule_out_the_unreached()) return;
        open_only_ways_out();
        if (findings_.allows(Difficulty::medium)) keep_what_holds_it_together();
    }

private:
    bool is_there(int point) const { return findings_.is_true(graph_.points[point]); }
    bool may_take(const LinkedGraph::Exit& exit) const {
        return !findings_.is_false(graph_.links[exit.link].fact) &&
               !findings_.is_false(graph_.points[exit.to]);
    }
    bool is_taken(const LinkedGraph::Exit& exit) const {
        return findings_.is_true(graph_.links[exit.link].fact) && is_there(exit.to);
    }

    template <typename Test>
    void gather(int start, Test goes) {
        visited_.add(start);
        piece_.assign(1, start);
        for (int done = 0; done < piece_.count(); ++done) {
            for (const LinkedGraph::Exit& exit : graph_.exits[piece_[done]]) {
                if (goes(exit) && visited_.add(exit.to)) piece_.push_back(exit.to);
            }
        }
    }

    Reason reason(Technique technique, std::string_view more) const {
        return {technique, findings_.is_for_hint ? concat(rule_.needed_words, more) : "", rule_.subject};
    }

    /// Only a hint needs them.
    std::vector<Subject> subjects_of(const Array<int>& piece) const {
        std::vector<Subject> subjects;
        if (!findings_.is_for_hint) return subjects;
        for (const int point : piece) subjects.push_back(the_cell(graph_.cells[point]));
        return subjects;
    }

    /// What is in the piece, and what shuts it in.
    Facts culprits(const Array<int>& piece) const {
        Facts facts;
        for (const int point : piece) {
            facts.push_back(graph_.points[point]);
            for (const LinkedGraph::Exit& exit : graph_.exits[point])
                facts.insert(facts.end(), {graph_.links[exit.link].fact, !graph_.points[exit.to]});
        }
        return facts;
    }

    bool rule_out_the_unreached() {
        const auto may_go = [this](const LinkedGraph::Exit& exit) { return may_take(exit); };
        gather(there_.front(), may_go);
        for (const int point : there_) {
            if (visited_.has(point)) continue;
            const Array<int> first = piece_;
            gather(point, may_go);
            const Array<int>& smaller = first.size() < piece_.size() ? first : piece_;
            findings_.fail(culprits(smaller), {.also = subjects_of(smaller)});
            return false;
        }
        Facts unreached;
        for (int point = 0; point < graph_.points.count(); ++point) {
            if (!visited_.has(point) && findings_.is_open(graph_.points[point]))
                unreached.push_back(!graph_.points[point]);
        }
        if (!unreached.empty())
            findings_.force_all(unreached, reason(techniques::out_of_reach, ", and it can't reach this far"));
        return true;
    }

    void open_only_ways_out() {
        Array<int> piece_of(graph_.points.count(), -1);
        visited_.clear();
        for (const int start : there_) {
            if (visited_.has(start)) continue;
            gather(start, [this](const LinkedGraph::Exit& exit) { return is_taken(exit); });
            if (piece_.size() == there_.size()) return;
            for (const int point : piece_) piece_of[point] = start;
            std::optional<LinkedGraph::Exit> way_out;
            bool has_one_link = true;
            bool has_one_point = true;
            for (const int point : piece_) {
                for (const LinkedGraph::Exit& exit : graph_.exits[point]) {
                    if (piece_of[exit.to] == start || !may_take(exit)) continue;
                    has_one_link = !way_out;
                    has_one_point = has_one_point && (!way_out || way_out->to == exit.to);
                    way_out = exit;
                }
            }
            if (!way_out || !has_one_point) continue;
            Reason why = reason(techniques::only_way_out, ", and the marked part has only one way out");
            why.also = subjects_of(piece_);
            findings_.force_all(
                {graph_.points[way_out->to], has_one_link ? graph_.links[way_out->link].fact : always},
                std::move(why));
        }
    }

    /// The search has just left a branch, which is all the points that it has entered since `first_visit`.
    Array<int> smaller_side(const Array<int>& order, int first_visit) const {
        Array<int> branch;
        Array<int> rest;
        for (const int point : there_) (order[point] >= first_visit ? branch : rest).push_back(point);
        return branch.size() <= rest.size() ? branch : rest;
    }

    /// Cut points and bridges, by Tarjan's depth-first search.
    void keep_what_holds_it_together() {
        struct Visit {
            int point;
            int link; ///< The one that it was entered by.
            std::size_t exits_done = 0;
        };
        Array<int> order(graph_.points.count());
        Array<int> earliest(graph_.points.count());     // That can be reached from what lies beyond a point.
        Array<int> there_beyond(graph_.points.count()); // Itself included.
        int visits = 0;
        std::vector<Visit> path;
        const auto enter = [&](int point, int link) {
            order[point] = earliest[point] = ++visits;
            there_beyond[point] = is_there(point) ? 1 : 0;
            path.push_back({point, link});
        };
        enter(there_.front(), -1);
        while (true) {
            Visit& visit = path.back();
            const int point = visit.point;
            if (visit.exits_done < graph_.exits[point].size()) {
                const LinkedGraph::Exit exit = graph_.exits[point][visit.exits_done++];
                if (exit.link == visit.link || !may_take(exit)) continue;
                if (order[exit.to] != 0) earliest[point] = std::min(earliest[point], order[exit.to]);
                if (order[exit.to] == 0) enter(exit.to, exit.link);
                continue;
            }
            const int link = visit.link;
            path.pop_back();
            if (path.empty()) return;
            const int before = path.back().point;
            earliest[before] = std::min(earliest[before], earliest[point]);
            there_beyond[before] += there_beyond[point];
            if (there_beyond[point] == 0 || earliest[point] < order[before]) continue;
            const Fact needed_link = earliest[point] > order[before] ? graph_.links[link].fact : always;
            if (!findings_.is_open(graph_.points[before]) && !findings_.is_open(needed_link)) continue;
            Reason why =
                reason(techniques::cut_in_two, ", and only here can the marked part still join the rest");
            if (findings_.is_for_hint) why.also = subjects_of(smaller_side(order, order[point]));
            findings_.force_all({graph_.points[before], needed_link}, std::move(why));
        }
    }

    const LinkedGraph& graph_;
    const Rule& rule_;
    Findings& findings_;
    Visited visited_;
    Array<int> there_;
    Array<int> piece_;
};

} // namespace

void look_at(const Connected& connected, const Rule& rule, Findings& findings) {
    ConnectedLook{connected.graph, rule, findings}.look();
}

} // namespace gridplay::logic
