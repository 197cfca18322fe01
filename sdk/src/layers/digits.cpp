#include "geometry/arrays.hpp"
#include "layers/givens.hpp"
#include "layers/move_signs.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

namespace {

bool has_clues_in_corners(const Board& board) {
    const std::span<const ClueLayer* const> clues = board.layers().clues();
    return std::any_of(clues.begin(), clues.end(),
                       [&](const ClueLayer* layer) { return layer->is_in_a_corner(board); });
}

} // namespace

void Digits::check_size(Size size) const {
    if (highest_ == 0 && size.width != size.height)
        throw Error(concat("a board of digits must be square, not ", size));
    if (highest_key(size) > highest_note)
        throw Error(concat("digits go up to ", highest_note, ", so the board can't be ", size));
}

std::vector<int> Digits::values(const Board& board, int /*widenings*/) const {
    std::vector<int> all;
    for (int digit = 1; digit <= highest(board.size()); ++digit) all.push_back(digit);
    return all;
}

void Digits::add_claims(const Slot& slot, std::vector<Claim>& claims) const {
    if (slot.value != blank) return claims.push_back({slot.value});
    for (int digit = 1; slot.ruled_out != 0 && digit <= highest_note; ++digit) {
        if (has_bit(slot.ruled_out, digit)) claims.push_back({digit, false});
    }
}

void Digits::show(Slot& slot, Claim claim) const {
    if (claim.value == unlisted) return;
    if (claim.holds) slot.value = claim.value;
    if (!claim.holds && slot.value == blank && claim.value <= highest_note)
        slot.ruled_out |= 1U << claim.value;
}

void Digits::read_action(MoveReader& reader, Move& move) const {
    move.action = read_sign(reader);
    if (move.action != Move::Action::erase) move.value = reader.number();
}

void Digits::check_move(const Board& board, const Move& move) const {
    const int top = highest(board.size());
    const int most = move.action == Move::Action::put ? top : std::min(top, highest_note);
    if (move.value < 1 || move.value > most) throw Error(concat("the value must be from 1 to ", most));
}

Phrase Digits::phrase(Claim claim, const Terms& terms) const {
    return {claim.holds ? Phrase::Verb::is : Phrase::Verb::cannot_be, noun(claim, terms).one};
}

Noun Digits::noun(Claim claim, const Terms& /*terms*/) const {
    if (claim.value == unlisted) return {"large number", "large numbers"};
    return {text_of(claim.value), text_of(claim.value) + 's'};
}

std::string Digits::text_at(const Board& board, Cell cell) const {
    const int value = board.value(*this, cell);
    return value == blank ? "" : text_of(value);
}

void Digits::read_link(Board& board, LinkReader& link) const {
    const Array<int> givens = link.numbers(board.size().area());
    for (const Cell cell : board.cells()) {
        // A '?' says only that the cell has a digit, as all do.
        const int given = givens[board.size().index_of(cell)];
        if (given >= 0) board.slot(index_in(board), {cell}) = {given, true};
    }
}

std::string Digits::write_link(const Board& board) const {
    return link_code::numbers(givens_in(board, index_in(board)));
}

Reply Digits::respond(const Turn& turn, const Event& event) const {
    Ui& ui = turn.ui;
    const Size size = turn.board.size();
    if (event.pressed(Mouse::secondary)) ui.takes_notes = !ui.takes_notes;
    if (follow_selection(ui, event, size)) return Reply::ui_changed();
    if (event.confirms() || event.button() == notes_button) {
        ui.takes_notes = !ui.takes_notes;
        return Reply::ui_changed();
    }
    const int digit = event.button().value_or(value_of_key(event.character()));
    const bool erases = digit == 0 || asks_to_erase(event);
    if (!erases && (digit < 1 || digit > highest_key(size))) return {};
    if (!ui.selected || !size.contains(*ui.selected)) return Reply::refuse("choose a cell first");

    const Place place{*ui.selected};
    const Slot& slot = turn.slot(place);
    if (slot.is_given) return Reply::refuse("that digit is given");
    if (!turn.can_change(place)) return Reply::refuse("nothing can go in that cell");
    if (erases || (slot.value == digit && !ui.takes_notes))
        return slot == Slot{} ? Reply::ui_changed() : Reply::play(turn.move_to(place, blank));
    if (!ui.takes_notes) return Reply::play(turn.move_to(place, digit));
    if (slot.value != blank) return Reply::refuse("a cell with a digit takes no pencil marks");
    const bool is_noted = has_bit(slot.notes & ~slot.ruled_out, digit);
    return Reply::play(
        {place, is_noted ? Move::Action::drop_note : Move::Action::add_note, digit, turn.layer});
}

std::vector<Button> Digits::buttons(const LogicView& view, const Terms& /*terms*/) const {
    std::vector<Button> all;
    for (int digit = 1; digit <= highest_key(view.board.size()); ++digit)
        all.push_back({digit, text_of(digit)});
    all.push_back({.id = erase_button, .label = "Erase", .starts_row = true});
    all.push_back({notes_button, "Pencil", view.ui.takes_notes});
    all.push_back({fill_notes_button, "Pencil all"});
    return all;
}

