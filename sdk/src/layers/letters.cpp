#include "layers/move_signs.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

namespace {

constexpr char dot_key = 'X';

} // namespace

std::string Letters::text_of(int value) const {
    return value == crossed ? "·" : std::string{characters_.substr(static_cast<std::size_t>(value - 1), 1)};
}

int Letters::value_of_key(char32_t key) const {
    if (key > 'z') return blank;
    const std::size_t place = characters_.find(to_upper(static_cast<char>(key)));
    return place == std::string_view::npos ? blank : static_cast<int>(place) + 1;
}

std::vector<int> Letters::values(const Board& board, int widenings) const {
    std::vector<int> all = Digits::values(board, widenings);
    all.insert(all.begin(), crossed);
    return all;
}

void Letters::show(Slot& slot, Claim claim) const {
    // There is no note for "not empty".
    if (claim != Claim{crossed, false}) Digits::show(slot, claim);
}

void Letters::read_action(MoveReader& reader, Move& move) const {
    move.action = read_sign(reader);
    if (move.action == Move::Action::erase) return;
    move.value = std::max(value_of_key(static_cast<unsigned char>(reader.peek())), crossed);
    if (move.value != crossed) reader.accept(reader.peek());
    if (move.value == crossed && move.action != Move::Action::cross_out)
        throw Error(concat("expected one of ", characters_));
}

std::string Letters::write_action(const Move& move) const {
    if (move.action == Move::Action::erase) return "e";
    return concat(sign_of(move.action), move.value == crossed ? "" : text_of(move.value));
}

void Letters::check_move(const Board& board, const Move& move) const {
    if (move.action != Move::Action::cross_out || move.value != crossed) Digits::check_move(board, move);
}

Phrase Letters::phrase(Claim claim, const Terms& terms) const {
    Phrase said = Digits::phrase(claim, terms);
    if (claim.value == crossed) said.rest = "empty";
    return said;
}

Noun Letters::noun(Claim claim, const Terms& terms) const {
    return claim.value == crossed ? Noun{"empty cell", "empty cells"} : Digits::noun(claim, terms);
}

std::string Letters::text_at(const Board& board, Cell cell) const {
    return board.value(*this, cell) == crossed ? "" : Digits::text_at(board, cell);
}

Reply Letters::respond(const Turn& turn, const Event& event) const {
    if (key_of(event) != dot_key || value_of_key(event.character()) != blank)
        return Digits::respond(turn, event);
    if (!turn.ui.selected || !turn.board.size().contains(*turn.ui.selected))
        return Reply::refuse("choose a cell first");
    const Place place{*turn.ui.selected};
    if (!turn.can_change(place)) return Reply::refuse("nothing can go in that cell");
    return Reply::play(turn.move_to(place, turn.slot(place).value == crossed ? blank : crossed));
}

std::vector<Button> Letters::buttons(const LogicView& view, const Terms& terms) const {
    std::vector<Button> all = Digits::buttons(view, terms);
    all.insert(all.begin() + std::ssize(characters_), {dot_key, "Dot"});
    return all;
}

bool Letters::type_into(Board& board, const Place& place, char key, bool /*is_typing*/) const {
    const int value = value_of_key(static_cast<unsigned char>(key));
    board.slot(index_in(board), place) = {value, value != blank};
    return true;
}

} // namespace gridplay::logic
