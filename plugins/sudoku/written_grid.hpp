#pragma once

#include <gridplay/text/board_text.hpp>

#include <array>
#include <optional>
#include <vector>

// Sudokus as people write and draw them.
namespace sudoku {

using gridplay::BoardText, gridplay::Size;

inline constexpr std::array sides{4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25};

inline bool is_side(int side) {
    return std::find(sides.begin(), sides.end(), side) != sides.end();
}

/// As near to square as can be, and no taller than wide.
inline Size usual_box(int side) {
    int height = 1;
    for (int tried = 2; tried * tried <= side; ++tried) {
        if (side % tried == 0) height = tried;
    }
    return {side / height, height};
}

/// A digit's value, or the logic kit's `blank`. Nothing if it is no cell.
std::optional<int> read_digit(std::string_view mark, int highest = sides.back());

struct Drawing {
    std::string plain_text; ///< With its rows as comma-separated cells, and its borders gone.
    Size box;               ///< Empty if no boxes are drawn.
};

/// Nothing unless the text has a whole grid, a row a line. Throws an `Error` for borders that make no boxes.
std::optional<Drawing> read_drawing(BoardText text, int highest_digit);

struct WrittenGrid {
    Size size;
    Size box; ///< Empty if no boxes are drawn.
    std::vector<int> digits;
};

WrittenGrid read_written_grid(BoardText text);

} // namespace sudoku
