#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

namespace {

/// Each build adds a bridge, and after the last takes them all away. A note rules them out, or back in.
Reply build(const Turn& turn, const Place& span, bool as_note) {
    const int present = turn.slot(span).value;
    if (as_note) return Reply::play(turn.move_to(span, present == crossed ? blank : crossed));
    return Reply::play(turn.move_to(span, present == BridgeLines::most ? blank : std::max(present, 0) + 1));
}

/// A span's line stops short of the islands' centres by this much.
constexpr float island_radius = 0.42F;

void draw_bridges(Canvas& canvas, Rect span, int count, Color color, float thickness) {
    const Point start = span.corner();
    const Point end{span.right(), span.bottom()};
    const Point aside = span.width > 0 ? Point{0, 0.12F} : Point{0.12F, 0};
    if (count == 1) canvas.line({start, end}, color, thickness);
    if (count != 2) return;
    canvas.line({start - aside, end - aside}, color, thickness);
    canvas.line({start + aside, end + aside}, color, thickness);
}

} // namespace

std::optional<Cell> BridgeLines::next_island(const Board& board, Cell from, Direction way) const {
    for (Cell cell = from.step(way); board.size().contains(cell); cell = cell.step(way)) {
        if (is_island(board, cell)) return cell;
    }
    return std::nullopt;
}

std::optional<Place> BridgeLines::span_from(const Board& board, Cell cell, Direction way) const {
    const std::optional<Cell> ahead = next_island(board, cell, way);
    const std::optional<Cell> behind =
        is_island(board, cell) ? cell : next_island(board, cell, opposite(way));
    if (!ahead || !behind) return std::nullopt;
    return Place{std::min(*ahead, *behind), is_vertical(way) ? Direction::down : Direction::right};
}

Place BridgeLines::place_of(Size size, int slot) const {
    return side_from_upper_left(size, slot);
}

std::optional<Place> BridgeLines::playable_place(const Board& board, const Place& place,
                                                 IsPlayable /*is_playable*/) const {
    return is_island(board, place.cell) ? span_from(board, place.cell, *place.side) : std::nullopt;
}

Rect BridgeLines::area(const Board& board, const Place& place) const {
    const Cell far = next_island(board, place.cell, *place.side).value_or(place.cell.step(*place.side));
    const float length = static_cast<float>(distance(place.cell, far)) - 2 * island_radius;
    const Point middle = mix(center_of(place.cell), center_of(far), 0.5F);
    return is_vertical(*place.side) ? Rect::around(middle, 0, length) : Rect::around(middle, length, 0);
}

void BridgeLines::add_claims(const Slot& slot, std::vector<Claim>& claims) const {
    if (slot.value != blank) claims.push_back(slot.value == 1 ? Claim{0, false} : Claim{slot.value});
    if (has_bit(slot.ruled_out, most) && slot.value != most) claims.push_back({most, false});
}

void BridgeLines::show(Slot& slot, Claim claim) const {
    const bool rules_out_two = claim == Claim{most, false} || (claim == Claim{1} && slot.value == 1);
    if (rules_out_two && slot.value != crossed) slot.ruled_out |= 1U << most;
    if (claim.holds) slot.value = claim.value;
    if (claim == Claim{0, false}) slot.value = std::max(slot.value, 1);
}

void BridgeLines::read_action(MoveReader& reader, Move& move) const {
    if (reader.accept('e')) {
        move.action = Move::Action::erase;
    } else if (reader.accept('x')) {
        move.action = Move::Action::cross_out;
        move.value = is_digit(reader.peek()) ? reader.number() : crossed;
    } else if (reader.accept('=')) {
        move.value = reader.number();
        if (move.value == crossed) move.action = Move::Action::cross_out;
    }
}

std::string BridgeLines::write_action(const Move& move) const {
    if (move.action == Move::Action::put) return concat('=', move.value);
    if (move.action == Move::Action::erase) return "e";
    return move.value == crossed ? "x" : concat('x', move.value);
}

void BridgeLines::check_move(const Board& /*board*/, const Move& move) const {
    if (move.value > most) throw Error("at most two bridges join two islands");
    if (move.action == Move::Action::cross_out && move.value == 1)
        throw Error("x rules out any bridge, and x2 a second one");
}

std::optional<Cell> BridgeLines::far_end(const Board& board, const Place& place) const {
    return next_island(board, place.cell, *place.side);
}

Phrase BridgeLines::phrase(Claim claim, const Terms& /*terms*/) const {
    constexpr std::array if_true{"no bridge", "just one bridge", "two bridges"};
    constexpr std::array if_false{"at least one bridge", "no bridge or two", "at most one bridge"};
    return {Phrase::Verb::has, (claim.holds ? if_true : if_false)[static_cast<std::size_t>(claim.value)]};
}

std::string BridgeLines::text_at(const Board& board, Cell cell) const {
    if (!board.size().contains(cell) || is_island(board, cell)) return "";
    return text_beside(board, {cell, Direction::right}) + text_beside(board, {cell, Direction::down});
}

std::string BridgeLines::text_beside(const Board& board, const Place& side) const {
    const std::optional<Place> span = span_from(board, side.cell, *side.side);
    const int count = span ? board.slot(index_in(board), *span).value : 0;
    if (count <= 0) return "";
    if (is_vertical(*side.side)) return count == 1 ? "|" : "H";
    return count == 1 ? "-" : "=";
}

