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

Direction main_way_of(Point travel) {
    if (std::abs(travel.y) > std::abs(travel.x)) return travel.y < 0 ? Direction::up : Direction::down;
    return travel.x < 0 ? Direction::left : Direction::right;
}

float length_along(Point travel, Direction way) {
    return std::abs(is_vertical(way) ? travel.y : travel.x);
}

Response follow_drag(Board board, Ui& ui, const Event& event) {
    // Past half way, so that a shaky hand doesn't move a line to and fro.
    const float far_enough = event.released() ? 0.501F : 0.65F;
    constexpr std::size_t most_at_once = 64;
    Grip& grip = *ui.grip;
    Moves moves;
    Direction way = main_way_of(event.position - grip.rest);
    while (length_along(event.position - grip.rest, way) > far_enough && moves.size() < most_at_once) {
        shift(board, moves.emplace_back(move_through(grip.cell, way)));
        grip.cell = board.size().wrap(grip.cell.step(way));
        grip.rest = grip.rest + unit_vector(way);
        way = main_way_of(event.position - grip.rest);
    }
    const Point travel = event.position - grip.rest;
    ui.drag =
        Slide{is_vertical(way), move_through(grip.cell, way).line, is_vertical(way) ? travel.y : travel.x};
    const bool joins = grip.has_moved;
    grip.has_moved = grip.has_moved || !moves.empty();
    if (event.released() || (!moves.empty() && is_solved(board))) {
        ui.grip.reset();
        ui.drag.reset();
    }
    return Response::play_all(moves).joining_last_step(joins).already_shown();
}

Response key_pressed(Size size, Ui& ui, const Event& event) {
    const std::optional<Direction> way = event.arrow();
    if (way && (ui.holding || event.shift())) {
        const Cell cell = ui.cursor.cell().value_or(Cell{});
        ui.cursor.show_at(size.wrap(cell.step(*way)));
        return Response::play(move_through(cell, *way));
    }
    if (!way && !event.confirms()) return {};
    if (ui.cursor.follow(event, size)) ui.holding = !ui.holding;
    return Response::ui_changed();
}

} // namespace

Response input(const Board& board, Ui& ui, const Event& event, const Options& /*options*/) {
    const Size size = board.size();
    const bool starts_anew =
        event.kind == Event::Kind::cancel || event.kind == Event::Kind::key || event.pressed();
    if (starts_anew) {
        ui.grip.reset();
        ui.drag.reset();
    }
    if (event.kind == Event::Kind::key) return key_pressed(size, ui, event);
    if (event.pressed()) {
        ui.cursor.follow(event, size);
        ui.holding = false;
        if (!size.contains(event.cell())) return tap_on_rim(size, event.cell());
        ui.grip = {event.cell(), event.position};
    }
    if (!ui.grip || !event.is_pointer()) return starts_anew ? Response::ui_changed() : Response{};
    return follow_drag(board, ui, event);
}

std::optional<Board> edit(const Board& board, Ui& ui, const Event& event) {
    if (event.kind == Event::Kind::cancel) ui.picked.reset();
    const std::optional<Cell> chosen = ui.cursor.follow(event, board.size());
    if (!chosen) return std::nullopt;
    const std::optional<Cell> first = std::exchange(ui.picked, ui.picked ? std::nullopt : chosen);
    if (!first || first == chosen || !board.contains(*first)) return std::nullopt;
    Board edited = board;
    std::swap(edited[*first], edited[*chosen]);
    return edited;
}

} // namespace loopover
