#pragma once

#include <gridplay/drawing/drawing.hpp>
#include <gridplay/logic/controls.hpp>
#include <gridplay/logic/marking.hpp>

// The parts of a logic puzzle's picture.
namespace gridplay::logic {

/// How far a place's value has grown in, from 0 to 1.
inline float growth(const LogicView& view, const Place& place) {
    return view.before[place].value == view.board[place].value ? 1 : view.t;
}

/// A tile on the screen, and a ruled square on paper.
inline void draw_square(const LogicView& view, Canvas& canvas, Cell cell, Color color = colors::cell) {
    if (view.on_paper) return canvas.outline(rect_of(cell).inset(-0.01F), colors::muted_text, 0.02F);
    canvas.fill(rect_of(cell).inset(0.025F), color, 0.08F);
    canvas.fill(rect_of(cell).inset(0.025F),
                colors::good.faded(0.5F * win_wave(view.board.size(), cell, view.win)), 0.08F);
}

/// Dim once it is met, and red once it can't be.
inline void draw_clue(const LogicView& view, Canvas& canvas, Cell cell, Look look,
                      Color color = colors::text) {
    if (view.board.clue(cell) == blank) return;
    if (look.is_met && view.mode == Mode::play) color = color.faded(0.4F);
    canvas.text(concat(view.board.clue(cell)), rect_of(cell).inset(0.1F),
                {0.52F, look.is_broken ? colors::bad : color, Weight::medium});
}

/// A mark that doesn't rest on colour alone.
inline void draw_error(Canvas& canvas, Cell cell) {
    canvas.outline(rect_of(cell).inset(0.05F), colors::bad, 0.05F, 0.08F);
}

namespace inner {

inline void draw_notes(const LogicView& view, Canvas& canvas, Cell cell, std::uint32_t notes,
                       std::uint32_t ruled_out) {
    const int digits = view.board.size().width;
    const int columns = digits > 9 ? 4 : 3;
    const float pitch = 0.86F / static_cast<float>(columns);
    for (int digit = 1; digit <= digits; ++digit) {
        if ((((notes | ruled_out) >> digit) & 1U) == 0) continue;
        const Point center = rect_of(cell).corner() + Point{0.07F, 0.07F} +
                             center_of(Size{columns, columns}.cell_at(digit - 1)) * pitch;
        const bool is_out = ((ruled_out >> digit) & 1U) != 0;
        const bool is_chosen = view.ui.selected && view.board.value(*view.ui.selected) == digit && !is_out;
        const Color color = is_chosen ? colors::accent : colors::muted_text.faded(is_out ? 0.6F : 1);
        canvas.text(concat(symbol_of(digit)), Rect::around(center, pitch, pitch),
                    {pitch * 0.85F, color, is_chosen ? Weight::bold : Weight::regular});
        if (is_out)
            canvas.line({center + Point{-0.4F, 0.4F} * pitch, center + Point{0.4F, -0.4F} * pitch},
                        colors::bad, 0.02F);
    }
}

inline void draw_digits(const LogicView& view, Canvas& canvas, const Marking& marking) {
    const int chosen = view.ui.selected && view.win == 0 ? view.board.value(*view.ui.selected) : blank;
    for (const Cell cell : view.board.cells()) {
        const Slot& slot = view.board[Place{cell}];
        if (slot.value == blank && (slot.notes | slot.ruled_out) != 0) {
            const std::uint32_t possible = marking.candidates(cell);
            draw_notes(view, canvas, cell, slot.notes & (view.options.flag("tidy-notes") ? possible : ~0U),
                       slot.ruled_out & possible);
        }
        if (slot.value == blank) continue;
        const bool is_wrong = marking.look_of(cell).is_wrong;
        if (slot.value == chosen)
            canvas.fill(rect_of(cell).inset(0.025F), colors::accent.faded(0.28F), 0.08F);
        if (is_wrong) draw_error(canvas, cell);
        const Color color = is_wrong ? colors::bad : slot.is_given ? colors::text : colors::accent;
        canvas.text(concat(symbol_of(slot.value)), rect_of(cell).inset(0.1F),
                    {0.6F * mix(0.6F, 1, growth(view, {cell})), color,
                     slot.is_given ? Weight::medium : Weight::regular});
    }
}

inline void draw_edges(const LogicView& view, Canvas& canvas, const Marking& marking) {
    const Size size = view.board.size();
    for (const Cell corner : Size{size.width + 1, size.height + 1}.cells())
        canvas.circle(rect_of(corner).corner(), 0.055F, colors::muted_text);
    for (std::size_t slot = 0; slot < view.board.slot_count(); ++slot) {
        const Place place = view.board.place_of(slot);
        const Rect edge = area_of(place);
        const float strength = growth(view, place);
        if (view.board[slot].value == crossed)
            draw_cross(canvas, edge.center(), 0.065F, colors::muted_text.faded(strength * (1 - view.win)));
        if (view.board[slot].value != marked) continue;
        const Color color = marking.is_wrong(slot)           ? colors::bad
                            : view.win > 0 && !view.on_paper ? colors::good
                                                             : colors::accent;
        canvas.line({edge.corner(), {edge.right(), edge.bottom()}}, color.faded(strength),
                    0.13F + 0.1F * win_wave(size, place.cell, view.win));
    }
}

/// Faintly, what a hint or a solution would put down.
inline void draw_advice(const LogicView& view, Canvas& canvas) {
    const Color color = colors::accent.faded(0.5F);
    for (const Move& move : view.hint.empty() ? view.solution() : view.hint) {
        const Rect area = area_of(move.place);
        if (move.action == Move::Action::cross_out && view.board.entry() != Entry::digits)
            draw_cross(canvas, area.center(), 0.065F, color);
        if (move.action != Move::Action::put) continue;
        if (has_values(view.board.entry())) {
            canvas.text(concat(symbol_of(move.value)), area, {0.5F, color, Weight::regular});
        } else {
            canvas.fill(move.place.side ? area.inset(-0.04F) : area.inset(0.35F), color, 0.15F);
        }
    }
    draw_marked_areas(canvas, view.areas);
}

inline void draw_selection(const LogicView& view, Canvas& canvas) {
    if (view.mode == Mode::edit || view.board.entry() == Entry::digits) {
        if (view.mode == Mode::edit || view.ui.selected)
            draw_cursor(canvas, view.ui.selected.value_or(Cell{}),
                        view.ui.takes_notes ? colors::lit : colors::text);
        return;
    }
    const std::optional<Cell> cell = view.ui.cursor.keyboard_cell();
    if (cell && view.board.entry() != Entry::edges) return draw_cursor(canvas, *cell);
    if (!cell) return;
    canvas.circle(rect_of(*cell).corner(), 0.18F, colors::text, view.ui.is_pen_down ? 0 : 0.05F);
    canvas.keep_in_view(Rect::around(rect_of(*cell).corner(), 1, 1));
}

} // namespace inner

/// What the kit draws over the puzzle's own cells: digits or lines, hints and the cursor.
inline void draw_entries(const LogicView& view, Canvas& canvas, const Marking& marking) {
    if (view.board.entry() == Entry::digits) inner::draw_digits(view, canvas, marking);
    if (view.board.entry() == Entry::edges) inner::draw_edges(view, canvas, marking);
    if (view.win > 0) return;
    inner::draw_advice(view, canvas);
    inner::draw_selection(view, canvas);
}

} // namespace gridplay::logic
