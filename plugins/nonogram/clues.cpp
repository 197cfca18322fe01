#include "board.hpp"

namespace nonogram {

namespace {

constexpr float clue_gap = 0.12F;

const LineClues& layer_of(Line line) {
    return line.is_row ? row_clues : column_clues;
}

/// Clues on a large board take all the room that they can, or they couldn't be read.
float clue_pitch(Size size) {
    return std::max(size.width, size.height) > 15 ? 0.85F : 0.62F;
}

/// How many of the clue's runs are sealed off by crosses, counting from one end.
std::size_t runs_settled(const Board& board, Line line, const Clue& clue, bool from_end) {
    std::size_t settled = 0;
    int run = 0;
    for (int step = 0; step < line.length && settled < clue.size(); ++step) {
        const int value = board.value(line.cell(from_end ? line.length - 1 - step : step));
        if (value == blank) break;
        if (value == marked) ++run;
        if (value == marked || run == 0) continue;
        if (std::exchange(run, 0) != clue[from_end ? clue.size() - 1 - settled : settled]) break;
        ++settled;
    }
    return settled;
}

void draw_runs(const LogicView& view, Canvas& canvas, Line line, Look look) {
    const Clue clue = clue_of(view.board, line);
    const Clue shown = clue.empty() ? Clue{0} : clue;
    const std::size_t from_start = runs_settled(view.board, line, clue, false);
    const std::size_t from_end = runs_settled(view.board, line, clue, true);
    const bool can_dim = !look.is_broken && !view.on_paper && view.mode != Mode::edit;
    const float pitch = clue_pitch(view.board.size());
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const bool done = can_dim && (look.is_met || index < from_start || index + from_end >= shown.size());
        const Color color = look.is_broken ? colors::bad
                            : done         ? colors::muted_text.faded(0.65F)
                                           : colors::text;
        const float out = 0.5F + clue_gap + pitch * (static_cast<float>(shown.size() - index) - 0.5F);
        const Point center =
            center_of(line.cell(0)) + unit_vector(line.is_row ? Direction::left : Direction::up) * out;
        canvas.text(concat(shown[index]), Rect::around(center, line.is_row ? pitch * 0.86F : 0.88F, 1),
                    {pitch * 0.72F, color, done ? Weight::regular : Weight::medium});
    }
}

} // namespace

Clue clue_of(const Board& board, Line line) {
    const int plane = layers.plane_of(layer_of(line));
    Clue clue;
    for (int place = 0; board.clue(line.cell(place), plane) != blank; ++place)
        clue.push_back(board.clue(line.cell(place), plane));
    return clue;
}

void set_clue(Board& board, Line line, const Clue& clue) {
    for (int place = 0; const int run : clue) board.set_clue(layer_of(line), line.cell(place++), run);
}

Picture picture_on(const Board& board) {
    Picture picture{board.size()};
    for (const Cell cell : board.cells()) picture[cell] = board.value(cell) == marked;
    return picture;
}

Clue runs_in(const Picture& picture, Line line) {
    Clue runs;
    for (int place = 0; place < line.length; ++place) {
        if (!picture[line.cell(place)]) continue;
        if (!picture.get(line.cell(place - 1))) runs.push_back(0);
        ++runs.back();
    }
    return runs;
}

Board board_for(const Picture& picture) {
    Board board{picture.size(), layers};
    for (int number = 0; number < Line::count_in(picture.size()); ++number) {
        const Line line = Line::numbered(number, picture.size());
        set_clue(board, line, runs_in(picture, line));
    }
    return board;
}

void state_rules(const Board& board, Rules& rules) {
    for (const Group& group : rows_and_columns(board.size())) {
        const Line line{group.is_row(), group.subject.number - 1, static_cast<int>(group.cells.size())};
        runs(rules, rules.are(group.cells), clue_of(board, line), group.subject.with_clue_at(line.cell(-1)));
    }
}

Rect bounds_of(const Board& board) {
    Size most_runs{1, 1};
    for (int number = 0; number < Line::count_in(board.size()); ++number) {
        const Line line = Line::numbered(number, board.size());
        int& most = line.is_row ? most_runs.width : most_runs.height;
        while (board.clue(layer_of(line), line.cell(most)) != blank) ++most;
    }
    const Point room = Point{rect_of(most_runs).width, rect_of(most_runs).height} * clue_pitch(board.size()) +
                       Point{clue_gap, clue_gap};
    return {-room.x, -room.y, rect_of(board.size()).width + room.x, rect_of(board.size()).height + room.y};
}

void draw_band(Canvas& canvas, Rect bounds, Cell cell, bool is_row, Color color) {
    canvas.fill(is_row ? Rect{bounds.x, rect_of(cell).y, bounds.width, 1}
                       : Rect{rect_of(cell).x, bounds.y, 1, bounds.height},
                color, 0.12F);
}

void LineClues::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    const Rect bounds = bounds_of(view.board);
    for (int number = 0; number < Line::count_in(view.board.size()); ++number) {
        const Line line = Line::numbered(number, view.board.size());
        if (line.is_row != are_rows_) continue;
        const Look look = looks.of({line.cell(-1)});
        if (look.is_broken) draw_band(canvas, bounds, line.cell(0), line.is_row, colors::bad.faded(0.18F));
        draw_runs(view, canvas, line, look);
    }
}

} // namespace nonogram
