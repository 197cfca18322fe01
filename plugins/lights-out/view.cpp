#include "view.hpp"

#include <gridplay/drawing/drawing.hpp>

#include <map>

namespace lights_out {

namespace {

constexpr float light_margin = 0.065F;
constexpr float light_radius = 0.14F;
constexpr float least_pixels_for_detail = 20;

Color color_of(int state) {
    constexpr std::array<int, most_states> in_palette{0, 0, 5, 0, 3};
    return state == 1 ? colors::lit : Color::palette(in_palette[static_cast<std::size_t>(state)]);
}

void draw_glow(Canvas& canvas, Rect face, int state, float brightness, bool detailed) {
    if (state == 0) return;
    if (detailed)
        canvas.fill(face.inset(-0.04F), color_of(state).faded(0.22F * brightness), light_radius + 0.04F);
    canvas.fill(face, color_of(state).faded(brightness), light_radius);
}

void draw_light(const View& view, Canvas& canvas, Cell cell, bool detailed) {
    const Rect face = rect_of(cell).inset(light_margin);
    const int before = view.before.lights[cell];
    const int state = view.board.lights[cell];
    const float t = before == state ? 1 : view.t;
    if (state == 0 || t < 1) {
        canvas.fill(face, colors::cell, light_radius);
        // An unlit bulb, so that on and off differ in more than colour.
        if (detailed) canvas.circle(face.center(), 0.085F, colors::muted_text.faded(0.55F), 0.025F);
    }
    if (t < 1) draw_glow(canvas, face, before, 1 - t, detailed);
    draw_glow(canvas, face, state, t, detailed);
    if (view.board.states() > 2 && state > 0) {
        // A map of the cell's pattern takes the middle.
        const bool in_corner = view.board.shape == Shape::custom;
        const Rect box = in_corner ? Rect{face.x, face.y, 0.28F, 0.3F} : face;
        canvas.text(concat(state), box, {.size = in_corner ? 0.22F : 0.42F, .color = colors::ink.faded(t)});
    }
}

/// What the light is to become, in its corner.
void draw_goal_mark(Canvas& canvas, const Board& board, Cell cell) {
    const int wanted = board.goal_at(cell);
    if (wanted == 0) return;
    const Point center = rect_of(cell).corner() + Point{0.78F, 0.78F};
    canvas.circle(center, 0.11F, colors::ink);
    canvas.circle(center, 0.09F, color_of(wanted));
    if (board.states() > 2)
        canvas.text(concat(wanted), Rect::around(center, 0.2F, 0.2F), {.size = 0.14F, .color = colors::ink});
}

void draw_preview(Canvas& canvas, const Board& board, Cell pointed) {
    for (const Cell cell : pattern_of(board, pointed).cells()) {
        const Color line = board.lights[cell] > 0 ? colors::ink.faded(0.5F) : colors::lit;
        canvas.outline(rect_of(cell).inset(0.14F), line, 0.03F, light_radius * 0.6F);
    }
}

/// With a custom shape the player can't guess what a cell toggles, so each carries a map of its neighbours.
void draw_pattern_map(Canvas& canvas, const Board& board, Cell cell) {
    constexpr float pitch = 0.12F;
    const BitGrid pattern = pattern_of(board, cell);
    const Color color = board.lights[cell] > 0 ? colors::ink : colors::text;
    for (const Cell place : Size{3, 3}.cells()) {
        const Cell other{cell.row + place.row - 1, cell.column + place.column - 1};
        if (!board.size().contains(other)) continue;
        const Point center = center_of(cell) + (center_of(other) - center_of(cell)) * pitch;
        const float side = pattern[other] ? 0.095F : 0.03F;
        canvas.fill(Rect::around(center, side, side), color.faded(0.7F), 0.02F);
    }
}

void draw_press_mark(Canvas& canvas, const Board& board, Cell cell, int times) {
    // With more states the middle has the state's number.
    const Point center = board.states() > 2 ? rect_of(cell).corner() + Point{0.76F, 0.24F} : center_of(cell);
    canvas.circle(center, 0.17F, colors::white);
    canvas.circle(center, 0.14F, colors::badge);
    if (times > 1)
        canvas.text(concat(times), Rect::around(center, 0.3F, 0.3F), {.size = 0.2F, .color = colors::white});
}

} // namespace

void draw(const View& view, Canvas& canvas) {
    const Board& board = view.board;
    const bool detailed = view.pixels_per_unit >= least_pixels_for_detail;
    const bool mapped = board.shape == Shape::custom && detailed;
    for (const Cell cell : board.size().cells()) {
        if (board.is_hole(cell)) continue;
        draw_light(view, canvas, cell, detailed && !mapped);
        canvas.fill(rect_of(cell).inset(light_margin),
                    colors::good.faded(win_wave(board.size(), cell, view.win)), light_radius);
        if (mapped) draw_pattern_map(canvas, board, cell);
        if (detailed && view.win == 0) draw_goal_mark(canvas, board, cell);
    }
    if (view.win > 0) return;

    const std::optional<Cell> pointed = view.ui.cursor.cell();
    if (pointed && view.mode == Mode::play) draw_preview(canvas, board, *pointed);
    std::map<Cell, int> presses;
    for (const Cell cell : view.solution()) ++presses[cell];
    for (const auto& [cell, times] : presses) draw_press_mark(canvas, board, cell, times);
    draw_marked_areas(canvas, view.areas);
    for (const Cell cell : view.marks) canvas.circle(center_of(cell), 0.2F, colors::ink, 0.05F);
    for (const Cell cell : view.hint) {
        draw_press_mark(canvas, board, cell, 1);
        draw_frame(canvas, rect_of(cell), colors::accent, 0.06F);
        canvas.keep_in_view(rect_of(cell));
    }
    if (const auto cell = view.ui.cursor.keyboard_cell()) draw_cursor(canvas, *cell);
}

std::vector<Button> buttons(const View& view) {
    if (view.mode != Mode::edit) return {};
    return {{all_off_button, "All off"},
            {all_on_button, "All on"},
            {invert_button, "Invert"},
            {holes_button, "Holes", view.ui.makes_holes, view.board.size().fits_in(largest_other_shape)},
            {goal_button, "Set as goal"}};
}

} // namespace lights_out
