#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

bool Turn::can_change(const Place& place) const {
    return board.size().contains(place.cell) &&
           board.layers().answer(layer).playable_place(board, place, is_playable) && !slot(place).is_given;
}

Move Turn::move_to(const Place& place, int value) const {
    if (value == blank) return {place, Move::Action::erase, marked, layer};
    const bool is_cross = value == crossed && !board.layers().answer(layer).fills_every_place();
    return {place, is_cross ? Move::Action::cross_out : Move::Action::put, value, layer};
}

Reply Turn::play_in_stroke(Moves moves) const {
    if (moves.empty()) return {};
    return Reply::play_all(std::move(moves)).joining_last_step(std::exchange(ui.stroke->has_played, true));
}

bool follow_selection(Ui& ui, const Event& event, Size size) {
    if (event.kind == Event::Kind::pointer_down && size.contains(event.cell())) {
        ui.selected = event.cell();
    } else if (event.arrow()) {
        const bool was_on_board = ui.selected && size.contains(*ui.selected);
        ui.selected = was_on_board ? size.wrap(ui.selected->step(*event.arrow())) : Cell{};
    } else {
        return false;
    }
    ui.is_typing = false;
    return true;
}

std::vector<Cell> cells_dragged(Stroke& stroke, Point position, Size size) {
    constexpr float steps_per_cell = 8;
    const Point last = std::exchange(stroke.last, position);
    const auto longest = static_cast<float>(size.width + size.height);
    const float steps = std::ceil(std::min(length_of(position - last), longest) * steps_per_cell) + 1;
    std::vector<Cell> cells;
    for (int step = 1; static_cast<float>(step) <= steps; ++step) {
        const Cell cell = cell_under(mix(last, position, static_cast<float>(step) / steps));
        if (size.contains(cell) && (cells.empty() || cells.back() != cell)) cells.push_back(cell);
    }
    return cells;
}

bool asks_to_erase(const Event& event) {
    return event.is(Key::backspace) || event.is(Key::erase) || event.button() == erase_button ||
           event.character() == '.';
}

char key_of(const Event& event) {
    const auto code = event.button() ? static_cast<char32_t>(*event.button()) : event.character();
    return code > ' ' && code <= '~' ? to_upper(static_cast<char>(code)) : '\0';
}

} // namespace gridplay::logic
