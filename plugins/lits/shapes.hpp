#pragma once

#include <gridplay/logic.hpp>

namespace lits {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr std::string_view letters = "LITS";

/// 'O' for the square.
inline char letter_of(const Piece& four) {
    int straights = 0;
    int touches = 0;
    for (const Cell cell : four) {
        const auto has = [&](Direction way) {
            return std::find(four.begin(), four.end(), cell.step(way)) != four.end();
        };
        const auto neighbours = static_cast<int>(std::count_if(directions.begin(), directions.end(), has));
        if (neighbours == 3) return 'T';
        touches += neighbours;
        for (const Direction way : right_and_down) straights += has(way) && has(opposite(way)) ? 1 : 0;
    }
    return straights == 2 ? 'I' : straights == 1 ? 'L' : touches == 8 ? 'O' : 'S';
}

inline std::vector<Piece> shapes_in(const std::vector<Cell>& cells) {
    std::vector<Piece> shapes = polyominoes_in(cells, 4);
    std::erase_if(shapes, [](const Piece& shape) { return letter_of(shape) == 'O'; });
    return shapes;
}

} // namespace lits
