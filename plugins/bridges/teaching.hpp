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
    syllabus.merge("out of reach", "only way out");
    syllabus.rename("only way out", "only way out",
                    "All the islands must be joined. A group with one way left to the others builds there");
}

} // namespace hashi
