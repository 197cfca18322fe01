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

inline Span span_of(const Spot& spot, Cell island, Direction way) {
    Span span;
    for (const Number::Choice& choice : spot.facts.number(island, way).choices) {
        if (spot.findings.is_true(choice.fact)) return {choice.value, choice.value};
        if (!spot.findings.is_false(choice.fact)) span = {std::min(span.least, choice.value), choice.value};
    }
    return span;
}

inline Span total_of(const Spot& spot, Cell island) {
    Span total{0, 0};
    for (const Direction way : directions) {
        const Span span = span_of(spot, island, way);
        total = {total.least + span.least, total.most + span.most};
    }
    return total;
}

/// What the island must build if its ways can take just `spare` more bridges than it needs.
inline Facts bridges_needed(const Spot& spot, int spare) {
    Facts needed;
    if (!spot.is_unturned() || spot.clue() < 1 || total_of(spot, spot.cell).most != spot.clue() + spare)
        return needed;
    for (const Direction way : directions) {
        const Span span = span_of(spot, spot.cell, way);
        const Number count = spot.facts.number(spot.cell, way);
        if (span.most - spare > span.least) needed.push_back(spare == 0 ? count.is(span.most) : !count.is(0));
    }
    return needed;
}

inline void look_for_only_neighbour(const Spot& spot) {
    if (const Facts needed = bridges_needed(spot, 0); needed.size() == 1)
        spot.conclude(needed, "{} has only one way left to build");
}

inline void look_for_just_enough(const Spot& spot) {
    if (const Facts needed = bridges_needed(spot, 0); needed.size() > 1)
        spot.conclude(needed, "{} needs every bridge that its neighbours can take");
}

inline void look_for_one_each(const Spot& spot) {
    spot.conclude(bridges_needed(spot, 1),
                  "{} needs all but one of the bridges that its neighbours can take");
}

inline void look_for_closed_group(const Spot& spot, const BridgeLines& bridges) {
    if (spot.clue() < 1 || spot.aside != turned(spot.ahead)) return;
    const Span span = span_of(spot, spot.cell, spot.ahead);
    const int added = span.most - span.least;
    if (added <= 0) return;

    // Every island that the bridge would join must be finished by it.
    std::vector<Cell> group{spot.cell, bridges.next_island(spot.board, spot.cell, spot.ahead).value()};
    for (std::size_t done = 0; done < group.size(); ++done) {
        const Cell island = group[done];
        if (total_of(spot, island).least + (done < 2 ? added : 0) != spot.board.clue(island)) return;
        for (const Direction way : directions) {
            if (span_of(spot, island, way).least == 0) continue;
            const Cell next = bridges.next_island(spot.board, island, way).value();
            if (std::find(group.begin(), group.end(), next) == group.end()) group.push_back(next);
        }
    }
    if (group.size() < spot.board.cells_with_clues().size())
        spot.conclude({!spot.facts.number(spot.cell, spot.ahead).is(span.most)},
                      concat(span.most == 1 ? "a bridge" : "a double bridge",
                             " from {} would finish all the marked islands, and cut them off"),
                      group);
}

inline void add_patterns(Rules& rules, const BridgeLines& bridges) {
    rules.pattern(only_neighbour, look_for_only_neighbour);
    rules.pattern(just_enough, look_for_just_enough);
    rules.pattern(one_each, look_for_one_each);
    rules.pattern(closed_group, [&bridges](const Spot& spot) { look_for_closed_group(spot, bridges); });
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
