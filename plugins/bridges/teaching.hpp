#pragma once

#include <gridplay/logic.hpp>

namespace hashi {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique only_neighbour{
    "only neighbour", Difficulty::easy,
    "An island that can still build in only one direction puts all its remaining bridges there", 5};
inline constexpr Technique just_enough{"just enough", Difficulty::easy,
                                       "An island that needs all that its neighbours can take builds it all: "
                                       "a 4 in a corner, a 6 on an edge, an 8 anywhere",
                                       10};
inline constexpr Technique one_each{
    "one each", Difficulty::easy,
    "An island that needs all but one of what its neighbours can take has at least one bridge wherever two "
    "would fit: a 3 in a corner, a 5 on an edge, a 7 anywhere",
    15};
inline constexpr Technique closed_pair{"closed pair", Difficulty::medium,
                                       "Two 1s can't be joined, nor two 2s by a double bridge: they would be "
                                       "finished, and cut off from the rest",
                                       5};
inline constexpr Technique closed_group{
    "closed group", Difficulty::medium,
    "A bridge that would finish every island in a group, while others are left outside, can't be built", 20};

/// How many bridges there may be between two islands.
struct Span {
    int least = BridgeLines::most;
    int most = 0;
};

inline Span span_of(const Number& bridges, const Findings& findings) {
    Span span;
    for (const Number::Choice& choice : bridges.choices) {
        if (findings.is_true(choice.fact)) return {choice.value, choice.value};
        if (!findings.is_false(choice.fact)) span = {std::min(span.least, choice.value), choice.value};
    }
    return span;
}

/// A way from an island to a neighbour.
struct Way {
    Cell to;
    Number bridges;
};

/// Each island's ways.
using Chart = Grid<std::vector<Way>>;

inline Span total_of(const std::vector<Way>& ways, const Findings& findings) {
    Span total{0, 0};
    for (const Way& way : ways) {
        const Span span = span_of(way.bridges, findings);
        total = {total.least + span.least, total.most + span.most};
    }
    return total;
}

/// What the island must build if its ways can take just `spare` more bridges than it needs.
inline Facts bridges_needed(const Spot& spot, const Chart& chart, int spare) {
    Facts needed;
    if (total_of(chart[spot.cell], spot.findings).most != spot.clue() + spare) return needed;
    for (const Way& way : chart[spot.cell]) {
        const Span span = span_of(way.bridges, spot.findings);
        if (span.most - spare > span.least)
            needed.push_back(spare == 0 ? way.bridges.is(span.most) : !way.bridges.is(0));
    }
    return needed;
}

inline void look_for_only_neighbour(const Spot& spot, const Chart& chart) {
    if (const Facts needed = bridges_needed(spot, chart, 0); needed.size() == 1)
        spot.conclude(needed, "{} has only one way left to build");
}

inline void look_for_just_enough(const Spot& spot, const Chart& chart) {
    if (const Facts needed = bridges_needed(spot, chart, 0); needed.size() > 1)
        spot.conclude(needed, "{} needs every bridge that its neighbours can take");
}

inline void look_for_one_each(const Spot& spot, const Chart& chart) {
    spot.conclude(bridges_needed(spot, chart, 1),
                  "{} needs all but one of the bridges that its neighbours can take");
}

/// The islands that so many more bridges to the neighbour would join, if it would finish every one.
inline std::vector<Cell> group_finished_by(const Spot& spot, const Chart& chart, Cell neighbour, int added) {
    const auto is_finished = [&](Cell island) {
        const int more = island == spot.cell || island == neighbour ? added : 0;
        return total_of(chart[island], spot.findings).least + more == spot.board.clue(island);
    };
    if (!is_finished(spot.cell)) return {};
    std::vector<Cell> group{spot.cell, neighbour};
    for (std::size_t done = 0; done < group.size(); ++done) {
        if (!is_finished(group[done])) return {};
        for (const Way& way : chart[group[done]]) {
            const bool is_new = std::find(group.begin(), group.end(), way.to) == group.end();
            if (is_new && span_of(way.bridges, spot.findings).least > 0) group.push_back(way.to);
        }
    }
    return group;
}

inline void look_for_closed_group(const Spot& spot, const Chart& chart) {
    for (const Way& way : chart[spot.cell]) {
        const Span span = span_of(way.bridges, spot.findings);
        if (span.most <= span.least) continue;
        const std::vector<Cell> group = group_finished_by(spot, chart, way.to, span.most - span.least);
        if (!group.empty() && group.size() < spot.board.cells_with_clues().size())
            spot.conclude({!way.bridges.is(span.most)},
                          concat(span.most == 1 ? "a bridge" : "a double bridge",
                                 " from {} would finish all the marked islands, and cut them off"),
                          group);
    }
}

inline void add_patterns(const Board& board, Rules& rules, const BridgeLines& bridges) {
    const auto chart = std::make_shared<Chart>(board.size());
    std::vector<Group> numbered;
    for (const Cell island : board.cells_with_clues()) {
        const int number = board.clue(island);
        if (number != unknown) numbered.push_back({{island}, the_number(number, island)});
        for (const Direction way : directions) {
            if (const std::optional<Cell> next = bridges.next_island(board, island, way))
                (*chart)[island].push_back({*next, rules.number(island, way)});
        }
    }
    const auto at_islands = [&](const Technique& technique, void (*look)(const Spot&, const Chart&)) {
        rules.pattern(technique, numbered, [chart, look](const Spot& spot) { look(spot, *chart); });
    };
    at_islands(only_neighbour, look_for_only_neighbour);
    at_islands(just_enough, look_for_just_enough);
    at_islands(one_each, look_for_one_each);
    at_islands(closed_group, look_for_closed_group);
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Start with large numbers, and with islands that have few neighbours.";
    syllabus.add(closed_pair);
    syllabus.merge("highest and lowest", "just enough");
    syllabus.merge("only choice", "just enough");
    syllabus.merge("out of reach", "cut in two");
    syllabus.merge("only way out", "cut in two");
    syllabus.rename("cut in two", "only link",
                    "All the islands must be joined. Where just one way is left between two groups of them, "
                    "it has a bridge");
    syllabus.practise_on("cut in two",
                         {.examples = {"hashi/9/9/g2h5g4h3h2j1p1h3g5g34g3h2q3j1g3h2j1k2g3g5g4",
                                       "hashi/9/9/2g3h4h4p1g1g5h52g3g2h2q3g3g4g4o21h2h1i3i2g1g",
                                       "hashi/9/9/g4g5i2g1g1m3g3h2g22g2h2g1h1j2g54g2m2g5g6g3o24g4h6g4g",
                                       "hashi/9/9/2h1h2g3h3g3h1j2k6g5i1g4j2h1j3h2g45g7g4h1p3g4g3g3g3"}});
    syllabus.practise_on("supposition",
                         {.examples = {"hashi/9/9/g2g5g4g2g3g3m2g2i1i5h2i3i3h4h4m2g3g3i2g3i2g3g3h3h2g3",
                                       "hashi/9/9/g1h4g2m2h42g5g5g1s4g5i42h2m2g3h1p3h5g2h1",
                                       "hashi/9/9/3h5g3g2p1h4h5g3s4g4g33h2l1h4g5g6o3g2g1g2g2",
                                       "hashi/9/9/g3h5g5g21o6h7g3p2g4g2h1h4i4i3h1i3q3g5g3g3g2"}});
}

} // namespace hashi
