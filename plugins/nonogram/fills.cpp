#include "board.hpp"

namespace nonogram {

namespace {

constexpr float cell_margin = 0.045F;
constexpr float cell_radius = 0.12F;

/// The drag that is under way changes every cell that is marked as its first one is. A tool takes its own
/// mark away.
Moves moves_of_stroke(const Board& board, Ui ui) {
    if (!ui.stroke || !ui.selected) return {};
    const Turn turn{board, ui, 0, nullptr};
    const Cell start = cell_under(ui.stroke->last);
    const Direction way = direction_between(start, *ui.selected).value_or(Direction::right);
    const int tool = ui.takes_notes != ui.stroke->uses_other_tool ? crossed : marked;
    const int present = board.value(start);
    Moves moves;
    for (int step = 0; step <= distance(start, *ui.selected); ++step) {
        const Place place{start.step(way, step)};
        if (board.value(place.cell) == present && turn.can_change(place))
            moves.push_back(turn.move_to(place, present == tool ? blank : tool));
    }
    return moves;
}

int value_after(const Move& move) {
    return move.action == Move::Action::erase ? blank : move.value;
}

void draw_mark(Canvas& canvas, Cell cell, int value, float strength, float win) {
    // On a win they overlap a little, so that no seam shows in the picture.
    const Rect face = rect_of(cell).inset(mix(cell_margin, -cell_margin, win));
    if (value == marked) canvas.fill(face, colors::accent.faded(strength), cell_radius * (1 - win));
    if (value == crossed)
        draw_cross(canvas, face.center(), 0.16F, colors::muted_text.faded(strength * (1 - win)));
}

void draw_cells(const LogicView& view, Canvas& canvas, const Grid<int>& values) {
    // Ten thousand round corners are slow to draw, and too small to see.
    const float radius = view.pixels_per_unit < 12 ? 0 : cell_radius;
    for (const Cell cell : values.cells()) {
        const Rect face = rect_of(cell).inset(cell_margin);
        if (view.on_paper) canvas.outline(rect_of(cell).inset(-0.01F), colors::muted_text, 0.02F);
        if (!view.on_paper) canvas.fill(face, colors::cell.faded(1 - 0.6F * view.win), radius);
        const Slot& slot = view.board.slot(0, {cell});
        const int before = view.before.slot(0, {cell}).value;
        if (before != slot.value) draw_mark(canvas, cell, before, 1 - view.t, 0);
        draw_mark(canvas, cell, values[cell], before != slot.value ? view.t : 1, view.win);
        if (slot.is_given) canvas.outline(face, colors::text.faded(1 - view.win), 0.07F, cell_radius);
    }
    // A line after every fifth cell makes them easy to count.
    const Color rule = colors::muted_text.faded(0.6F * (1 - view.win));
    const Rect whole = rect_of(values.size());
    for (int column = 5; column < values.width(); column += 5)
        canvas.fill({static_cast<float>(column) - 0.025F, 0, 0.05F, whole.height}, rule);
    for (int row = 5; row < values.height(); row += 5)
        canvas.fill({0, static_cast<float>(row) - 0.025F, whole.width, 0.05F}, rule);
}

/// The length of the whole run that the stroke is making, to one side of it, where no pointer or finger hides
/// it.
void draw_run_length(const LogicView& view, Canvas& canvas, const Grid<int>& values, Cell end,
                     Direction way) {
    int length = 1;
    for (const Direction along : {way, opposite(way)})
        length += static_cast<int>(
            run(values.size(), end, along, [&](Cell cell) { return values[cell] == values[end]; }).size());
    const float size = std::max(0.8F, 26 / view.pixels_per_unit);
    const Point aside = unit_vector(is_vertical(way) ? Direction::left : Direction::up);
    const Rect badge = Rect::around(center_of(end) + aside * (0.6F + size / 2), size, size);
    canvas.fill(badge, colors::lit, size / 4);
    canvas.text(concat(length), badge, {0.6F * size, colors::ink});
}

} // namespace

Reply Fills::respond(const Turn& turn, const Event& event) const {
    if (!event.is_pointer()) return Marks::respond(turn, event);
    Ui& ui = turn.ui;
    const Size size = turn.board.size();
    ui.cursor.follow(event, size);
    if ((event.pressed() || event.pressed(Mouse::secondary)) && size.contains(event.cell()))
        ui.stroke = Stroke{event.position, !event.pressed()};
    if (!ui.stroke) return {};
    const Cell start = cell_under(ui.stroke->last);
    const Cell pointed = Lattice{size}.nearest_point(event.position);
    const bool is_sideways = std::abs(pointed.column - start.column) >= std::abs(pointed.row - start.row);
    ui.selected = is_sideways ? Cell{start.row, pointed.column} : Cell{pointed.row, start.column};
    if (event.kind != Event::Kind::pointer_up) return Reply::ui_changed();
    Moves moves = moves_of_stroke(turn.board, ui);
    ui.stroke.reset();
    return Reply::play_all(std::move(moves));
}

std::vector<Button> Fills::buttons(const LogicView& view, const Terms& /*terms*/) const {
    return {{entry_button, "Fill", !view.ui.takes_notes}, {notes_button, "Cross", view.ui.takes_notes}};
}

void Fills::draw_over(const LogicView& view, Canvas& canvas, const Looks& /*looks*/) const {
    const std::optional<Cell> end = view.ui.stroke ? view.ui.selected : std::nullopt;
    if (const std::optional<Cell> pointed = end ? end : view.ui.cursor.cell(); pointed && view.win == 0) {
        for (const bool is_row : {true, false})
            draw_band(canvas, bounds_of(view.board), *pointed, is_row, colors::text.faded(0.09F));
    }
    Grid<int> values{view.board.size()};
    for (const Cell cell : values.cells()) values[cell] = view.board.slot(0, {cell}).value;
    for (const Move& move : moves_of_stroke(view.board, view.ui)) values[move.place.cell] = value_after(move);
    draw_cells(view, canvas, values);
    if (view.mode == Mode::edit) draw_cursor(view, canvas);
    if (const std::optional<Direction> way =
            end ? direction_between(cell_under(view.ui.stroke->last), *end) : std::nullopt)
        draw_run_length(view, canvas, values, *end, *way);
}

void cross_finished_lines(Board board, Moves& moves) {
    std::vector<Line> lines;
    for (const Move& move : moves) {
        const Cell cell = move.place.cell;
        board.enter(cell, value_after(move));
        if (board.value(cell) == marked)
            lines.insert(lines.end(), {Line{false, cell.column, board.size().height},
                                       Line{true, cell.row, board.size().width}});
    }
    const Picture picture = picture_on(board);
    for (const Line line : lines) {
        if (runs_in(picture, line) != clue_of(board, line)) continue;
        for (int place = 0; place < line.length; ++place) {
            if (board.value(line.cell(place)) != blank) continue;
            board.enter(line.cell(place), crossed);
            moves.push_back({{line.cell(place)}, Move::Action::cross_out, crossed});
        }
    }
}

} // namespace nonogram
