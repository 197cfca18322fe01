#include "puzzle/editing.hpp"
#include "solving/marking.hpp"

namespace gridplay::logic {

namespace {

Rect enclosing(Rect first, Rect second) {
    const Point corner{std::min(first.x, second.x), std::min(first.y, second.y)};
    return {corner.x, corner.y, std::max(first.right(), second.right()) - corner.x,
            std::max(first.bottom(), second.bottom()) - corner.y};
}

bool has_squares(const Genre& genre) {
    const std::span<const AnswerLayer* const> answers = genre.layers.answers();
    return std::any_of(answers.begin(), answers.end(),
                       [](const AnswerLayer* layer) { return layer->has_squares(); });
}

bool has_any_clue(const Board& board, Cell cell) {
    for (int plane = 0; plane < board.plane_count(); ++plane) {
        if (board.clue(cell, plane) != blank) return true;
    }
    return false;
}

} // namespace

Rect engine::bounds(const Genre& genre, const Board& board) {
    const Size size = board.size();
    const Rect with_corners = rect_of(size).inset(-0.3F);
    Rect all = has_squares(genre) ? rect_of(size).inset(-0.05F) : with_corners;
    for (const ClueLayer* layer : genre.layers.clues()) {
        if (layer->where() == Where::corners) all = enclosing(all, with_corners);
        if (layer->where() == Where::corners || layer->where() == Where::sides) continue;
        for (const Place& place : layer->places(size)) all = enclosing(all, rect_of(place.cell));
        for (const Cell cell : board.cells_with_clues(genre.layers.plane_of(*layer)))
            all = enclosing(all, rect_of(cell));
    }
    return all;
}

void engine::draw_cell(const Genre& genre, const LogicView& view, Canvas& canvas, Cell cell, Look look) {
    if (view.board.size().contains(cell)) {
        if (has_squares(genre)) draw_square(view, canvas, cell);
        if (!has_squares(genre) && view.mode == Mode::edit)
            draw_square(view, canvas, cell, colors::cell.faded(0.5F));
        for (const AnswerLayer* layer : genre.layers.answers()) layer->draw_cell(view, canvas, cell, look);
    }
    for (const ClueLayer* layer : genre.layers.clues()) layer->draw_cell(view, canvas, cell, look);
}

void engine::draw(const Genre& genre, const LogicView& view, Canvas& canvas) {
    const Board& board = view.board;
    const std::shared_ptr<const Looks> looks = looks_of(genre, board);
    for (const Cell cell : board.clue_cells()) {
        if (board.size().contains(cell) || has_any_clue(board, cell))
            genre.draw_cell(view, canvas, cell, looks->of({cell}));
    }
    genre.draw_borders(view, canvas);
    for (const AnswerLayer* layer : genre.layers.answers()) layer->draw_over(view, canvas, *looks);
    for (const ClueLayer* layer : genre.layers.clues()) layer->draw_over(view, canvas, *looks);
    if (view.mode == Mode::edit) {
        if (const Layer* edited = layer_being_edited(genre, board, view.ui))
            edited->draw_editing(view, canvas);
        return;
    }
    if (view.win > 0) return;
    for (const Move& move : view.hint.empty() ? view.solution() : view.hint) {
        if (board.size().contains(move.place.cell))
            genre.layers.answer(move.layer).draw_advice(view, canvas, move);
    }
    draw_marked_areas(canvas, view.areas);
    genre.layers.answer(std::min(view.ui.layer, genre.layers.answer_count() - 1)).draw_cursor(view, canvas);
}

} // namespace gridplay::logic
