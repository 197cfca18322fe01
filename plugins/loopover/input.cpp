#include "input.hpp"

namespace loopover {

namespace {

using Response = gridplay::Response<Move>;

Response tap_on_rim(Size size, Cell cell) {
    for (const Direction way : directions) {
        if (size.contains(cell.step(opposite(way)))) return Response::play(move_through(cell, way));
    }
    return {};
}

/// A drag picks its line once it has clearly set off, and may pick again if it comes back to the start.
void follow_drag(Ui& ui, Point pointer) {
    constexpr float dead_zone = 0.15F;
    const Point travel = pointer - *ui.grabbed_at;
    if (length_of(travel) < dead_zone) ui.drag.reset();
    if (!ui.drag && length_of(travel) >= dead_zone) {
        const bool column = std::abs(travel.y) > std::abs(travel.x);
        ui.drag = Slide{column, column ? cell_under(*ui.grabbed_at).column : cell_under(*ui.grabbed_at).row};
    }
    if (ui.drag) ui.drag->offset = ui.drag->column ? travel.y : travel.x;
}

Response end_drag(Size size, Ui& ui) {
    ui.grabbed_at.reset();
    ui.let_go = std::exchange(ui.drag, std::nullopt);
    if (!ui.let_go) return Response::ui_changed();
    return Response::play_all(shortest_turn(size, ui.let_go->column, ui.let_go->line,
                                            static_cast<int>(std::lround(ui.let_go->offset))));
}

Response key_pressed(Size size, Ui& ui, const Event& event) {
    const std::optional<Direction> way = event.arrow();
    if (way && (ui.holding || event.shift())) {
        const Cell cell = ui.cursor.cell().value_or(Cell{});
        ui.cursor.show_at(size.wrap(cell.step(*way)));
        return Response::play(move_through(cell, *way));
    }
    if (ui.cursor.follow(event, size)) ui.holding = !ui.holding;
    return Response::ui_changed();
}

} // namespace

Response input(const Board& board, Ui& ui, const Event& event, const Options& /*options*/) {
    const Size size = board.size();
    const bool starts_anew =
        event.kind == Event::Kind::cancel || event.kind == Event::Kind::key || event.pressed();
    if (starts_anew) {
        ui.grabbed_at.reset();
        ui.drag = ui.let_go = std::nullopt;
    }
    if (event.kind == Event::Kind::key) return key_pressed(size, ui, event);
    if (event.pressed()) {
        ui.cursor.follow(event, size);
        ui.holding = false;
        if (!size.contains(event.cell())) return tap_on_rim(size, event.cell());
        ui.grabbed_at = event.position;
    }
    if (!ui.grabbed_at || !event.is_pointer()) return starts_anew ? Response::ui_changed() : Response{};
    follow_drag(ui, event.position);
    return event.released() ? end_drag(size, ui) : Response::ui_changed();
}

} // namespace loopover
