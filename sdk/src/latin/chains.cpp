#include "latin/link_graph.hpp"
#include "techniques/one_rule.hpp"

#include <climits>

namespace gridplay::logic {

namespace {

constexpr int not_reached = LinkGraph::Reach::none;

/// A longer chain takes more effort, though never as much as the next kind of technique.
Technique lengthened(Technique technique, int steps) {
    constexpr int most_added = 24;
    technique.effort += std::min(2 * steps, most_added);
    return technique;
}

/// If a chain's first node is false, its last is true. So whatever clashes with both is false.
class ChainFinder {
public:
    ChainFinder(const Candidates& grid, Findings& findings)
        : grid_(grid), graph_(grid), findings_(findings), clashes_with_first_(graph_.count()) {}

    void find_any() {
        for (int first = 0; first < graph_.count() && findings_.forced.empty(); ++first)
            try_from(first, LinkGraph::Links::all, techniques::alternating_chain, INT_MAX);
    }

    void find_shortest() {
        using Links = LinkGraph::Links;
        for (const auto& [links, technique] : {std::pair{Links::of_one_digit, techniques::x_chain},
                                               std::pair{Links::of_two_candidate_cells, techniques::xy_chain},
                                               std::pair{Links::all, techniques::alternating_chain}}) {
            shortest_ = INT_MAX;
            for (int first = 0; first < graph_.count(); ++first) try_from(first, links, technique, shortest_);
        }
    }

private:
    void try_from(int first, LinkGraph::Links links, const Technique& technique, int most_steps) {
        if (!graph_.has_strong_link(first)) return;
        if (findings_.job != nullptr) findings_.job->throw_if_stopped();
        const LinkGraph::Reach reach = graph_.spread(first, false, links, most_steps);
        clashes_with_first_.clear();
        for (const int other : graph_.weak_links(first)) clashes_with_first_.add(other);
        for (int last = 0; last < graph_.count(); ++last) {
            const int steps = reach.made_true[last].steps;
            if (steps == not_reached || (findings_.is_for_hint && steps > shortest_)) continue;
            Facts denials;
            for (const int other : graph_.weak_links(last)) {
                if (clashes_with_first_.has(other) && graph_.is_single(other))
                    denials.push_back(!graph_.fact_of(other));
            }
            if (denials.empty()) continue;
            shortest_ = steps;
            Reason reason{lengthened(technique, steps)};
            if (findings_.is_for_hint) explain(reach, first, last, reason);
            findings_.force_all(denials, std::move(reason));
        }
    }

    void explain(const LinkGraph::Reach& reach, int first, int last, Reason& reason) const {
        const LinkGraph::Node& start = graph_.node(first);
        const std::string cells = grid_.names_of(start.cells);
        reason.words = concat("suppose ", cells, graph_.is_single(first) ? " isn't " : " aren't ",
                              symbol_of(start.digit), '.');
        graph_.write_steps(reach, last, 1, reason);
        reason.words += first == last
                            ? concat("\nEven so, ", graph_.saying(first))
                            : concat("\nEither ", graph_.saying(first), " or ", graph_.saying(last));
        reason.place = the_cell(grid_.cell_at(start.cells.front()));
        reason.where = concat("start from the ", symbol_of(start.digit), " in ", cells);
    }

    const Candidates& grid_;
    LinkGraph graph_;
    Findings& findings_;
    Visited clashes_with_first_;
    int shortest_ = INT_MAX;
};

/// One of several candidates is true, so whatever each of them rules out is false.
class ForcingChainFinder {
public:
    ForcingChainFinder(const Candidates& grid, Findings& findings)
        : grid_(grid), graph_(grid), findings_(findings) {}

    void find_shortest() {
        for (int cell = 0; cell < grid_.cell_count(); ++cell) {
            Cases cases{{},
                        the_cell(grid_.cell_at(cell)),
                        concat("{} is ", listed_digits(grid_.digits_of(cell), "or"))};
            for (const int digit : digits_in(grid_.digits_of(cell)))
                cases.nodes.push_back(graph_.node_of(cell, digit));
            weigh(cases);
        }
        for (int house = 0; house < grid_.square().houses.count(); ++house) {
            for (int digit = 1; digit <= grid_.side(); ++digit) {
                const Candidates::Cells places = grid_.places(house, digit);
                Cases cases{{},
                            grid_.house(house).subject,
                            concat("{} has its ", symbol_of(digit), " in ", grid_.names_of(places, "or"))};
                for (const int cell : places) cases.nodes.push_back(graph_.node_of(cell, digit));
                weigh(cases);
            }
        }
        if (best_) conclude(*best_);
    }

private:
    static constexpr std::size_t most_cases = 5;

    struct Cases {
        std::vector<int> nodes;
        Subject subject;
        std::string words;
        int denied = not_reached;
        int steps = 0;
    };

    LinkGraph::Reach reach_of(int node) const {
        return graph_.spread(node, true, LinkGraph::Links::all, INT_MAX);
    }

    void weigh(Cases cases) {
        if (cases.nodes.size() < 3 || cases.nodes.size() > most_cases) return;
        if (findings_.job != nullptr) findings_.job->throw_if_stopped();
        Array<int> total_steps(graph_.count());
        for (const int node : cases.nodes) {
            const LinkGraph::Reach reach = reach_of(node);
            for (int other = 0; other < graph_.count(); ++other) {
                const int steps = reach.made_false[other].steps;
                total_steps[other] = steps == not_reached || total_steps[other] == not_reached
                                         ? not_reached
                                         : total_steps[other] + steps;
            }
        }
        for (int other = 0; other < graph_.count(); ++other) {
            if (total_steps[other] == not_reached || !graph_.is_single(other)) continue;
            if (best_ && best_->steps <= total_steps[other]) continue;
            cases.denied = other;
            cases.steps = total_steps[other];
            best_ = cases;
        }
    }

    void conclude(const Cases& cases) {
        Reason reason{lengthened(techniques::forcing_chain, cases.steps / 2), cases.words + '.',
                      cases.subject};
        int next_number = 1;
        for (const int node : cases.nodes) {
            const LinkGraph::Reach reach = reach_of(node);
            const auto [last, steps] = reach.made_false[cases.denied];
            reason.words += concat("\nSuppose ", graph_.saying(node), '.');
            graph_.write_steps(reach, last, next_number, reason);
            reason.words += concat(" That rules out the ", symbol_of(graph_.node(cases.denied).digit), " at ",
                                   grid_.names_of(graph_.node(cases.denied).cells), '.');
            reason.links.push_back({graph_.fact_of(last), graph_.fact_of(cases.denied)});
            next_number += steps;
        }
        reason.words += "\nIn every case,";
        findings_.force(!graph_.fact_of(cases.denied), std::move(reason));
    }

    const Candidates& grid_;
    LinkGraph graph_;
    Findings& findings_;
    std::optional<Cases> best_;
};

} // namespace

void find_alternating_chains(const Candidates& grid, Findings& findings) {
    ChainFinder finder{grid, findings};
    findings.is_for_hint ? finder.find_shortest() : finder.find_any();
}

void find_forcing_chains(const Candidates& grid, Findings& findings) {
    ForcingChainFinder{grid, findings}.find_shortest();
}

} // namespace gridplay::logic
