#include "input.hpp"

namespace lights_out {

namespace {

void toggle_hole(Board& board, Cell cell) {
    BitGrid holes = board.holes ? *board.holes : BitGrid{board.size()};
    holes.flip(cell);
    if (holes.count() < board.size().area()) board.set_holes(holes);
}

} // namespace

Response<Cell> input(const Board& board, Ui& ui, const Event& event, const Options& /*options*/) {
    const Cursor before = ui.cursor;
    const std::optional<Cell> chosen = ui.cursor.follow(event, board.size());
    if (!chosen) return ui.cursor == before ? Response<Cell>{} : Response<Cell>::ui_changed();
    return board.is_hole(*chosen) ? Response<Cell>::refuse("a hole can't be pressed")
                                  : Response<Cell>::play(*chosen);
}

std::optional<Board> edit(const Board& board, Ui& ui, const Event& event) {
    if (event.button() == holes_button) {
        ui.makes_holes = !ui.makes_holes;
        return std::nullopt;
    }
    const std::optional<Cell> chosen = ui.cursor.follow(event, board.size());
    if (!chosen && !event.button()) return std::nullopt;
    Board edited = board;
    if (chosen && (ui.makes_holes || board.is_hole(*chosen))) {
        if (board.size().fits_in(largest_other_shape)) toggle_hole(edited, *chosen);
    } else if (chosen) {
        edited.lights.add(*chosen, 1);
    }
    if (event.button() == all_off_button) edited.lights = Lights{board.size(), board.states()};
    if (event.button() == all_on_button) edited.lights = all_on(board);
    if (event.button() == goal_button) edited.set_goal(board.lights);
    if (event.button() == invert_button) {
        for (const Cell cell : all_on(board).bits().cells())
            edited.lights.set(cell, board.states() - 1 - board.lights[cell]);
    }
    return edited;
}

} // namespace lights_out
