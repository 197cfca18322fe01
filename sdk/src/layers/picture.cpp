#include <gridplay/logic/layers/picture.hpp>

namespace gridplay::logic {

namespace {

/// A cell's own clue, and those on its right and below it.
constexpr int clues_per_cell = 3;

} // namespace

Looks::Looks(const Board& board)
    : size_(board.size()),
      clues_(static_cast<std::size_t>(clues_per_cell * (size_.width + 2) * (size_.height + 2))),
      slots_(static_cast<std::size_t>(board.layers().answer_count() * side_count(size_))) {}

std::optional<std::size_t> Looks::clue_index(const Place& place) const {
    const bool is_kept_by_neighbour = place.side == Direction::up || place.side == Direction::left;
    const Cell cell = is_kept_by_neighbour ? place.cell.step(*place.side) : place.cell;
    const Size with_margin{size_.width + 2, size_.height + 2};
    const Cell shifted{cell.row + 1, cell.column + 1};
    if (!with_margin.contains(shifted)) return std::nullopt;
    const int part = !place.side ? 0 : is_vertical(*place.side) ? 2 : 1;
    return clues_per_cell * with_margin.index_of(shifted) + part;
}

std::size_t Looks::slot_index(int layer, const Place& place) const {
    const int slot = place.side ? side_index(size_, place.cell, *place.side) : size_.index_of(place.cell);
    const int index = layer * side_count(size_) + slot;
    return static_cast<std::size_t>(index);
}

Look Looks::of(const Place& place) const {
    const std::optional<std::size_t> index = clue_index(place);
    if (!index) return {};
    const ClueState& clue = clues_[*index];
    return {clue.has_wrong_entry, clue.is_broken, clue.has_rule && !clue.is_unmet};
}

bool Looks::is_wrong(int layer, const Place& place) const {
    return slots_[slot_index(layer, place)].is_wrong;
}

std::uint32_t Looks::candidates(int layer, const Place& place) const {
    return ~slots_[slot_index(layer, place)].ruled_out;
}

void Looks::note_rule(const Place& clue, bool is_met, bool is_broken) {
    const std::optional<std::size_t> index = clue_index(clue);
    if (!index) return;
    ClueState& state = clues_[*index];
    state.has_rule = true;
    state.is_unmet = state.is_unmet || !is_met;
    state.is_broken = state.is_broken || is_broken;
}

void Looks::blame(int layer, const Place& place) {
    slots_[slot_index(layer, place)].is_wrong = true;
    if (!place.side) clues_[*clue_index(place)].has_wrong_entry = true;
}

void Looks::rule_out(int layer, const Place& place, int value) {
    if (value >= 0 && value <= highest_note) slots_[slot_index(layer, place)].ruled_out |= 1U << value;
}

float growth(const LogicView& view, int layer, const Place& place) {
    return view.before.slot(layer, place).value == view.board.slot(layer, place).value ? 1 : view.t;
}

float growth(const LogicView& view, const Place& place) {
    return growth(view, view.board.first_layer(place.side.has_value()), place);
}

void draw_square(const LogicView& view, Canvas& canvas, Cell cell, Color color) {
    if (view.on_paper) return canvas.outline(rect_of(cell).inset(-0.01F), colors::muted_text, 0.02F);
    // On a large board, a gap of less than a pixel wouldn't show.
    const float half_gap = std::clamp(0.5F / std::max(view.pixels_per_unit, 1.0F), 0.025F, 0.1F);
    canvas.fill(rect_of(cell).inset(view.mode == Mode::thumbnail ? 0.025F : half_gap), color, 0.08F);
    if (const float wave = win_wave(view.board.size(), cell, view.win); wave > 0)
        canvas.fill(rect_of(cell).inset(0.025F), colors::good.faded(0.5F * wave), 0.08F);
}

Color clue_color(const LogicView& view, Look look, Color color) {
    if (look.is_broken) return colors::bad;
    return look.is_met && view.mode == Mode::play ? color.faded(0.45F) : color;
}

void draw_clue(const LogicView& view, Canvas& canvas, Cell cell, Look look, Color color) {
    const int clue = view.board.clue(cell);
    if (clue == blank) return;
    canvas.text(clue == unknown ? "?" : concat(clue), rect_of(cell).inset(0.1F),
                {0.52F, clue_color(view, look, color), Weight::medium});
}

void draw_error(Canvas& canvas, Cell cell) {
    canvas.outline(rect_of(cell).inset(0.05F), colors::bad, 0.05F, 0.08F);
}

void draw_wall(const LogicView& view, Canvas& canvas, const Place& side) {
    const Rect edge = area_of(side);
    canvas.line({edge.corner(), {edge.right(), edge.bottom()}}, colors::text, view.on_paper ? 0.08F : 0.07F);
}

void draw_outer_wall(const LogicView& view, Canvas& canvas) {
    const float thickness = view.on_paper ? 0.08F : 0.07F;
    canvas.outline(rect_of(view.board.size()).inset(-thickness / 2), colors::text, thickness, thickness / 2);
}

Color entry_color(const LogicView& view, bool is_wrong) {
    if (is_wrong) return colors::bad;
    return view.win > 0 && !view.on_paper ? colors::good : colors::accent;
}

} // namespace gridplay::logic
