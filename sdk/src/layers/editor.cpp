// The editor that every layer has by default: a place is chosen, and keys are typed into it.

#include "geometry/arrays.hpp"

#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

namespace {

/// An edit may take the selected half of a cell away, and then any place in that cell will do.
int selected_among(const Array<Place>& places, const Ui& ui) {
    int in_same_cell = 0;
    for (int index = 0; ui.selected && index < places.count(); ++index) {
        if (places[index] == Place{*ui.selected, ui.selected_side}) return index;
        if (places[index].cell == *ui.selected && in_same_cell == 0) in_same_cell = index;
    }
    return in_same_cell;
}

void select(Ui& ui, const Place& place) {
    ui.selected = place.cell;
    ui.selected_side = place.side;
    ui.is_typing = false;
}

/// The place with the least cost. A negative cost rules it out.
std::optional<Place> cheapest(const Array<Place>& places, const std::function<float(const Place&)>& cost_of) {
    std::optional<Place> best;
    float least = INFINITY;
    for (const Place& place : places) {
        const float cost = cost_of(place);
        if (cost < 0 || cost >= least) continue;
        least = cost;
        best = place;
    }
    return best;
}

/// How far off a place is for an arrow key, to which straying aside counts for more than going on.
float cost_of_step(Point offset, Direction way) {
    const Point ahead = unit_vector(way);
    const float along = offset.x * ahead.x + offset.y * ahead.y;
    const float aside = std::abs(offset.x * ahead.y - offset.y * ahead.x);
    return along > 0.1F ? along + 1.5F * aside : -1;
}

} // namespace

std::vector<Place> Layer::edit_places(const Board& board) const {
    std::vector<Place> places;
    for (const Cell cell : board.cells()) places.push_back({cell});
    return places;
}

Rect Layer::edit_area(const Place& place) const {
    return area_of(place);
}

void Layer::edit(Board& board, Ui& ui, const Event& event) const {
    const Array<Place> places = edit_places(board);
    if (places.empty()) return;
    const int index = selected_among(places, ui);
    const Place here = places[index];
    if (event.kind == Event::Kind::pointer_down || event.arrow()) {
        const std::optional<Place> next = cheapest(places, [&](const Place& place) {
            const Point center = edit_area(place).center();
            return event.arrow() ? cost_of_step(center - edit_area(here).center(), *event.arrow())
                                 : length_of(center - event.position);
        });
        return select(ui, next.value_or(here));
    }

    const Place following = places[(index + 1) % places.count()];
    const std::vector<EditKey> keys = edit_keys(board);
    const char key = key_of(event);
    if (std::any_of(keys.begin(), keys.end(), [key](const EditKey& offered) { return offered.key == key; })) {
        const bool is_whole = type_into(board, here, key, ui.is_typing);
        select(ui, is_whole ? following : here);
        ui.is_typing = !is_whole;
    } else if (event.is(Key::backspace)) {
        const Place emptied = ui.is_typing ? here : places[(index + places.count() - 1) % places.count()];
        type_into(board, emptied, '\0', false);
        select(ui, emptied);
    } else if (event.is(Key::space) && ui.is_typing) {
        select(ui, following);
    } else if (event.is(Key::space) || asks_to_erase(event) || key == '0') {
        type_into(board, here, '\0', false);
        select(ui, following);
    }
}

void Layer::draw_editing(const LogicView& view, Canvas& canvas) const {
    const Array<Place> places = edit_places(view.board);
    if (places.empty()) return;
    const Rect area = edit_area(places[selected_among(places, view.ui)]);
    draw_frame(canvas, area, colors::accent);
    canvas.keep_in_view(area);
}

void Layer::clear(Board& board) const {
    for (const Place& place : edit_places(board)) type_into(board, place, '\0', false);
}

} // namespace gridplay::logic
