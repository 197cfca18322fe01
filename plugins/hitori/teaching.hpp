#pragma once

#include <gridplay/logic.hpp>

namespace hitori {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique one_stays{
    "one stays", Difficulty::easy,
    "Once a number is known to stay clear, shade every other like it in its row and its column", 15};
inline constexpr Technique sandwich{
    "sandwich", Difficulty::easy,
    "One of two equal numbers is shaded, so a single cell between them is clear", 20};
inline constexpr Technique pair_and_stray{
    "pair and stray", Difficulty::medium,
    "One of two equal numbers side by side stays clear, so any other like them in that line is shaded", 25};

/// The cells of a row or a column that have the same number, wherever there are several.
inline std::vector<Group> repeats_in(const Board& board) {
    std::vector<Group> repeats;
    const auto by_number = [&](Cell a, Cell b) {
        return std::pair{board.clue(a), a} < std::pair{board.clue(b), b};
    };
    for (Group& line : rows_and_columns(board.size())) {
        const bool is_row = line.cells.front().row == line.cells.back().row;
        std::sort(line.cells.begin(), line.cells.end(), by_number);
        for (auto first = line.cells.begin(); first != line.cells.end();) {
            const int number = board.clue(*first);
            const auto end =
                std::find_if(first, line.cells.end(), [&](Cell cell) { return board.clue(cell) != number; });
            if (number > 0 && end - first > 1) {
                repeats.push_back(
                    region({first, end}, is_row ? "the {n}s in row {row}" : "the {n}s in column {column}"));
                repeats.back().subject.number = number;
            }
            first = end;
        }
    }
    return repeats;
}

inline void look_for_sandwich(const Spot& spot) {
    const std::vector<Cell>& same = spot.group->cells;
    for (std::size_t index = 1; index < same.size(); ++index) {
        const Cell between = same[index].step(direction_between(same[index], same[0]).value());
        if (distance(same[index - 1], same[index]) == 2)
            spot.conclude({spot.is(between, crossed)},
                          "{other} lies between two of {}, and one of those is shaded", {between});
    }
}

inline void look_for_pair(const Spot& spot) {
    const std::vector<Cell>& same = spot.group->cells;
    for (std::size_t index = 1; index < same.size() && same.size() > 2; ++index) {
        if (distance(same[index - 1], same[index]) > 1) continue;
        const auto is_stray = [&](Cell cell) { return cell != same[index - 1] && cell != same[index]; };
        spot.conclude(spot.facts.are(those_where(same, is_stray)),
                      "two of {} are side by side, and one of those stays clear");
    }
}

inline void add_patterns(Rules& rules, std::vector<Group> repeats) {
    rules.pattern(sandwich, repeats, look_for_sandwich);
    rules.pattern(pair_and_stray, std::move(repeats), look_for_pair);
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Ring each cell that must stay clear. Start with equal numbers that are side by side, "
                      "or one cell apart.";
    syllabus.rename("no touching", "no touching",
                    "Shaded cells never share a side, so every cell beside one stays clear");
    syllabus.rename("only way out", "only way out",
                    "The clear cells are all one piece. A patch of them with one free cell beside it keeps "
                    "that cell clear");
    syllabus.rename("cut in two", "diagonal wall",
                    "Shaded cells that touch at their corners make a wall. One more mustn't close a ring, or "
                    "carry the wall from edge to edge");
    syllabus.merge("out of reach", "only way out");
    for (const char* rare : {"shared places", "either way", "two for two"}) syllabus.merge(rare, "sandwich");
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on("cut in two",
                         {.examples = {"hitori/7/7/2677461311427342361125316362373153633446277562535",
                                       "hitori/7/7/6433155164573223533516117755441357653641176511621",
                                       "hitori/7/7/2636415313776123547214766322551627554136472475334",
                                       "hitori/7/7/7521637564722322116763563743667415214167273713475"}});
}

} // namespace hitori
