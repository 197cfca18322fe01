#include "view.hpp"

namespace loopover {

namespace {

/// The line that isn't yet, or is no longer, where the board has it.
std::optional<Slide> line_in_motion(const View& view) {
    if (view.ui.drag) return view.ui.drag;
    if (view.moves.empty() || view.t == 1) return std::nullopt;
    const Move move = view.moves.back();
    const Point step = unit_vector(move.way);
    const auto steps =
        std::find_if(view.moves.rbegin(), view.moves.rend(), [&](Move other) { return other != move; }) -
        view.moves.rbegin();
    Slide slide{is_vertical(move.way), move.line, -(step.x + step.y) * static_cast<float>(steps)};
    slide.offset *= 1 - view.t;
    return slide;
}

/// The solver's method and a player's both go a row at a time, so each row has a colour.
void draw_piece(const View& view, Canvas& canvas, Cell cell, Rect place, bool settled) {
    const Size size = view.board.size();
    const Cell home = home_of(view.board[cell], size);
    draw_numbered_tile(canvas, place.inset(0.06F * win_wave(size, cell, view.win)), view.board[cell],
                       Color::palette(home.row), view.pixels_per_unit);
    if (settled && home == cell && view.mode != Mode::thumbnail && view.options.flag("ticks"))
        draw_in_place(canvas, place, 1 - view.win, view.pixels_per_unit);
}

void draw_moving_line(const View& view, Canvas& canvas, Slide slide) {
    const Rect board = rect_of(view.board.size());
    const Point along = unit_vector(slide.column ? Direction::down : Direction::right);
    const float length = slide.column ? board.height : board.width;
    const float ahead = slide.offset - length * std::floor(slide.offset / length);
    canvas.clipped(board, [&] {
        for (const Cell cell : view.board.cells()) {
            if (!slide.carries(cell)) continue;
            // What leaves by one edge comes in by the other.
            for (const float offset : {ahead, ahead - length})
                draw_piece(view, canvas, cell, rect_of(cell).moved(along * offset), false);
        }
    });
}

void draw_rim(const View& view, Canvas& canvas) {
    const Size size = view.board.size();
    for (const Move move : legal_moves(view.board)) {
        const Cell first = is_vertical(move.way) ? Cell{0, move.line} : Cell{move.line, 0};
        const Cell last = size.wrap(first.step(is_vertical(move.way) ? Direction::up : Direction::left));
        const Cell edge = move.way == Direction::up || move.way == Direction::left ? first : last;
        const Point center = center_of(edge) + unit_vector(move.way) * (0.5F + rim / 2);
        const bool is_next = view.t == 1 && view.next_move() == move;
        if (is_next) {
            draw_frame(canvas,
                       {rect_of(first).x, rect_of(first).y, rect_of(last).right() - rect_of(first).x,
                        rect_of(last).bottom() - rect_of(first).y},
                       colors::accent, 0.06F);
            canvas.circle(center, 0.18F, colors::accent);
        }
        draw_chevron(canvas, center, 0.09F, move.way, is_next ? colors::on_accent : colors::muted_text);
    }
}

} // namespace

void draw(const View& view, Canvas& canvas) {
    const std::optional<Slide> slide = line_in_motion(view);
    for (const Cell cell : view.board.cells()) {
        if (!slide || !slide->carries(cell)) draw_piece(view, canvas, cell, rect_of(cell), true);
    }
    if (slide) draw_moving_line(view, canvas, *slide);
    if (view.mode == Mode::thumbnail || view.win > 0) return;

    if (!slide) draw_marked_areas(canvas, view.areas);
    if (view.mode == Mode::play) draw_rim(view, canvas);
    if (view.ui.picked) draw_frame(canvas, rect_of(*view.ui.picked), colors::accent, 0.09F);
    const std::optional<Cell> cursor = view.ui.cursor.keyboard_cell();
    if (cursor) draw_cursor(canvas, *cursor);
    if (!cursor || !view.ui.holding) return;
    for (const Direction way : directions)
        draw_chevron(canvas, center_of(*cursor) + unit_vector(way) * 0.35F, 0.055F, way, colors::ink);
}

} // namespace loopover
