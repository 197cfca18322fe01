#pragma once

#include <gridplay/logic/board.hpp>
#include <gridplay/text/move_reader.hpp>

namespace gridplay::logic {

struct Move {
    enum class Action : std::uint8_t {
        put,       ///< "r2c3=5", or for a mark "r2c3", or for a line "r2c3T"
        cross_out, ///< "r2c3x", or for a digit "r2c3x5"
        erase,     ///< "r2c3e": the value, or if there is none the notes
        add_note,  ///< "r2c3+5"
        drop_note  ///< "r2c3-5"
    };

    Place place;
    Action action = Action::put;
    int value = marked;
};

using Moves = std::vector<Move>;

/// The move that leaves a place holding that value.
inline Move move_to(Entry entry, const Place& place, int value) {
    if (value == blank) return {place, Move::Action::erase};
    return {place, value == crossed && !has_values(entry) ? Move::Action::cross_out : Move::Action::put,
            value};
}

namespace inner {
/// In the order of `Direction`.
inline constexpr std::string_view side_letters = "TBLR";
} // namespace inner

inline Move read_entry(MoveReader& reader, Entry entry) {
    using Action = Move::Action;
    Place place{reader.cell()};
    for (const Direction side : directions) {
        if (entry == Entry::edges && !place.side &&
            reader.accept(inner::side_letters[static_cast<std::size_t>(side)]))
            place.side = side;
    }
    if (entry == Entry::edges && !place.side) throw Error("expected a side: T, B, L or R");
    if (reader.accept('e')) return {place, Action::erase};
    if (!has_values(entry)) return move_to(entry, place, reader.accept('x') ? crossed : marked);
    if (entry == Entry::digits) {
        if (reader.accept('x')) return {place, Action::cross_out, reader.number()};
        if (reader.accept('+')) return {place, Action::add_note, reader.number()};
        if (reader.accept('-')) return {place, Action::drop_note, reader.number()};
    }
    reader.expect('=');
    return {place, Action::put, reader.number()};
}

inline std::string write_entry(const Move& move, Entry entry) {
    std::string text = to_text(move.place.cell);
    if (move.place.side) text += inner::side_letters[static_cast<std::size_t>(*move.place.side)];
    if (has_values(entry) || move.action != Move::Action::put)
        text += "=xe+-"[static_cast<std::size_t>(move.action)];
    if (has_values(entry) && move.action != Move::Action::erase) text += std::to_string(move.value);
    return text;
}

/// Returns the move as it should be written. Throws `Error`.
inline Move play_entry(Board& board, Move move) {
    using Action = Move::Action;
    if (!board.size().contains(move.place.cell))
        throw Error(concat("that cell is off the ", board.size(), " board"));
    const bool is_digit = board.entry() == Entry::digits;
    const int least = is_digit ? 1 : 0;
    const int most = is_digit ? board.size().width : 1;
    if (move.value < least || move.value > most)
        throw Error(concat("the value must be from ", least, " to ", most));
    Slot& slot = board[move.place];
    if (slot.is_given) throw Error("that cell is given");
    const std::uint32_t bit = 1U << move.value;
    if (move.action == Action::erase && slot.value == blank) slot = {};
    if (move.action == Action::erase) slot.value = blank;
    if (move.action == Action::put || (move.action == Action::cross_out && !is_digit))
        slot.value = move.value;
    if (move.action == Action::cross_out && is_digit) slot.ruled_out |= bit;
    if (move.action == Action::add_note) slot.ruled_out &= ~bit;
    if (move.action == Action::add_note) slot.notes |= bit;
    if (move.action == Action::drop_note) slot.notes &= ~bit;
    move.place = board.place_of(board.index_of(move.place));
    return move;
}

/// Moves that put all the player's entries and notes on the fresh board.
inline Moves entries_on(const Board& board) {
    Moves moves;
    for (std::size_t index = 0; index < board.slot_count(); ++index) {
        const Slot& slot = board[index];
        if (slot.is_given || slot == Slot{}) continue;
        const Place place = board.place_of(index);
        if (slot.value != blank) moves.push_back(move_to(board.entry(), place, slot.value));
        for (int digit = 1; ((slot.notes | slot.ruled_out) >> digit) != 0; ++digit) {
            if (((slot.notes >> digit) & 1U) != 0) moves.push_back({place, Move::Action::add_note, digit});
            if (((slot.ruled_out >> digit) & 1U) != 0)
                moves.push_back({place, Move::Action::cross_out, digit});
        }
    }
    return moves;
}

/// Wrong marks are erased first, so that the board isn't won before the last move.
inline Moves moves_towards(const Board& board, const Board& solution) {
    Moves moves;
    for (std::size_t slot = 0; slot < board.slot_count(); ++slot) {
        const int wanted = solution[slot].value;
        if (board[slot].value == wanted) continue;
        if (has_values(board.entry()) || wanted == marked) {
            moves.push_back({board.place_of(slot), Move::Action::put, wanted});
        } else if (board[slot].value == marked) {
            moves.insert(moves.begin(), {board.place_of(slot), Move::Action::erase});
        }
    }
    return moves;
}

} // namespace gridplay::logic
