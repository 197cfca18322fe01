#include "layers/keys.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

#include <set>

namespace gridplay::logic {

namespace {

/// A drag from a number copies it into the empty cells that it passes.
Reply spread_number(const Turn& turn, const Event& event) {
    Stroke& stroke = *turn.ui.stroke;
    Moves moves;
    for (const Cell cell : cells_dragged(stroke, event.position, turn.board.size())) {
        if (turn.can_change({cell}) && turn.slot({cell}).value == blank)
            moves.push_back(turn.move_to({cell}, *stroke.from));
    }
    if (!moves.empty()) turn.ui.selected = moves.back().place.cell;
    return turn.play_in_stroke(std::move(moves));
}

} // namespace

std::string RegionSizes::text_of(int value) const {
    return concat(value);
}

std::vector<int> RegionSizes::values(const Board& board, int widenings) const {
    // A fact for every size that a region could have would be too many, and few are ever large.
    const int area = board.size().area();
    const int listed = std::min(highest_key(board.size()) << std::min(widenings, 16), area);
    std::set<int> all;
    for (int size = 1; size <= listed; ++size) all.insert(size);
    for (const Slot& slot : board.slots(index_in(board))) {
        if (slot.value > listed) all.insert(slot.value);
    }
    std::vector<int> in_order(all.begin(), all.end());
    if (std::ssize(all) < area) in_order.push_back(unlisted);
    return in_order;
}

Reply RegionSizes::respond(const Turn& turn, const Event& event) const {
    Ui& ui = turn.ui;
    const Size size = turn.board.size();
    const int selected_value = ui.selected ? turn.board.value(*this, *ui.selected) : blank;
    if (event.pressed()) {
        const int pressed_value = turn.board.value(*this, event.cell());
        ui.stroke.reset();
        if (pressed_value != blank) ui.stroke = Stroke{event.position, false, pressed_value};
    }
    if (event.kind == Event::Kind::pointer_move && event.holds() && ui.stroke)
        return spread_number(turn, event);
    if (event.arrow() && event.shift() && selected_value != blank) {
        const Place next{ui.selected->step(*event.arrow())};
        if (!turn.can_change(next)) return Reply::refuse();
        follow_selection(ui, event, size);
        return Reply::play(turn.move_to(next, selected_value));
    }

    const int digit = event.button().value_or(value_of_symbol(event.character()));
    const bool is_digit_key = digit >= 0 && digit <= 9;
    if (event.is_pointer() ||
        (event.kind == Event::Kind::character && !is_digit_key && !asks_to_erase(event)))
        return Digits::respond(turn, event);
    const int longer = 10 * selected_value + digit;
    const bool lengthens = ui.is_typing && is_digit_key && selected_value != blank && longer <= size.area();
    if (lengthens && turn.can_change({*ui.selected}))
        return Reply::play(turn.move_to({*ui.selected}, longer)).joining_last_step();
    if (is_digit_key && digit > size.area()) return Reply::refuse("no region can be so large");
    Reply reply = Digits::respond(turn, event);
    ui.is_typing = !reply.moves.empty() && reply.moves.front().action == Move::Action::put;
    return reply;
}

std::vector<Button> RegionSizes::buttons(const LogicView& view, const Terms& terms) const {
    std::vector<Button> all = Digits::buttons(view, terms);
    all.insert(all.begin() + highest_key(view.board.size()), Button{0, "0"});
    // Nearly every number is possible nearly everywhere.
    std::erase_if(all, [](const Button& button) { return button.id == fill_notes_button; });
    return all;
}

void RegionSizes::draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look /*look*/) const {
    const int value = view.board.value(*this, cell);
    if (value != blank && !view.on_paper)
        canvas.fill(rect_of(cell).inset(0.025F), Color::palette(value).faded(0.22F), 0.08F);
}

void RegionSizes::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    Digits::draw_over(view, canvas, looks);
    const Board& board = view.board;
    const auto value_at = [&](Cell cell) { return board.value(*this, cell); };
    Grid<bool> is_finished{board.size()};
    const auto are_alike = [&](Cell cell, Cell next) { return value_at(cell) == value_at(next); };
    for (const std::vector<Cell>& piece : pieces(board.size(), are_alike)) {
        for (const Cell cell : piece) is_finished[cell] = std::ssize(piece) == value_at(cell);
    }
    // A board for a pencil has only its numbers.
    const bool shows_walls = !view.on_paper || board != board.fresh();
    for (const Cell cell : board.cells()) {
        for (const Direction way : right_and_down) {
            const Cell next = cell.step(way);
            if (!shows_walls || !board.size().contains(next) || are_alike(cell, next)) continue;
            const bool are_both_numbered = value_at(cell) != blank && value_at(next) != blank;
            if (are_both_numbered || is_finished[cell] || is_finished[next])
                draw_wall(view, canvas, {cell, way});
        }
    }
    draw_outer_wall(view, canvas);
}

std::vector<EditKey> RegionSizes::edit_keys(const Board& /*board*/) const {
    return keys_for(decimal_keys);
}

bool RegionSizes::type_into(Board& board, const Place& place, char key, bool is_typing) const {
    Slot& slot = board.slot(index_in(board), place);
    const int area = board.size().area();
    const int size = is_digit(key) ? lengthened(is_typing ? slot.value : 0, key, area) : 0;
    slot = size > 0 && size <= area ? Slot{size, true} : Slot{};
    // Space ends every number, so that typing needn't depend on the board's size.
    return size == 0;
}

} // namespace gridplay::logic
