#include "layers/move_signs.hpp"

#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

namespace {

std::string capitalized(std::string word) {
    if (!word.empty()) word.front() = to_upper(word.front());
    return word;
}

} // namespace

std::string with_article(std::string_view noun) {
    const bool sounds_like_vowel =
        noun.starts_with('8') || noun == "11" || noun == "18" ||
        (noun.size() == 1 ? noun.find_first_of("AEFHILMNO") == 0 : noun.find_first_of("aeiou") == 0);
    return concat(sounds_like_vowel ? "an " : "a ", noun);
}

Place AnswerLayer::place_of(Size size, int slot) const {
    return is_on_sides() ? side_at(size, slot) : Place{size.cell_at(slot)};
}

std::optional<Place> AnswerLayer::playable_place(const Board& board, const Place& place,
                                                 IsPlayable is_playable) const {
    if (is_on_sides()) return place_of(board.size(), static_cast<int>(board.slot_index(place)));
    return is_playable == nullptr || is_playable(board, place.cell) ? std::optional{place} : std::nullopt;
}

int AnswerLayer::final_value(const Slot& slot) const {
    return slot.value == blank && !fills_every_place() ? 0 : slot.value;
}

void AnswerLayer::add_claims(const Slot& slot, std::vector<Claim>& claims) const {
    if (slot.value != blank) claims.push_back({slot.value});
}

void AnswerLayer::show(Slot& slot, Claim claim) const {
    slot.value = claim.holds ? claim.value : 1 - claim.value;
}

void AnswerLayer::read_action(MoveReader& reader, Move& move) const {
    if (reader.accept('e')) {
        move.action = Move::Action::erase;
    } else if (fills_every_place()) {
        reader.expect('=');
        move.value = reader.number();
    } else if (reader.accept('x')) {
        move.action = Move::Action::cross_out;
        move.value = crossed;
    }
}

std::string AnswerLayer::write_action(const Move& move) const {
    const char sign = sign_of(move.action);
    if (fills_every_place() && move.action != Move::Action::erase) return concat(sign, move.value);
    return move.action == Move::Action::put ? "" : concat(sign);
}

std::string AnswerLayer::name_of(const Board& board, const Place& place) const {
    if (!place.side) return to_text(place.cell);
    if (const std::optional<Cell> end = far_end(board, place))
        return concat("the way from ", place.cell, " to ", *end);
    constexpr std::array sides{"top", "bottom", "left side", "right side"};
    return concat("the ", sides[static_cast<std::size_t>(*place.side)], " of ", place.cell);
}

Phrase AnswerLayer::phrase(Claim claim, const Terms& terms) const {
    const bool is_marked = (claim.value == marked) == claim.holds;
    if (fills_every_place()) return {Phrase::Verb::is, is_marked ? "1" : "0"};
    if (!terms.adjectives.marked.empty())
        return {Phrase::Verb::is, concat(is_marked ? terms.adjectives.marked : terms.adjectives.crossed)};
    return {Phrase::Verb::has, is_marked ? with_article(terms.thing.one) : "no " + terms.thing.one};
}

Noun AnswerLayer::noun(Claim claim, const Terms& terms) const {
    const bool is_marked = (claim.value == marked) == claim.holds;
    if (fills_every_place()) return is_marked ? Noun{"1", "1s"} : Noun{"0", "0s"};
    if (is_marked) return terms.thing;
    if (terms.adjectives.crossed.empty()) return {"gap", "gaps"};
    return {concat(terms.adjectives.crossed, " cell"), concat(terms.adjectives.crossed, " cells")};
}

std::vector<Button> AnswerLayer::buttons(const LogicView& view, const Terms& terms) const {
    const bool has_adjectives = !terms.adjectives.marked.empty();
    const std::string entry = has_adjectives ? concat(terms.adjectives.marked) : terms.thing.one;
    const std::string note = has_adjectives ? concat(terms.adjectives.crossed) : "cross";
    return {{entry_button, capitalized(entry), !view.ui.takes_notes},
            {notes_button, capitalized(note), view.ui.takes_notes}};
}

void AnswerLayer::draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const {
    const Color color = colors::accent.faded(0.5F);
    const Rect box = area(view.board, move.place);
    if (move.action == Move::Action::cross_out) draw_cross(canvas, box.center(), 0.065F, color);
    if (move.action != Move::Action::put) return;
    if (fills_every_place()) return canvas.text(concat(move.value), box, {0.5F, color, Weight::regular});
    canvas.fill(box.inset(move.place.side ? -0.04F : 0.35F), color, 0.15F);
}

void AnswerLayer::draw_cursor(const LogicView& view, Canvas& canvas) const {
    if (const std::optional<Cell> cell = view.ui.cursor.keyboard_cell()) gridplay::draw_cursor(canvas, *cell);
}

bool AnswerLayer::type_into(Board& board, const Place& place, char key, bool /*is_typing*/) const {
    const int value = value_of_symbol(static_cast<unsigned char>(key));
    board.slot(index_in(board), place) = {value, value != blank};
    return true;
}

} // namespace gridplay::logic
