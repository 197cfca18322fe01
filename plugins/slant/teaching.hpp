#pragma once

#include <gridplay/logic.hpp>

namespace slant {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique lonely_ones{"two 1s", Difficulty::medium,
                                       "Every line leads to the edge in the end, or a loop would close round "
                                       "it. So two 1s away from the edge are never joined",
                                       10};

inline std::vector<Cell> cells_round(Size size, Cell corner) {
    return those_where(block({corner.row - 1, corner.column - 1}, {2, 2}, "", 0).cells,
                       [size](Cell cell) { return size.contains(cell); });
}

/// The diagonal of the cell that meets that corner of it.
constexpr int value_towards(Cell corner, Cell cell) {
    return corner.row - cell.row == corner.column - cell.column ? 0 : 1;
}

inline void add_count(Rules& rules, Cell corner) {
    const Board& board = rules.board();
    Facts meeting;
    for (const Cell cell : cells_round(board.size(), corner))
        meeting.push_back(rules.is(cell, value_towards(corner, cell)));
    rules.exactly(board.clue(corner), std::move(meeting), the_clue(board, corner))
        .when_needed("{} needs a line from every cell that is left")
        .when_full("{} takes no more lines")
        .when_broken("{} would have the wrong number of lines");
}

inline void look_for_lonely_ones(const Spot& spot) {
    if (!spot.is_unturned()) return;
    const auto is_inner_one = [&](Cell corner) {
        return spot.board.clue(corner) == 1 && corner.row > 0 && corner.column > 0 &&
               spot.board.size().contains(corner);
    };
    for (const int aside : {0, 1}) {
        if (is_inner_one(spot.at(0, aside)) && is_inner_one(spot.at(1, 1 - aside)))
            spot.conclude({!spot.is(spot.cell, aside)}, "a line between the 1s at the corners of {cell} "
                                                        "would end there, and a loop would close round it");
    }
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Start with the 4s, and with the 0s and 2s on the edge. Each line that you draw counts "
                      "for two corners, and against the other two.";
    syllabus.rename("full count", "finished number",
                    "Once a number has all its lines, the other cells round it slant away from it");
    syllabus.rename(
        "every place needed", "every line needed",
        "When a number has only as many empty cells as it still needs lines, they all point at it");
    syllabus.rename("no loop", "no loop",
                    "Two corners that are already joined can't be joined again, so the cell between them "
                    "slants the other way");
    syllabus.rename("shared places", "neighbouring numbers",
                    "Each of the two cells between neighbouring numbers points at just one of them. So two "
                    "1s get all that they need there, and two 3s need all their outer cells");
    syllabus.merge("two for two", "either way");
}

} // namespace slant
