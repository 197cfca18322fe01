#pragma once

#include <gridplay/logic.hpp>

namespace shikaku {

using namespace gridplay;
using namespace gridplay::logic;

inline Rect area_between(Cell first, Cell last) {
    const Point corner =
        rect_of(Cell{std::min(first.row, last.row), std::min(first.column, last.column)}).corner();
    const Size size{std::abs(first.column - last.column) + 1, std::abs(first.row - last.row) + 1};
    return rect_of(size).moved(corner);
}

/// The rectangle that reaches from the cell to the first wall each way.
inline Piece room_round(const Board& board, Cell cell) {
    const auto last_towards = [&](Direction way) {
        Cell last = cell;
        while (board.value(last, way) != marked && board.size().contains(last.step(way)))
            last = last.step(way);
        return last;
    };
    const Cell first{last_towards(Direction::up).row, last_towards(Direction::left).column};
    const Size size{last_towards(Direction::right).column - first.column + 1,
                    last_towards(Direction::down).row - first.row + 1};
    return block(first, size, "", 0).cells;
}

/// A drag from the middle of a cell draws a whole rectangle. `Ui::selected` is its far corner.
struct RectangleWalls : Walls {
    /// They wall in the rectangle with those corners, and clear its inside.
    static Moves moves_round(const Board& board, Cell first, Cell last) {
        const Rect area = area_between(first, last);
        Moves moves;
        for (const Cell offset : Size{static_cast<int>(area.width), static_cast<int>(area.height)}.cells()) {
            const Cell cell = cell_under(area.corner() + center_of(offset));
            for (const Direction way : directions) {
                const Cell next = cell.step(way);
                const bool has_wall = board.value(cell, way) == marked;
                if (!area.contains(center_of(next))) {
                    if (board.size().contains(next) && !has_wall) moves.push_back({{cell, way}});
                } else if (cell < next && has_wall) {
                    moves.push_back({{cell, way}, Move::Action::erase});
                }
            }
        }
        return moves;
    }

    Reply respond(const Turn& turn, const Event& event) const override {
        constexpr float reach_of_a_side = 0.15F;
        Ui& ui = turn.ui;
        const Size size = turn.board.size();
        if (event.kind == Event::Kind::pointer_down || !ui.stroke) ui.selected.reset();
        if (event.pressed() && !ui.takes_notes && size.contains(event.cell()) &&
            rect_of(event.cell()).inset(reach_of_a_side).contains(event.position)) {
            ui.stroke = Stroke{event.position};
            ui.selected = event.cell();
        }
        if (!ui.selected || !event.is_pointer()) return Walls::respond(turn, event);
        const Cell first = cell_under(ui.stroke->last);
        const Cell last = Lattice{size}.nearest_point(event.position);
        ui.selected = last;
        // A tap draws nothing, but round a 1.
        const bool is_done =
            event.kind == Event::Kind::pointer_up && (first != last || turn.board.clue(first) == 1);
        return is_done ? Reply::play_all(moves_round(turn.board, first, last)) : Reply::ui_changed();
    }

    /// A rectangle that is right is tinted, and one that is being drawn shows its size.
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override {
        for (const Cell clue : view.board.cells_with_clues()) {
            if (view.on_paper || !looks.of({clue}).is_met) continue;
            const Piece room = room_round(view.board, clue);
            canvas.fill(area_between(room.front(), room.back()),
                        Color::palette(static_cast<int>(room.size())).faded(0.22F));
        }
        Walls::draw_over(view, canvas, looks);
        if (view.mode != Mode::play || !view.ui.stroke || !view.ui.selected) return;
        const Rect area = area_between(cell_under(view.ui.stroke->last), *view.ui.selected);
        canvas.fill(area, colors::accent.faded(0.2F));
        canvas.outline(area.inset(-0.05F), colors::accent, 0.1F, 0.05F);
        const Rect badge = Rect::around(area.corner(), 0.6F, 0.5F);
        canvas.fill(badge, colors::lit, 0.12F);
        canvas.text(concat(static_cast<int>(area.width * area.height)), badge, {0.36F, colors::ink});
    }
};

} // namespace shikaku
