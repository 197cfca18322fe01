#include "input.hpp"

namespace nonogram {

namespace {

using Response = gridplay::Response<Move>;

Mark other_tool(Mark tool) {
    return tool == Mark::filled ? Mark::crossed : Mark::filled;
}

/// A tool takes its own mark away.
Mark result_of(Mark tool, Mark present) {
    return present == tool ? Mark::blank : tool;
}

Response drag(const Board& board, Ui& ui, const Event& event) {
    const bool presses = event.pressed() || event.pressed(Mouse::secondary);
    if (presses && board.marks.contains(event.cell())) {
        ui.stroke = {event.cell(), event.cell(),
                     result_of(event.pressed() ? ui.tool : other_tool(ui.tool), board.marks[event.cell()])};
    }
    if (!ui.stroke) return {};
    const Cell start = ui.stroke->start;
    const Cell pointed{std::clamp(event.cell().row, 0, board.size().height - 1),
                       std::clamp(event.cell().column, 0, board.size().width - 1)};
    const bool sideways = std::abs(pointed.column - start.column) >= std::abs(pointed.row - start.row);
    ui.stroke->end = sideways ? Cell{start.row, pointed.column} : Cell{pointed.row, start.column};
    if (event.kind != Event::Kind::pointer_up) return Response::ui_changed();
    return Response::play_all(std::exchange(ui.stroke, std::nullopt)->moves(board));
}

/// In the same step, crosses the rest of each line whose clue the moves have met.
void cross_finished_lines(Board board, Moves& moves) {
    std::vector<int> lines;
    for (const Move move : moves) {
        put_mark(board, move);
        if (move.mark == Mark::filled)
            lines.insert(lines.end(), {move.cell.column, board.size().width + move.cell.row});
    }
    for (const int number : lines) {
        const Line line = board.line(number);
        if (runs_in(board.marks, line) != board.clue(number)) continue;
        for (int place = 0; place < line.length; ++place) {
            if (board.marks[line.cell(place)] == Mark::blank)
                put_mark(board, moves.emplace_back(Move{line.cell(place), Mark::crossed}));
        }
    }
}

Response respond(const Board& board, Ui& ui, const Event& event) {
    if (const std::optional<int> tool = event.button()) ui.tool = static_cast<Mark>(*tool);
    if (event.kind == Event::Kind::cancel) ui.stroke.reset();
    const Cursor before = ui.cursor;
    const std::optional<Cell> chosen = ui.cursor.follow(event, board.size());
    if (event.is_pointer()) {
        const Response dragged = drag(board, ui, event);
        return dragged.kind == GP_IGNORED && ui.cursor != before ? Response::ui_changed() : dragged;
    }

    if (event.character() != 0 && to_lower(static_cast<char>(event.character())) != 'x') return {};
    const std::optional<Cell> cell = ui.cursor.cell();
    if (!cell || board.is_given(*cell)) return Response::ui_changed();
    const Mark present = board.marks[*cell];
    if (chosen)
        return Response::play({*cell, result_of(event.shift() ? other_tool(ui.tool) : ui.tool, present)});
    if (event.character() == 'x' || event.character() == 'X')
        return Response::play({*cell, result_of(Mark::crossed, present)});
    if ((event.is(Key::backspace) || event.is(Key::erase)) && present != Mark::blank)
        return Response::play({*cell, Mark::blank});
    // Shift and an arrow carry a cell's mark on to the next.
    const Mark carried = before.cell() ? board.marks[*before.cell()] : present;
    if (event.arrow() && event.shift() && carried != present) return Response::play({*cell, carried});
    return Response::ui_changed();
}

} // namespace

Moves Stroke::moves(const Board& board) const {
    Moves changes;
    const Direction way = direction_between(start, end).value_or(Direction::right);
    for (int step = 0; step <= distance(start, end); ++step) {
        const Cell cell = start.step(way, step);
        if (board.marks[cell] == board.marks[start] && board.marks[cell] != mark && !board.is_given(cell))
            changes.push_back({cell, mark});
    }
    return changes;
}

Response input(const Board& board, Ui& ui, const Event& event, const Options& options) {
    Response response = respond(board, ui, event);
    if (!response.moves.empty() && options.flag("auto-cross")) cross_finished_lines(board, response.moves);
    return response;
}

} // namespace nonogram
