#pragma once

#include <gridplay/values/grid.hpp>

#include <memory>

namespace nonogram {

using namespace gridplay;

inline constexpr Size largest{100, 100};

/// A cross is only the player's note that a cell stays empty.
enum class Mark : std::uint8_t { blank, filled, crossed };

/// The lengths of a line's runs of filled cells, in order.
using Clue = std::vector<int>;

/// A column or a row. They are numbered columns first, as Pattern IDs list them.
struct Line {
    bool is_row;
    int index;
    int length;

    static Line numbered(int number, Size size) {
        return number < size.width ? Line{false, number, size.height}
                                   : Line{true, number - size.width, size.width};
    }

    Cell cell(int place) const { return is_row ? Cell{index, place} : Cell{place, index}; }
    std::string name() const { return concat(is_row ? "row " : "column ", index + 1); }
};

struct Board {
    std::shared_ptr<const std::vector<Clue>> clues;
    Grid<Mark> marks;
    /// The marks that came with the puzzle and can't be changed. Null if there are none.
    std::shared_ptr<const Grid<Mark>> givens{};

    bool is_given(Cell cell) const { return givens && (*givens)[cell] != Mark::blank; }
    Size size() const { return marks.size(); }
    int lines() const { return marks.width() + marks.height(); }
    Line line(int number) const { return Line::numbered(number, size()); }
    const Clue& clue(int number) const { return (*clues)[static_cast<std::size_t>(number)]; }
};

struct Move {
    Cell cell;
    Mark mark = Mark::filled;
};

using Moves = std::vector<Move>;

Clue runs_in(const Grid<Mark>& marks, Line line);

/// An unmarked board whose clues are those of the picture.
Board board_for(const Grid<Mark>& picture);

void put_mark(Board& board, Move move);
bool meets_clues(const Board& board);
int cells_to_fill(const Board& board);
Moves legal_moves(const Board& board);

} // namespace nonogram
