#include "solving/model.hpp"

namespace gridplay::logic {

namespace {

/// In the order of `Direction`.
constexpr std::string_view side_letters = "TBLR";

bool has_layer(const Genre& genre, bool on_sides) {
    const std::span<const AnswerLayer* const> answers = genre.layers.answers();
    return std::any_of(answers.begin(), answers.end(),
                       [on_sides](const AnswerLayer* layer) { return layer->is_on_sides() == on_sides; });
}

/// Takes the layer's letter too, if it has one.
int read_layer(const Genre& genre, MoveReader& reader, bool on_sides) {
    std::optional<int> unlettered;
    for (int layer = 0; layer < genre.layers.answer_count(); ++layer) {
        const AnswerLayer& kind = genre.layers.answer(layer);
        if (kind.is_on_sides() != on_sides) continue;
        if (kind.letter() != '\0' && reader.accept(kind.letter())) return layer;
        if (kind.letter() == '\0' && unlettered)
            throw std::logic_error(
                "two layers take the same moves; give one of them a letter, as in Shading{'s'}");
        if (kind.letter() == '\0') unlettered = layer;
    }
    if (!unlettered)
        throw Error(has_layer(genre, on_sides) ? "expected a layer's letter"
                                               : "expected a side: T, B, L or R");
    return *unlettered;
}

void play_on(Slot& slot, const Move& move) {
    switch (move.action) {
    case Move::Action::put: slot.value = move.value; break;
    case Move::Action::erase:
        slot = slot.value == blank ? Slot{} : Slot{blank, false, slot.notes, slot.ruled_out};
        break;
    case Move::Action::cross_out:
        if (move.value == crossed) slot.value = crossed;
        if (move.value != crossed) slot.ruled_out |= 1U << move.value;
        break;
    case Move::Action::add_note:
        slot.ruled_out &= ~(1U << move.value);
        slot.notes |= 1U << move.value;
        break;
    case Move::Action::drop_note: slot.notes &= ~(1U << move.value);
    }
}

} // namespace

Move engine::read_move(const Genre& genre, MoveReader& reader) {
    Move move{{reader.cell()}};
    const std::size_t side = side_letters.find(to_upper(reader.peek()));
    if (side != std::string_view::npos && has_layer(genre, true) && reader.accept(reader.peek()))
        move.place.side = directions[side];
    move.layer = read_layer(genre, reader, move.place.side.has_value());
    genre.layers.answer(move.layer).read_action(reader, move);
    return move;
}

std::string engine::write_move(const Genre& genre, const Move& move) {
    const AnswerLayer& kind = genre.layers.answer(move.layer);
    std::string text = to_text(move.place.cell);
    if (move.place.side) text += side_letters[static_cast<std::size_t>(*move.place.side)];
    if (kind.letter() != '\0') text += kind.letter();
    text += kind.write_action(move);
    return text;
}

Move engine::move(const Genre& genre, Board& board, Move played) {
    if (!board.size().contains(played.place.cell))
        throw Error(concat("that cell is off the ", board.size(), " board"));
    const AnswerLayer& kind = genre.layers.answer(played.layer);
    const std::optional<Place> place = kind.playable_place(board, played.place, genre.is_playable);
    if (!place)
        throw Error(played.place.side ? "nothing can go on that side" : "nothing can go in that cell");
    kind.check_move(board, played);
    played.place = *place;
    Slot& slot = board.slot(played.layer, *place);
    if (slot.is_given) throw Error("that cell is given");
    play_on(slot, played);
    return played;
}

bool engine::won(const Genre& genre, const Board& board) {
    const std::shared_ptr<const Model> model = Model::of(genre, board);
    return count_unfilled(model->rules(), board) == 0 && first_broken_rule(*model, board) == nullptr;
}

Status engine::status(const Genre& genre, const Board& board) {
    const std::span<const AnswerLayer* const> answers = genre.layers.answers();
    if (std::none_of(answers.begin(), answers.end(),
                     [](const AnswerLayer* layer) { return layer->fills_every_place(); }))
        return {};
    return {.counters = {{"To fill", count_unfilled(Model::of(genre, board)->rules(), board)}}};
}

} // namespace gridplay::logic
