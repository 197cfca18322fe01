#include "view.hpp"

#include "line_logic.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace nonogram {

namespace {

constexpr float cell_margin = 0.045F;
constexpr float cell_radius = 0.12F;
constexpr float clue_gap = 0.12F;

/// Clues on a large board take all the room that they can, or they couldn't be read.
float clue_pitch(Size size) {
    return std::max(size.width, size.height) > 15 ? 0.85F : 0.62F;
}

/// How many of the clue's runs are sealed off by crosses, counting from one end.
std::size_t runs_settled(const Grid<Mark>& marks, Line line, const Clue& clue, bool from_end) {
    std::size_t settled = 0;
    int run = 0;
    for (int step = 0; step < line.length && settled < clue.size(); ++step) {
        const Mark mark = marks[line.cell(from_end ? line.length - 1 - step : step)];
        if (mark == Mark::blank) break;
        if (mark == Mark::filled) ++run;
        if (mark == Mark::filled || run == 0) continue;
        if (std::exchange(run, 0) != clue[from_end ? clue.size() - 1 - settled : settled]) break;
        ++settled;
    }
    return settled;
}

/// A band behind a line and its clue.
void draw_band(const View& view, Canvas& canvas, Cell cell, bool row, Color color) {
    const Rect whole = bounds(view.board);
    canvas.fill(row ? Rect{whole.x, rect_of(cell).y, whole.width, 1}
                    : Rect{rect_of(cell).x, whole.y, 1, whole.height},
                color, cell_radius);
}

void draw_clue(const View& view, Canvas& canvas, int number) {
    const Line line = view.board.line(number);
    const Clue& clue = view.board.clue(number);
    const Clue shown = clue.empty() ? Clue{0} : clue;
    const bool finished = runs_in(view.board.marks, line) == clue;
    const std::size_t from_start = runs_settled(view.board.marks, line, clue, false);
    const std::size_t from_end = runs_settled(view.board.marks, line, clue, true);
    const bool is_impossible = !narrow(clue, line.length, choices_in(view.board.marks, line));
    const float pitch = clue_pitch(view.board.size());
    if (is_impossible) draw_band(view, canvas, line.cell(0), line.is_row, colors::bad.faded(0.25F));
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const bool done = !is_impossible && !view.on_paper &&
                          (finished || index < from_start || index + from_end >= shown.size());
        const Color color = is_impossible ? colors::bad
                            : done        ? colors::muted_text.faded(0.65F)
                                          : colors::text;
        const float out = 0.5F + clue_gap + pitch * (static_cast<float>(shown.size() - index) - 0.5F);
        const Point center =
            center_of(line.cell(0)) + unit_vector(line.is_row ? Direction::left : Direction::up) * out;
        canvas.text(concat(shown[index]), Rect::around(center, line.is_row ? pitch * 0.86F : 0.88F, 1),
                    {pitch * 0.72F, color, done ? Weight::regular : Weight::medium});
    }
}

void draw_mark(Canvas& canvas, Cell cell, Mark mark, float strength, float win) {
    // On a win they overlap a little, so that no seam shows in the picture.
    const Rect face = rect_of(cell).inset(mix(cell_margin, -cell_margin, win));
    if (mark == Mark::filled) canvas.fill(face, colors::accent.faded(strength), cell_radius * (1 - win));
    if (mark == Mark::crossed)
        draw_cross(canvas, face.center(), 0.16F, colors::muted_text.faded(strength * (1 - win)));
}

Grid<Mark> marks_with_stroke(const View& view) {
    Grid<Mark> marks = view.board.marks;
    for (const Move move : view.ui.stroke ? view.ui.stroke->moves(view.board) : Moves{})
        marks[move.cell] = move.mark;
    return marks;
}

/// The length of the whole run that the stroke is making, to one side of it, where no pointer or finger hides
/// it.
void draw_run_length(const View& view, Canvas& canvas, const Stroke& stroke) {
    const Grid<Mark> marks = marks_with_stroke(view);
    const Direction way = direction_between(stroke.start, stroke.end).value();
    int length = 1;
    for (const Direction along : {way, opposite(way)}) {
        for (Cell cell = stroke.end.step(along); marks.contains(cell) && marks[cell] == marks[stroke.end];
             cell = cell.step(along))
            ++length;
    }
    const float size = std::max(0.8F, 26 / view.pixels_per_unit);
    const Point aside = unit_vector(is_vertical(way) ? Direction::left : Direction::up);
    const Rect badge = Rect::around(center_of(stroke.end) + aside * (0.6F + size / 2), size, size);
    canvas.fill(badge, colors::lit, size / 4);
    canvas.text(concat(length), badge, {0.6F * size, colors::ink});
}

