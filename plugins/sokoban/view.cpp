#include "view.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace sokoban {

namespace {

constexpr Color crate = Color::palette(1);
constexpr Color stored_crate = Color::palette(8);

/// The board as one step of the animation begins, and how far that step has got.
struct Moment {
    Board board;
    Point travel{};
    bool pushing = false;
};

Moment moment_of(const View& view) {
    if (view.moves.empty() || view.t >= 1) return {view.board};
    const float steps = view.t * static_cast<float>(view.moves.size());
    const std::size_t done = std::min(static_cast<std::size_t>(steps), view.moves.size() - 1);
    Board board = view.before;
    for (std::size_t index = 0; index < done; ++index) step(board, view.moves[index]);
    const Direction way = view.moves[done].way;
    const bool pushing = board.boxes[board.player.step(way)];
    return {std::move(board), unit_vector(way) * (steps - static_cast<float>(done)), pushing};
}

/// Walls that touch are drawn as one.
void draw_room(Canvas& canvas, const Floor& floor) {
    const Grid<bool>& walls = floor.walls();
    for (const Cell cell : walls.cells()) {
        if (floor.square_at(cell) != 0)
            canvas.fill(rect_of(cell).inset(0.03F), colors::cell.faded(0.4F), 0.1F);
        if (floor.goals()[cell]) canvas.circle(center_of(cell), 0.2F, colors::good, 0.07F);
        if (!walls[cell]) continue;
        const Rect block = rect_of(cell).inset(0.05F);
        const bool right = walls.get(cell.step(Direction::right));
        const bool below = walls.get(cell.step(Direction::down));
        canvas.fill({block.x, block.y, block.width + (right ? 1.0F : 0.0F), block.height}, colors::wall,
                    0.16F);
        if (below) canvas.fill({block.x, block.y, block.width, block.height + 1}, colors::wall, 0.16F);
        if (right && below && walls.get({cell.row + 1, cell.column + 1}))
            canvas.fill(rect_of(cell).moved({0.5F, 0.5F}), colors::wall);
    }
}

void draw_box(Canvas& canvas, Rect place, bool on_goal, bool lost) {
    const Rect box = place.inset(0.1F);
    canvas.fill(box, lost ? Color::palette(0) : on_goal ? stored_crate : crate, 0.13F);
    if (lost) return draw_cross(canvas, box.center(), 0.15F, colors::ink);
    if (on_goal) return draw_tick(canvas, box.center(), 0.19F, colors::ink);
    const Rect panel = box.inset(0.13F);
    canvas.outline(panel, colors::ink.faded(0.25F), 0.04F, 0.05F);
    canvas.line({{panel.x + 0.07F, panel.bottom() - 0.07F}, {panel.right() - 0.07F, panel.y + 0.07F}},
                colors::ink.faded(0.25F), 0.04F);
}

void draw_player(Canvas& canvas, Point center, Point glance, bool on_goal) {
    if (on_goal) canvas.circle(center, 0.47F, colors::good, 0.07F);
    canvas.circle(center, 0.36F, colors::accent);
    for (const float side : {-0.12F, 0.12F})
        canvas.ellipse(Rect::around(center + Point{side, -0.04F} + glance * 0.1F, 0.1F, 0.16F),
                       colors::on_accent);
}

/// Dots along the walk to the next push, an arrow on the box, and for a hint the box's way on.
void draw_route(const View& view, Canvas& canvas) {
    constexpr std::size_t longest_walk = 200;
    Cell cell = view.board.player;
    std::vector<Point> way_of_box;
    for (const Move move : view.hint.empty() ? view.solution(longest_walk) : view.hint) {
        cell = cell.step(move.way);
        if (!move.pushes && way_of_box.empty()) canvas.circle(center_of(cell), 0.09F, colors::accent);
        if (!move.pushes) continue;
        if (way_of_box.empty()) {
            canvas.circle(center_of(cell), 0.25F, colors::accent);
            draw_chevron(canvas, center_of(cell), 0.12F, move.way, colors::on_accent);
            way_of_box.push_back(center_of(cell) + unit_vector(move.way) * 0.45F);
        }
        if (view.hint.empty()) return;
        way_of_box.push_back(center_of(cell.step(move.way)));
    }
    if (way_of_box.empty()) return;
    canvas.line(way_of_box, colors::accent, 0.07F);
    draw_frame(canvas, Rect::around(way_of_box.back(), 0.9F, 0.9F), colors::accent, 0.07F);
}

void draw_picked_box(const View& view, Canvas& canvas, Cell box) {
    draw_frame(canvas, rect_of(box), colors::text, 0.07F);
    for (const Cell place : places_for(view.board, box)) {
        const bool is_dead = view.board.floor->is_dead(view.board.floor->square_at(place));
        canvas.fill(rect_of(place).inset(0.36F), is_dead ? colors::muted_text.faded(0.4F) : crate, 0.06F);
        if (place == view.ui.cursor.cell()) canvas.fill(rect_of(place).inset(0.1F), crate.faded(0.5F), 0.13F);
    }
}

} // namespace

void draw(const View& view, Canvas& canvas) {
    const Floor& floor = *view.board.floor;
    const Moment now = moment_of(view);
    draw_room(canvas, floor);
    if (const auto pointed = view.ui.cursor.cell();
        pointed && floor.square_at(*pointed) != 0 && view.win == 0)
        draw_tile(canvas, *pointed, colors::text.faded(0.08F));

    const std::vector<Cell> lost = view.mode == Mode::edit ? std::vector<Cell>{} : lost_boxes(now.board);
    const Point reach = now.travel * (1 / std::max(length_of(now.travel), 1e-6F));
    for (const Cell cell : now.board.boxes.cells()) {
        if (!now.board.boxes[cell]) continue;
        const bool pushed = now.pushing && cell == cell_under(center_of(now.board.player) + reach);
        const Rect place = rect_of(cell)
                               .moved(pushed ? now.travel : Point{})
                               .inset(-0.08F * win_wave(view.board.size(), cell, view.win));
        draw_box(canvas, place, floor.goals()[cell] && !pushed,
                 std::find(lost.begin(), lost.end(), cell) != lost.end());
    }
    if (view.ui.picked && view.board.boxes.get(*view.ui.picked))
        draw_picked_box(view, canvas, *view.ui.picked);
    if (view.t == 1) {
        draw_marked_areas(canvas, view.areas);
        draw_route(view, canvas);
    }
    draw_player(canvas, center_of(now.board.player) + now.travel, reach,
                floor.goals()[now.board.player] && now.travel == Point{});
    if (view.mode == Mode::play) canvas.keep_in_view(rect_of(view.board.player));
    if (const std::optional<Cell> cell = view.ui.cursor.keyboard_cell()) draw_cursor(canvas, *cell);
}

} // namespace sokoban
