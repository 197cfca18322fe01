#pragma once

#include <gridplay/logic.hpp>

namespace star_battle {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique crowding{"crowding", Difficulty::easy,
                                    "A star rules out all the cells round it. Cross each cell where that "
                                    "would leave a room or a line too little space for its own stars",
                                    40};

constexpr bool touch(Cell a, Cell b) {
    return a != b && a.row - b.row <= 1 && b.row - a.row <= 1 && a.column - b.column <= 1 &&
           b.column - a.column <= 1;
}

/// It looks no further than two stars.
inline bool have_room(const std::vector<Cell>& cells, int stars) {
    if (std::ssize(cells) < stars) return false;
    const auto has_cell_apart = [&](Cell cell) {
        return std::any_of(cells.begin(), cells.end(),
                           [cell](Cell other) { return other != cell && !touch(cell, other); });
    };
    return stars < 2 || std::any_of(cells.begin(), cells.end(), has_cell_apart);
}

inline void look_for_crowding(const Spot& spot, int stars) {
    constexpr int most_free_cells = 8;
    int needed = stars;
    std::vector<Cell> free_cells;
    for (const Cell cell : spot.group->cells) {
        if (spot.findings.is_true(spot.is(cell))) --needed;
        if (spot.findings.is_open(spot.is(cell))) free_cells.push_back(cell);
    }
    if (needed <= 0 || std::ssize(free_cells) > most_free_cells) return;
    Facts crosses;
    std::vector<Cell> tried;
    std::vector<Cell> left;
    for (const Cell near : free_cells) {
        for (const Cell offset : Size{3, 3}.cells()) {
            const Cell cell{near.row + offset.row - 1, near.column + offset.column - 1};
            if (!spot.findings.is_open(spot.is(cell)) ||
                std::find(tried.begin(), tried.end(), cell) != tried.end())
                continue;
            tried.push_back(cell);
            left = free_cells;
            std::erase_if(left, [cell](Cell other) { return touch(cell, other); });
            if (!have_room(left, needed)) crosses.push_back(!spot.is(cell));
        }
    }
    spot.conclude(crosses, "a star in a framed cell would leave {} too little space for its own");
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Start with the smallest rooms, and cross each cell that can't have a star.";
    syllabus.rename("full count", "finished group",
                    "Once a row, a column or a room has all its stars, cross the rest of it");
    syllabus.rename(
        "every place needed", "last cells",
        "When a row, a column or a room has only as many free cells as it needs stars, they all take one");
    syllabus.rename("shared places", "room in a line",
                    "When a room's free cells all lie in one line, its stars are that line's too. The same "
                    "goes for a line within a room, or within a square of four, which holds only one star");
    syllabus.rename("two for two", "two rooms, two lines",
                    "When two rooms lie within two lines, they use up those lines' stars, so cross the rest "
                    "of the lines. Rooms and lines may swap roles");
    syllabus.rename("either way", "either way",
                    "List the few ways to place a small room's stars. A cell that touches a star in all of "
                    "them is crossed");
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on("supposition", {.examples = {"starbattle/8/8/1/ahcg4g82d6o053i0ftoedh1g",
                                                      "starbattle/8/8/1/83771c78s12049ank21po83g",
                                                      "starbattle/8/8/1/c2oh4kde1g0g33q3qc1eo3n0",
                                                      "starbattle/8/8/1/44oqb4v5hg00dt86ip0q1fo0"}});
}

} // namespace star_battle
