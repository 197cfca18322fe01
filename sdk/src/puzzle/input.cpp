// Hands each event to a layer, in play and in the editor.

#include "geometry/arrays.hpp"
#include "puzzle/editing.hpp"
#include "solving/marking.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

namespace {

constexpr char next_layer_key = '/';
constexpr char fill_notes_key = 'M';

/// A button or the key for the next layer. Returns whether the event was one.
bool choose_layer(Ui& ui, const Event& event, int layer_count) {
    ui.layer = std::min(ui.layer, layer_count - 1);
    const int button = event.button().value_or(0) - first_layer_button;
    if (button >= 0 && button < 2 * layer_count) {
        ui.layer = button / 2;
        ui.takes_notes = button % 2 == 1;
    } else if (event.character() == next_layer_key && layer_count > 1) {
        ui.layer = (ui.layer + 1) % layer_count;
    } else {
        return false;
    }
    ui.is_pen_down = ui.is_typing = false;
    return true;
}

void end_stroke_if_over(Ui& ui, const Event& event) {
    if (event.kind == Event::Kind::cancel || (event.is_pointer() && event.held == 0)) ui.stroke.reset();
    if (event.kind == Event::Kind::cancel) ui.is_typing = false;
}

bool asks_for_all_notes(const Turn& turn, const Event& event) {
    const auto* digits = dynamic_cast<const Digits*>(&turn.board.layers().answer(turn.layer));
    if (digits == nullptr) return false;
    const int keys_value = digits->value_of_key(fill_notes_key);
    const bool is_key_free = keys_value == blank || keys_value > digits->highest(turn.board.size());
    return event.button() == fill_notes_button ||
           (is_key_free && !event.button() && key_of(event) == fill_notes_key);
}

Moves missing_notes(const Genre& genre, const Turn& turn) {
    const std::shared_ptr<const Looks> looks = looks_of(genre, turn.board);
    const std::vector<int> digits = genre.layers.answer(turn.layer).values(turn.board, 0);
    Moves moves;
    for (const Cell cell : turn.board.cells()) {
        const Slot& slot = turn.slot({cell});
        if (slot.value != blank || !turn.can_change({cell})) continue;
        const std::uint32_t missing = looks->candidates(turn.layer, {cell}) & ~slot.notes & ~slot.ruled_out;
        for (const int digit : digits) {
            if (digit > 0 && has_bit(missing, digit))
                moves.push_back({{cell}, Move::Action::add_note, digit, turn.layer});
        }
    }
    return moves;
}

/// Lines are dragged, so a tap that they have no use for goes to the next layer, as does Enter.
Reply respond_with_shared_taps(const Turn& turn, const Event& event) {
    const Layers& layers = turn.board.layers();
    const Turn next{turn.board, turn.ui, (turn.layer + 1) % layers.answer_count(), turn.is_playable};
    const AnswerLayer& next_kind = layers.answer(next.layer);
    const bool shares =
        layers.answer(turn.layer).is_on_sides() && dynamic_cast<const Marks*>(&next_kind) != nullptr;
    if (shares && event.is(Key::enter)) return next_kind.respond(next, event);
    Reply reply = layers.answer(turn.layer).respond(turn, event);
    const std::optional<Stroke> stroke = turn.ui.stroke;
    if (!shares || event.kind != Event::Kind::pointer_up || !stroke || stroke->from) return reply;
    const Event press{Event::Kind::pointer_down, event.code, stroke->last, event.code, event.modifiers};
    return next_kind.respond(next, press);
}

Array<const Layer*> edited_layers(const Genre& genre, const Board& board) {
    Array<const Layer*> edited;
    for (const ClueLayer* layer : genre.layers.clues()) {
        if (layer->is_edited(board)) edited.push_back(layer);
    }
    const int clue_layers = edited.count();
    for (const AnswerLayer* layer : genre.layers.answers()) {
        if (genre.has_givens && layer->is_edited(board)) edited.push_back(layer);
    }
    if (genre.layers.begins_with_answers())
        std::rotate(edited.begin(), edited.begin() + clue_layers, edited.end());
    return edited;
}

/// A new clue may have taken a given's cell.
void erase_where_unplayable(const Genre& genre, Board& board) {
    for (const Cell cell : board.cells()) {
        if (!genre.is_playable(board, cell)) board.erase(cell);
    }
}

std::vector<Button> edit_buttons(const Genre& genre, const LogicView& view) {
    const Layer* layer = layer_being_edited(genre, view.board, view.ui);
    std::vector<Button> buttons;
    if (layer == nullptr) return buttons;
    for (const EditKey& key : layer->edit_keys(view.board)) buttons.push_back({key.key, key.label});
    const std::size_t second_row = buttons.size();
    if (!buttons.empty()) buttons.push_back({erase_button, "Empty"});
    const Array<const Layer*> edited = edited_layers(genre, view.board);
    for (int index = 0; index < edited.count() && edited.count() > 1; ++index)
        buttons.push_back({first_layer_button + 2 * index, edited[index]->name(), edited[index] == layer});
    buttons.push_back({clear_button, "Clear all"});
    buttons[second_row].starts_row = second_row > 0;
    return buttons;
}

} // namespace

