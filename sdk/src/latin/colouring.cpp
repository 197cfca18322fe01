#include "latin/candidates.hpp"

namespace gridplay::logic {

namespace {

/// Places for one digit, of which all of one colour have it and none of the other.
struct Cluster {
    std::array<Candidates::Cells, 2> colours{};
    std::vector<Candidates::Pair> links{};
};

Cluster cluster_from(int start, const std::vector<Candidates::Pair>& pairs, Visited& coloured) {
    Cluster cluster;
    std::vector<std::pair<int, std::size_t>> queue{{start, 0}};
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const auto [cell, colour] = queue[done];
        cluster.colours[colour].push_back(cell);
        for (const Candidates::Pair& pair : pairs) {
            if (pair.first != cell || !coloured.add(pair.second)) continue;
            queue.emplace_back(pair.second, 1 - colour);
            cluster.links.push_back(pair);
        }
    }
    return cluster;
}

/// The first colour is drawn filled, and the second as rings.
Reason reason_for_cluster(const Candidates& grid, int digit, const Cluster& cluster,
                          const std::string& ending) {
    const char symbol = symbol_of(digit);
    Reason reason{techniques::colouring};
    reason.words = concat("each arrow joins a group's only two places for ", with_article(concat(symbol)),
                          ". Either all the green ", symbol, "s are right, or all the ringed ones. ", ending);
    reason.where = Candidates::where_for(digit);
    for (const int cell : cluster.colours[0]) reason.pencil_marks.push_back(grid.is(cell, digit));
    for (const int cell : cluster.colours[1]) reason.pencil_marks.push_back(!grid.is(cell, digit));
    for (const Candidates::Pair& link : cluster.links)
        reason.links.push_back({grid.is(link.first, digit), grid.is(link.second, digit)});
    return reason;
}

/// Returns whether two of the ringed cells see each other.
bool try_clash(const Candidates& grid, int digit, const Cluster& cluster, Findings& findings) {
    for (const int cell : cluster.colours[1]) {
        for (const int other : cluster.colours[1]) {
            if (!grid.sees(cell, other)) continue;
            Facts green;
            for (const int place : cluster.colours[0]) green.push_back(grid.is(place, digit));
            const std::string clash = concat("The ringed ones at ", grid.names_of({cell, other}),
                                             " clash in ", grid.house_name(grid.house_shared(cell, other)));
            findings.force_all(green, reason_for_cluster(grid, digit, cluster, clash));
            return true;
        }
    }
    return false;
}

void try_cells_seeing_both(const Candidates& grid, int digit, const Cluster& cluster, Findings& findings) {
    Facts denials;
    for (int cell = 0; cell < grid.cell_count(); ++cell) {
        const auto sees_one_of = [&](const Candidates::Cells& colour) {
            return std::any_of(colour.begin(), colour.end(),
                               [&](int other) { return grid.sees(cell, other); });
        };
        if (grid.has(cell, digit) && sees_one_of(cluster.colours[0]) && sees_one_of(cluster.colours[1]))
            denials.push_back(!grid.is(cell, digit));
    }
    if (!denials.empty())
        findings.force_all(
            denials,
            reason_for_cluster(grid, digit, cluster,
                               "A cell that sees a green one and a ringed one is ruled out either way"));
}

} // namespace

void find_by_colouring(const Candidates& grid, Findings& findings) {
    for (int digit = 1; digit <= grid.side(); ++digit) {
        const std::vector<Candidates::Pair> pairs = grid.pairs_of(digit);
        Visited coloured{grid.cell_count()};
        for (const Candidates::Pair& pair : pairs) {
            if (!coloured.add(pair.first)) continue;
            Cluster cluster = cluster_from(pair.first, pairs, coloured);
            if (try_clash(grid, digit, cluster, findings)) continue;
            std::swap(cluster.colours[0], cluster.colours[1]);
            if (!try_clash(grid, digit, cluster, findings))
                try_cells_seeing_both(grid, digit, cluster, findings);
        }
    }
}

} // namespace gridplay::logic