Rect Digits::pencil_mark_area(const Board& board, Cell cell, int digit) const {
    const int digits = highest_key(board.size());
    int columns = 3;
    while (columns * columns < digits) ++columns;
    const Cell place = Size{columns, columns}.cell_at(digit - 1);
    if (!has_clues_in_corners(board)) {
        const float pitch = 0.86F / static_cast<float>(columns);
        return Rect::around(rect_of(cell).corner() + Point{0.07F, 0.07F} + center_of(place) * pitch, pitch,
                            pitch);
    }
    const int rows = (digits + columns - 1) / columns;
    const Point pitch{0.76F / static_cast<float>(columns), 0.58F / static_cast<float>(rows)};
    const Point offset{0.12F + center_of(place).x * pitch.x, 0.33F + center_of(place).y * pitch.y};
    const float side = std::min(pitch.x, 1.15F * pitch.y);
    return Rect::around(rect_of(cell).corner() + offset, side, side);
}

void Digits::draw_notes(const LogicView& view, Canvas& canvas, Cell cell, const Looks& looks) const {
    const int layer = index_in(view.board);
    const Slot& slot = view.board.slot(layer, {cell});
    const std::uint32_t possible = looks.candidates(layer, {cell});
    const std::uint32_t notes = view.options.flag("tidy-notes") ? slot.notes & possible : slot.notes;
    const std::uint32_t ruled_out = slot.ruled_out & possible;
    for (int digit = 1; digit <= highest_key(view.board.size()); ++digit) {
        if (!has_bit(notes | ruled_out, digit)) continue;
        const Rect area = pencil_mark_area(view.board, cell, digit);
        const Point center = area.center();
        const float pitch = area.width;
        const bool is_out = has_bit(ruled_out, digit);
        const bool is_chosen =
            view.ui.selected && view.board.value(*this, *view.ui.selected) == digit && !is_out;
        const Color color = is_chosen ? colors::accent : colors::muted_text.faded(is_out ? 0.6F : 1);
        canvas.text(text_of(digit), area, {pitch * 0.85F, color, is_chosen ? Weight::bold : Weight::regular});
        if (is_out)
            canvas.line({center + Point{-0.4F, 0.4F} * pitch, center + Point{0.4F, -0.4F} * pitch},
                        colors::bad, 0.02F);
    }
}

void Digits::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    const int layer = index_in(view.board);
    const bool has_choice = view.ui.selected && view.win == 0 && shows_twins();
    const int chosen = has_choice ? view.board.value(*this, *view.ui.selected) : blank;
    const Point below_clue{0, has_clues_in_corners(view.board) ? 0.08F : 0};
    Grid<bool> hint_writes_in{view.board.size()};
    for (const MarkedArea& area : view.areas) {
        const Cell cell = cell_under(area.box.center());
        if (area.is_candidate() && hint_writes_in.contains(cell)) hint_writes_in[cell] = true;
    }
    for (const Move& move : view.hint) {
        if (move.action == Move::Action::put && hint_writes_in.contains(move.place.cell))
            hint_writes_in[move.place.cell] = true;
    }
    for (const Cell cell : view.board.cells()) {
        const Slot& slot = view.board.slot(layer, {cell});
        if (slot.value == blank && (slot.notes | slot.ruled_out) != 0 && !hint_writes_in[cell])
            draw_notes(view, canvas, cell, looks);
        if (slot.value == blank) continue;
        const bool is_wrong = looks.is_wrong(layer, {cell});
        if (slot.value == chosen)
            canvas.fill(rect_of(cell).inset(0.025F), colors::accent.faded(0.28F), 0.08F);
        if (is_wrong) draw_error(canvas, cell);
        const Color color = is_wrong ? colors::bad : slot.is_given ? colors::text : colors::accent;
        canvas.text(text_of(slot.value), rect_of(cell).inset(0.1F).moved(below_clue),
                    {0.6F * mix(0.6F, 1, growth(view, layer, {cell})), color,
                     slot.is_given ? Weight::medium : Weight::regular});
    }
}

void Digits::draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const {
    const auto is_pencil_mark_here = [&](const MarkedArea& area) {
        return area.is_candidate() && cell_under(area.box.center()) == move.place.cell;
    };
    if (move.action == Move::Action::put &&
        std::none_of(view.areas.begin(), view.areas.end(), is_pencil_mark_here))
        canvas.text(text_of(move.value), rect_of(move.place.cell),
                    {0.5F, colors::accent.faded(0.9F), Weight::regular});
}

void Digits::draw_cursor(const LogicView& view, Canvas& canvas) const {
    if (view.ui.selected)
        gridplay::draw_cursor(canvas, *view.ui.selected, view.ui.takes_notes ? colors::lit : colors::text);
}

std::vector<EditKey> Digits::edit_keys(const Board& board) const {
    std::vector<EditKey> keys;
    for (int digit = 1; digit <= highest_key(board.size()); ++digit)
        keys.push_back({key_for(digit), text_of(digit)});
    return keys;
}

} // namespace gridplay::logic