Reply BridgeLines::respond(const Turn& turn, const Event& event) const {
    return event.is_pointer() ? respond_to_pointer(turn, event) : respond_to_key(turn, event);
}

Reply BridgeLines::respond_to_pointer(const Turn& turn, const Event& event) const {
    constexpr float far_enough = 0.6F;
    const Board& board = turn.board;
    std::optional<Stroke>& stroke = turn.ui.stroke;
    turn.ui.cursor.follow(event, board.size());
    if (event.kind == Event::Kind::pointer_down) {
        stroke.reset();
        if (board.size().contains(event.cell())) stroke = Stroke{event.position, !event.pressed()};
    }
    if (!stroke || stroke->has_played) return {};

    // A drag builds the way that it goes. A tap on the water builds what passes there, or the nearer of two.
    const Cell start = cell_under(stroke->last);
    const Point gone = event.position - stroke->last;
    const bool is_drag = length_of(gone) >= far_enough;
    if (!is_drag && (event.kind != Event::Kind::pointer_up || is_island(board, start))) return {};
    const Point offset = is_drag ? gone : stroke->last - center_of(start);
    const Direction across = offset.x < 0 ? Direction::left : Direction::right;
    const Direction down = offset.y < 0 ? Direction::up : Direction::down;
    const bool is_across = std::abs(offset.x) >= std::abs(offset.y);
    std::optional<Place> span = span_from(board, start, is_across ? across : down);
    if (const std::optional<Place> other = span_from(board, start, is_across ? down : across);
        other && !is_drag) {
        if (!span || (turn.slot(*other).value > 0 && turn.slot(*span).value <= 0)) span = other;
    }
    if (!span) return {};
    stroke->has_played = true;
    return build(turn, *span, turn.ui.takes_notes != stroke->uses_other_tool);
}

Reply BridgeLines::respond_to_key(const Turn& turn, const Event& event) const {
    Ui& ui = turn.ui;
    const Board& board = turn.board;
    if (key_of(event) == 'X') {
        ui.takes_notes = !ui.takes_notes;
        return Reply::ui_changed();
    }
    if (!event.arrow() && !event.confirms()) return {};
    const std::optional<Cell> here = ui.cursor.keyboard_cell();
    if (!here || !board.size().contains(*here) || !is_island(board, *here)) {
        const std::vector<Cell> islands = board.cells_with_clues(board.layers().plane_of(*islands_));
        if (!islands.empty()) ui.cursor.show_at(islands.front());
        return Reply::ui_changed();
    }
    if (event.confirms()) {
        ui.is_pen_down = !ui.is_pen_down;
        return Reply::ui_changed();
    }
    const Direction way = *event.arrow();
    if (std::exchange(ui.is_pen_down, false) || event.shift()) {
        const std::optional<Place> span = span_from(board, *here, way);
        return span ? build(turn, *span, ui.takes_notes) : Reply::refuse("there is no island that way");
    }
    // With no island straight ahead, the cursor goes to the one that is nearest to that line.
    for (int aside = 0; aside < std::max(board.size().width, board.size().height); ++aside) {
        for (const Direction turn_to : {turned(way), opposite(turned(way))}) {
            const std::optional<Cell> next = next_island(board, here->step(turn_to, aside), way);
            if (!next) continue;
            ui.cursor.show_at(*next);
            return Reply::ui_changed();
        }
    }
    return Reply::ui_changed();
}

void BridgeLines::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    const Board& board = view.board;
    const int layer = index_in(board);
    for (const Cell island : board.cells_with_clues(board.layers().plane_of(*islands_))) {
        for (const Direction way : right_and_down) {
            const Place place{island, way};
            if (!board.size().contains(island) || board.slot(layer, place) == Slot{}) continue;
            const Slot& slot = board.slot(layer, place);
            const Rect span = area(board, place);
            const float strength = growth(view, layer, place);
            const Color faint = colors::muted_text.faded(1 - view.win);
            // Notes lie by the first island, where no other span's can.
            const Point note =
                span.corner() + unit_vector(way) * std::min(0.3F, (span.width + span.height) / 2);
            if (slot.value == crossed) draw_cross(canvas, note, 0.08F, faint.faded(strength));
            draw_bridges(canvas, span, slot.value,
                         entry_color(view, looks.is_wrong(layer, place)).faded(strength),
                         0.09F + 0.08F * win_wave(board.size(), island, view.win));
            if (has_bit(slot.ruled_out, most) && slot.value != crossed && slot.value != most) {
                const Point aside = unit_vector(turned(way)) * 0.16F;
                canvas.line({note - aside, note + aside}, faint, 0.045F);
            }
        }
    }
}

void BridgeLines::draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const {
    if (move.action != Move::Action::put) return AnswerLayer::draw_advice(view, canvas, move);
    draw_bridges(canvas, area(view.board, move.place), move.value, colors::accent.faded(0.5F), 0.07F);
}

void BridgeLines::draw_cursor(const LogicView& view, Canvas& canvas) const {
    const std::optional<Cell> cell = view.ui.cursor.keyboard_cell();
    if (!cell) return;
    canvas.circle(center_of(*cell), 0.55F, view.ui.is_pen_down ? colors::lit : colors::accent, 0.08F);
    canvas.keep_in_view(rect_of(*cell));
}

} // namespace gridplay::logic
