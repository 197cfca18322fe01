#pragma once

#include <gridplay/logic.hpp>

namespace nonogram {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Size largest{100, 100};

/// The lengths of a line's runs of filled cells, in order.
using Clue = std::vector<int>;
/// True where a cell is filled.
using Picture = Grid<bool>;

/// A column or a row. They are numbered columns first, as Pattern IDs list them.
struct Line {
    bool is_row;
    int index;
    int length;

    static int count_in(Size size) { return size.width + size.height; }
    static Line numbered(int number, Size size) {
        return number < size.width ? Line{false, number, size.height}
                                   : Line{true, number - size.width, size.width};
    }
    /// Its clue is at -1.
    Cell cell(int place) const { return is_row ? Cell{index, place} : Cell{place, index}; }
    std::string name() const { return concat(is_row ? "row " : "column ", index + 1); }
};

/// The clues of the rows, or of the columns. A line's own cells keep its runs, from its first cell on, and
/// they are drawn outside the grid.
class LineClues : public Numbers {
public:
    constexpr explicit LineClues(bool are_rows) : Numbers(1, largest.width), are_rows_(are_rows) {}

    std::string text_at(const Board& /*board*/, Cell /*cell*/) const override { return ""; }
    bool is_edited(const Board& /*board*/) const override { return false; }
    void draw_cell(const LogicView& /*view*/, Canvas& /*canvas*/, Cell /*cell*/,
                   Look /*look*/) const override {}
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;

private:
    bool are_rows_;
};

/// A drag goes straight, and shows its length until it is let go. `Ui::selected` is its far end.
class Fills : public Marks {
public:
    constexpr Fills() : Marks("filled cell", "filled cells") {}

    Terms terms(const Noun& counted) const override {
        return {Marks::terms(counted).thing, {"filled", "empty"}};
    }
    std::string text_at(const Board& board, Cell cell) const override {
        return board.value(cell) == marked ? "#" : "";
    }
    Reply respond(const Turn& turn, const Event& event) const override;
    std::vector<Button> buttons(const LogicView& view, const Terms& terms) const override;
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
};

inline constexpr LineClues column_clues{false};
inline constexpr LineClues row_clues{true};
inline constexpr Fills fills{};
inline constexpr Layers layers{column_clues, row_clues, fills};

Clue clue_of(const Board& board, Line line);
void set_clue(Board& board, Line line, const Clue& clue);
Picture picture_on(const Board& board);
Clue runs_in(const Picture& picture, Line line);
/// An unmarked board whose clues are those of the picture.
Board board_for(const Picture& picture);

void state_rules(const Board& board, Rules& rules);

/// The cells, with room for the clues above and to the left.
Rect bounds_of(const Board& board);
/// A band behind a line and its clue.
void draw_band(Canvas& canvas, Rect bounds, Cell cell, bool is_row, Color color);

/// In the same step, crosses the rest of each line whose clue the moves meet.
void cross_finished_lines(Board board, Moves& moves);

} // namespace nonogram