void draw_cells(const View& view, Canvas& canvas) {
    const Size size = view.board.size();
    const Grid<Mark> marks = marks_with_stroke(view);
    // Ten thousand round corners are slow to draw, and too small to see.
    const float radius = view.pixels_per_unit < 12 ? 0 : cell_radius;
    for (const Cell cell : size.cells()) {
        if (view.on_paper) canvas.outline(rect_of(cell).inset(-0.01F), colors::muted_text, 0.02F);
        if (!view.on_paper)
            canvas.fill(rect_of(cell).inset(cell_margin), colors::cell.faded(1 - 0.6F * view.win), radius);
        const bool changing = view.before.marks[cell] != view.board.marks[cell];
        if (changing) draw_mark(canvas, cell, view.before.marks[cell], 1 - view.t, 0);
        draw_mark(canvas, cell, marks[cell], changing ? view.t : 1, view.win);
        if (view.board.is_given(cell))
            canvas.outline(rect_of(cell).inset(cell_margin), colors::text.faded(1 - view.win), 0.07F,
                           cell_radius);
    }
    // A line after every fifth cell makes them easy to count.
    const Color rule = colors::muted_text.faded(0.6F * (1 - view.win));
    const Rect whole = rect_of(size);
    for (int column = 5; column < size.width; column += 5)
        canvas.fill({static_cast<float>(column) - 0.025F, 0, 0.05F, whole.height}, rule);
    for (int row = 5; row < size.height; row += 5)
        canvas.fill({0, static_cast<float>(row) - 0.025F, whole.width, 0.05F}, rule);
}

void draw_advice(const View& view, Canvas& canvas) {
    const bool is_mistake =
        view.marks.size() == 1 && !view.hint.empty() && view.hint.front().mark == Mark::blank;
    for (const Move move : view.hint.empty() ? view.solution() : view.hint) {
        if (move.mark == Mark::filled) canvas.circle(center_of(move.cell), 0.15F, colors::accent);
        if (move.mark == Mark::crossed) draw_cross(canvas, center_of(move.cell), 0.12F, colors::accent);
        if (!view.hint.empty() || move.mark == Mark::blank)
            draw_frame(canvas, rect_of(move.cell), move.mark == Mark::blank ? colors::bad : colors::accent,
                       is_mistake ? 0.12F : 0.06F);
    }
    if (!view.hint.empty()) canvas.keep_in_view(rect_of(view.hint.front().cell));
}

} // namespace

Rect bounds(const Board& board) {
    std::array<std::size_t, 2> most_runs{1, 1};
    for (int number = 0; number < board.lines(); ++number) {
        std::size_t& most = most_runs[board.line(number).is_row ? 0 : 1];
        most = std::max(most, board.clue(number).size());
    }
    const Point room =
        Point{static_cast<float>(most_runs[0]), static_cast<float>(most_runs[1])} * clue_pitch(board.size()) +
        Point{clue_gap, clue_gap};
    return {-room.x, -room.y, rect_of(board.size()).width + room.x, rect_of(board.size()).height + room.y};
}

void draw(const View& view, Canvas& canvas) {
    const std::optional<Cell> pointed = view.win > 0     ? std::nullopt
                                        : view.ui.stroke ? view.ui.stroke->end
                                                         : view.ui.cursor.cell();
    for (const bool row : {true, false}) {
        if (pointed) draw_band(view, canvas, *pointed, row, colors::text.faded(0.09F));
    }
    if (view.marks.size() > 1)
        draw_band(view, canvas, view.marks.front(), view.marks.front().row == view.marks.back().row,
                  colors::accent.faded(0.25F));
    for (int number = 0; number < view.board.lines(); ++number) draw_clue(view, canvas, number);
    draw_cells(view, canvas);
    if (view.win > 0) return;

    draw_marked_areas(canvas, view.areas);
    draw_advice(view, canvas);
    if (const auto cell = view.ui.cursor.keyboard_cell()) draw_cursor(canvas, *cell);
    if (view.ui.stroke && view.ui.stroke->start != view.ui.stroke->end)
        draw_run_length(view, canvas, *view.ui.stroke);
}

std::vector<Button> buttons(const View& view) {
    return {{static_cast<int>(Mark::filled), "Fill", view.ui.tool == Mark::filled},
            {static_cast<int>(Mark::crossed), "Cross", view.ui.tool == Mark::crossed}};
}

} // namespace nonogram
