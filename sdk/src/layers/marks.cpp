// The kinds of answer that are painted in cells.

#include "geometry/arrays.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

Terms Marks::terms(const Noun& counted) const {
    return {one_.empty() ? counted : Noun{std::string{one_}, std::string{many_}}};
}

std::string Marks::text_at(const Board& board, Cell cell) const {
    return board.value(*this, cell) == marked ? "*" : "";
}

int Marks::next_value(int present, const Ui& ui, bool other_button) const {
    const int tool = ui.takes_notes != other_button ? crossed : marked;
    return present == tool ? blank : tool;
}

std::optional<int> Marks::typed_value(int present, char key) const {
    if (key != 'X') return std::nullopt;
    return present == crossed ? blank : crossed;
}

Reply Marks::respond(const Turn& turn, const Event& event) const {
    const Cursor before = turn.ui.cursor;
    const bool confirms = turn.ui.cursor.follow(event, turn.board.size()).has_value();
    return event.is_pointer() ? drag(turn, event) : put_by_key(turn, event, before, confirms);
}

Reply Marks::drag(const Turn& turn, const Event& event) const {
    std::optional<Stroke>& stroke = turn.ui.stroke;
    if (event.kind == Event::Kind::pointer_down) {
        stroke.reset();
        if (turn.can_change({event.cell()}))
            stroke = Stroke{event.position, !event.pressed(), turn.slot({event.cell()}).value};
    }
    if (!stroke || !stroke->from || event.held == 0) return {};
    const int painted = next_value(*stroke->from, turn.ui, stroke->uses_other_tool);
    Moves moves;
    for (const Cell cell : cells_dragged(*stroke, event.position, turn.board.size())) {
        if (turn.can_change({cell}) && turn.slot({cell}).value == stroke->from)
            moves.push_back(turn.move_to({cell}, painted));
    }
    return turn.play_in_stroke(std::move(moves));
}

Reply Marks::put_by_key(const Turn& turn, const Event& event, const Cursor& before, bool confirms) const {
    const std::optional<Cell> cell = turn.ui.cursor.cell();
    if (!cell || !turn.board.size().contains(*cell)) return {};
    const int present = turn.slot({*cell}).value;
    std::optional<int> wanted = typed_value(present, key_of(event));
    if (confirms) wanted = next_value(present, turn.ui, event.shift());
    if (asks_to_erase(event)) wanted = blank;
    if (event.arrow() && event.shift() && before.cell()) wanted = turn.board.value(*this, *before.cell());
    if (!wanted) return {};
    if (!turn.can_change({*cell})) return Reply::refuse();
    return *wanted == present ? Reply::ui_changed() : Reply::play(turn.move_to({*cell}, *wanted));
}

void Marks::draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const {
    const int value = view.board.value(*this, cell);
    if (value == crossed) draw_cross(canvas, center_of(cell), 0.1F, colors::muted_text);
    if (value != marked) return;
    const float radius = mix(0.15F, 0.3F, growth(view, index_in(view.board), {cell}));
    canvas.circle(center_of(cell), radius, look.is_wrong ? colors::bad : colors::accent);
    if (look.is_wrong) draw_error(canvas, cell);
}

Terms Shading::terms(const Noun& counted) const {
    return {Marks::terms(counted).thing, {"shaded", "unshaded"}};
}

std::string Shading::text_at(const Board& board, Cell cell) const {
    return board.value(*this, cell) == marked ? "#" : "";
}

std::vector<Button> Shading::buttons(const LogicView& view, const Terms& /*terms*/) const {
    return {{entry_button, "Shade", !view.ui.takes_notes}, {notes_button, "Dot", view.ui.takes_notes}};
}

void Shading::draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const {
    const int value = view.board.value(*this, cell);
    if (value == blank) return;
    const float grown = growth(view, index_in(view.board), {cell});
    if (value == crossed) {
        // A number in the cell would hide the dot, so the whole square is tinted too.
        const Color color = (look.is_wrong ? colors::bad : colors::accent).faded(grown * (1 - view.win));
        canvas.fill(rect_of(cell).inset(0.025F), color.faded(0.14F), 0.08F);
        const bool has_clue =
            std::any_of(view.board.layers().clues().begin(), view.board.layers().clues().end(),
                        [&](const ClueLayer* layer) { return !layer->text_at(view.board, cell).empty(); });
        if (!has_clue) canvas.circle(center_of(cell), 0.07F, color);
        return;
    }
    const Rect face = rect_of(cell).inset(view.on_paper ? 0 : mix(0.25F, 0.025F, grown));
    canvas.fill(face, view.on_paper ? colors::text : colors::muted_text, view.on_paper ? 0 : 0.08F);
    if (const float wave = win_wave(view.board.size(), cell, view.win); wave > 0)
        canvas.fill(face, colors::good.faded(wave), 0.08F);
    if (!look.is_wrong) return;
    canvas.fill(face, colors::bad, 0.08F);
    canvas.outline(face.inset(0.09F), colors::surface, 0.04F, 0.05F);
}

void Shading::draw_advice(const LogicView& /*view*/, Canvas& canvas, const Move& move) const {
    const Color color = colors::accent.faded(0.5F);
    if (move.action == Move::Action::cross_out) canvas.circle(center_of(move.place.cell), 0.07F, color);
    if (move.action == Move::Action::put) canvas.fill(rect_of(move.place.cell).inset(0.15F), color, 0.08F);
}

void TwoColors::check_move(const Board& /*board*/, const Move& move) const {
    if (move.value > 1) throw Error("the value must be from 0 to 1");
}

std::string TwoColors::text_at(const Board& board, Cell cell) const {
    const int value = board.value(*this, cell);
    return value == blank ? "" : text_of(value);
}

void TwoColors::read_link(Board& board, LinkReader& link) const {
    const Array<int> codes = link.triples(board.size().area());
    for (const Cell cell : board.cells()) {
        const int code = codes[board.size().index_of(cell)];
        if (code != 0) board.slot(index_in(board), {cell}) = {code - 1, true};
    }
}

std::string TwoColors::write_link(const Board& board) const {
    std::vector<int> codes;
    for (const Slot& slot : board.slots(index_in(board))) codes.push_back(slot.is_given ? slot.value + 1 : 0);
    return link_code::triples(codes);
}

int TwoColors::next_value(int present, const Ui& /*ui*/, bool other_button) const {
    // Blank, 0 and 1 take turns, and the other button goes round backwards.
    const int turns = other_button ? 2 : 1;
    return (present - blank + turns) % 3 + blank;
}

std::optional<int> TwoColors::typed_value(int /*present*/, char key) const {
    return key == '0' || key == '1' ? std::optional{key - '0'} : std::nullopt;
}

} // namespace gridplay::logic