const Layer* layer_being_edited(const Genre& genre, const Board& board, const Ui& ui) {
    const Array<const Layer*> edited = edited_layers(genre, board);
    return edited.empty() ? nullptr : edited[std::min(ui.layer, edited.count() - 1)];
}

Reply engine::input(const Genre& genre, const Board& board, Ui& ui, const Event& event) {
    if (choose_layer(ui, event, genre.layers.answer_count())) return Reply::ui_changed();
    const Turn turn{board, ui, ui.layer, genre.is_playable};
    if (asks_for_all_notes(turn, event)) return Reply::play_all(missing_notes(genre, turn));

    const Cursor before = ui.cursor;
    Reply reply = respond_with_shared_taps(turn, event);
    end_stroke_if_over(ui, event);
    if (reply.kind != GP_IGNORED) return reply;
    if (event.button() == entry_button || event.button() == notes_button)
        ui.takes_notes = event.button() == notes_button;
    return ui.cursor != before || event.button() ? Reply::ui_changed() : reply;
}

std::optional<Board> engine::edit(const Genre& genre, const Board& board, Ui& ui, const Event& event) {
    const Array<const Layer*> edited = edited_layers(genre, board);
    if (edited.empty() || choose_layer(ui, event, edited.count())) return std::nullopt;
    const Board fresh = board.fresh();
    Board changed = fresh;
    if (event.button() == clear_button) {
        for (const Layer* layer : edited) layer->clear(changed);
        ui.selected.reset();
        ui.is_typing = false;
    } else {
        edited[ui.layer]->edit(changed, ui, event);
    }
    end_stroke_if_over(ui, event);
    if (changed == fresh && event.button() != clear_button) return std::nullopt;
    for (const Layer* layer : edited) layer->tidy(changed);
    erase_where_unplayable(genre, changed);
    return changed;
}

std::vector<Button> engine::buttons(const Genre& genre, const LogicView& view) {
    if (view.mode == Mode::edit) return edit_buttons(genre, view);
    if (genre.layers.answer_count() == 1) return genre.layers.answer(0).buttons(view, genre.terms(0));
    std::vector<Button> tools;
    std::vector<Button> keypad;
    for (int layer = 0; layer < genre.layers.answer_count(); ++layer) {
        const bool is_chosen = layer == view.ui.layer;
        const int id = first_layer_button + 2 * layer;
        const std::vector<Button> own = genre.layers.answer(layer).buttons(view, genre.terms(layer));
        if (!own.empty() && own.front().id == entry_button) {
            for (const Button& tool : own)
                tools.push_back({id + tool.id - entry_button, tool.label, is_chosen && tool.selected});
            continue;
        }
        tools.push_back({id, own.empty() ? "Colours" : "Digits", is_chosen});
        if (is_chosen) keypad = own;
    }
    tools.front().starts_row = !keypad.empty();
    keypad.insert(keypad.end(), tools.begin(), tools.end());
    return keypad;
}

} // namespace gridplay::logic
