// The kinds of answer that are drawn between the points of a lattice.

#include "layers/pen.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

Terms Lines::terms(const Noun& /*counted*/) const {
    return {{"line", "lines"}};
}

std::string Lines::text_beside(const Board& board, const Place& side) const {
    if (board.slot(index_in(board), side).value != marked) return "";
    const bool runs_across = is_vertical(*side.side) == lattice(board.size()).value().is_of_corners;
    return runs_across ? "-" : "|";
}

Reply Lines::respond(const Turn& turn, const Event& event) const {
    Ui& ui = turn.ui;
    if (key_of(event) == 'X') {
        ui.takes_notes = !ui.takes_notes;
        return Reply::ui_changed();
    }
    const bool shares_taps = turn.board.layers().answer_count() > 1;
    const bool is_drag = event.is_pointer();
    Moves moves;
    for (const Place& side : follow_pen(lattice(turn.board.size()).value(), ui, event, shares_taps)) {
        const int present = turn.slot(side).value;
        if (is_drag && !ui.stroke->from) ui.stroke->from = present;
        if (!turn.can_change(side) || (is_drag && present != ui.stroke->from)) continue;
        const int tool = ui.takes_notes != (is_drag && ui.stroke->uses_other_tool) ? crossed : marked;
        const Place named = *playable_place(turn.board, side, turn.is_playable);
        moves.push_back(turn.move_to(named, present == tool ? blank : tool));
    }
    if (is_drag) return turn.play_in_stroke(std::move(moves));
    return moves.empty() && !event.confirms() ? Reply{} : Reply::play_all(std::move(moves));
}

void Lines::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    const Size size = view.board.size();
    const int layer = index_in(view.board);
    int slot = 0;
    for (const Slot& held : view.board.slots(layer)) {
        const int index = slot++;
        if (held.value == blank) continue;
        const Place place = place_of(size, index);
        const Rect line = area(view.board, place);
        const float strength = growth(view, layer, place);
        if (held.value == crossed) {
            draw_cross(canvas, line.center(), 0.065F, colors::muted_text.faded(strength * (1 - view.win)));
            continue;
        }
        const bool is_wrong = looks.is_wrong(layer, place);
        canvas.line({line.corner(), {line.right(), line.bottom()}},
                    entry_color(view, is_wrong).faded(strength),
                    0.13F + 0.1F * win_wave(size, place.cell, view.win));
    }
}

void Lines::draw_cursor(const LogicView& view, Canvas& canvas) const {
    draw_pen(lattice(view.board.size()).value(), view.ui, canvas);
}

void SideLines::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    for (const Cell corner : lattice(view.board.size()).value().points().cells())
        canvas.circle(rect_of(corner).corner(), 0.055F, colors::muted_text);
    Lines::draw_over(view, canvas, looks);
}

Place CenterLines::place_of(Size size, int slot) const {
    return side_from_upper_left(size, slot);
}

std::optional<Place> CenterLines::playable_place(const Board& board, const Place& place,
                                                 IsPlayable is_playable) const {
    for (const Cell end : {place.cell, place.cell.step(*place.side)}) {
        if (!board.size().contains(end) || (is_playable != nullptr && !is_playable(board, end)))
            return std::nullopt;
    }
    return AnswerLayer::playable_place(board, place, is_playable);
}

Rect CenterLines::area(const Board& /*board*/, const Place& place) const {
    const Rect crossed_side = area_of(place);
    return Rect::around(crossed_side.center(), crossed_side.height, crossed_side.width);
}

std::optional<Cell> CenterLines::far_end(const Board& /*board*/, const Place& place) const {
    return place.cell.step(*place.side);
}

Place Walls::place_of(Size size, int slot) const {
    return side_from_upper_left(size, slot);
}

std::optional<Place> Walls::playable_place(const Board& board, const Place& place,
                                           IsPlayable is_playable) const {
    if (!board.size().contains(place.cell.step(*place.side))) return std::nullopt;
    return AnswerLayer::playable_place(board, place, is_playable);
}

void Walls::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    Lines::draw_over(view, canvas, looks);
    draw_outer_wall(view, canvas);
}

} // namespace gridplay::logic
