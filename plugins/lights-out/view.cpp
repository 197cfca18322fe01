#include "view.hpp"

#include <gridplay/drawing.hpp>

namespace lights_out {

namespace {

enum EditButton { all_off, all_on, invert };

constexpr float light_margin = 0.065F;
constexpr float light_radius = 0.14F;
constexpr float least_pixels_for_detail = 20;

void draw_light(Canvas& canvas, Cell cell, float brightness, bool detailed) {
    const Rect face = rect_of(cell).inset(light_margin);
    if (detailed)
        canvas.fill(face.inset(-0.04F), colors::lit.faded(0.22F * brightness), light_radius + 0.04F);
    if (brightness < 1) {
        canvas.fill(face, colors::cell, light_radius);
        // An unlit bulb, so that on and off differ in more than colour.
        if (detailed) canvas.circle(face.center(), 0.085F, colors::muted_text.faded(0.55F), 0.025F);
    }
    canvas.fill(face, colors::lit.faded(brightness), light_radius);
}

void draw_preview(Canvas& canvas, const Board& board, Cell pointed) {
    for (const Cell cell : pattern_of(board, pointed).cells()) {
        const Color line = board.lit[cell] ? colors::ink.faded(0.5F) : colors::lit;
        canvas.outline(rect_of(cell).inset(0.14F), line, 0.03F, light_radius * 0.6F);
    }
}

/// With a custom shape the player can't guess what a cell toggles, so each carries a map of its neighbours.
void draw_pattern_map(Canvas& canvas, const Board& board, Cell cell) {
    constexpr float pitch = 0.12F;
    const BitGrid pattern = pattern_of(board, cell);
    const Color color = board.lit[cell] ? colors::ink : colors::text;
    for (const Cell place : Size{3, 3}.cells()) {
        const Cell other{cell.row + place.row - 1, cell.column + place.column - 1};
        if (!board.size().contains(other)) continue;
        const Point center = center_of(cell) + (center_of(other) - center_of(cell)) * pitch;
        const float side = pattern[other] ? 0.095F : 0.03F;
        canvas.fill(Rect::around(center, side, side), color.faded(0.7F), 0.02F);
    }
}

void draw_press_mark(Canvas& canvas, Cell cell) {
    canvas.circle(center_of(cell), 0.17F, colors::white);
    canvas.circle(center_of(cell), 0.14F, colors::badge);
}

} // namespace

void draw(const View& view, Canvas& canvas) {
    const Board& board = view.board;
    const bool detailed = view.pixels_per_unit >= least_pixels_for_detail;
    const bool mapped = board.shape == Shape::custom && detailed;
    for (const Cell cell : board.size().cells()) {
        const float brightness = mix(view.before.lit[cell] ? 1 : 0, board.lit[cell] ? 1 : 0, view.t);
        draw_light(canvas, cell, brightness, detailed && !mapped);
        canvas.fill(rect_of(cell).inset(light_margin),
                    colors::good.faded(win_wave(board.size(), cell, view.win)), light_radius);
        if (mapped) draw_pattern_map(canvas, board, cell);
    }
    if (view.win > 0) return;

    const std::optional<Cell> pointed = view.ui.cell();
    if (pointed && view.mode == Mode::play) draw_preview(canvas, board, *pointed);
    for (const Cell cell : view.solution()) draw_press_mark(canvas, cell);
    for (const Cell cell : view.hint) {
        draw_press_mark(canvas, cell);
        draw_frame(canvas, rect_of(cell), colors::accent, 0.06F);
    }
    if (const auto cell = view.ui.keyboard_cell()) draw_frame(canvas, rect_of(*cell), colors::text);
}

std::optional<Board> edit(const Board& board, Cursor& cursor, const Event& event) {
    const std::optional<Cell> chosen = cursor.follow(event, board.size());
    if (!chosen && !event.button()) return std::nullopt;
    Board edited = board;
    if (chosen) edited.lit.flip(*chosen);
    if (event.button() == all_off) edited.lit = BitGrid{board.size()};
    if (event.button() == all_on) edited.lit = all_cells(board.size());
    if (event.button() == invert) edited.lit ^= all_cells(board.size());
    return edited;
}

std::vector<Button> buttons(const View& view) {
    if (view.mode != Mode::edit) return {};
    return {{all_off, "All off"}, {all_on, "All on"}, {invert, "Invert"}};
}

} // namespace lights_out
