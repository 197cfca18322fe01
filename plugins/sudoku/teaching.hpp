#pragma once

#include "examples.hpp"

#include <gridplay/logic.hpp>

namespace sudoku {

using namespace gridplay;
using namespace gridplay::logic;

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Each row, column and box needs every digit once. Take one digit at a time, and see "
                      "where it can still go.";
    add_examples(syllabus);
    syllabus.add_variant(
        "2x3k:zj,__aa_a_a_aa_aaa_aa_a__b__a_a_______a_aba,11_5_8a7c8a9_7_7a6c8b8b11a10a5_11b5c",
        "variant=killer");
    syllabus.rename("last digit", "last in a cage",
                    "In Killer, when a cage has one empty cell, take its other digits away from its total");
    syllabus.rename("needed digit", "cage needs a digit",
                    "In Killer, some totals can be made in few ways: 4 in two cells is 1+3. When every way "
                    "uses some digit, and only one cell of the cage can take it, it goes there");
    syllabus.rename("combinations that fit", "cage combinations",
                    "In Killer, list the ways to make a cage's total from its cells' pencil marks. Rub out "
                    "each digit that is in none of them");
    syllabus.merge("crossing sums", "naked single");
}

/// An order of the lines that keeps each band of boxes together.
inline std::vector<int> shuffled_lines(int side, int band_size, Rng& rng) {
    std::vector<std::vector<int>> bands(static_cast<std::size_t>(side / band_size));
    for (int line = 0; line < side; ++line) bands[static_cast<std::size_t>(line / band_size)].push_back(line);
    rng.shuffle(bands);
    std::vector<int> lines;
    for (std::vector<int>& band : bands) {
        rng.shuffle(band);
        lines.insert(lines.end(), band.begin(), band.end());
    }
    return lines;
}

/// The same puzzle, with its lines and digits in another order.
inline Board disguised(const Board& board, Size box, Rng& rng) {
    const int side = board.size().width;
    const std::vector<int> rows = shuffled_lines(side, box.height, rng);
    const std::vector<int> columns = shuffled_lines(side, box.width, rng);
    const std::vector<int> digits = shuffled_lines(side, side, rng);
    const auto at = [](const std::vector<int>& order, int index) {
        return order[static_cast<std::size_t>(index)];
    };
    Board changed = board;
    for (const Cell cell : board.cells()) {
        const int digit = board.value({at(rows, cell.row), at(columns, cell.column)});
        changed[Place{cell}] = digit == blank ? Slot{} : Slot{at(digits, digit - 1) + 1, true};
    }
    return changed;
}

} // namespace sudoku
