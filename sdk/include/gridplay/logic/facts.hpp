#pragma once

#include <gridplay/logic/board.hpp>

namespace gridplay::logic {

/// Something that is true or false of a solution, such as "this cell is 7". `!fact` is its opposite.
struct Fact {
    std::uint32_t code = 0;

    static constexpr Fact numbered(std::size_t variable) {
        return {static_cast<std::uint32_t>(2 * variable)};
    }
    constexpr std::size_t variable() const { return code / 2; }
    constexpr bool is_denial() const { return code % 2 == 1; }
    constexpr Fact operator!() const { return {code ^ 1U}; }
    bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

/// The facts of a board: one for each digit that a cell may hold, or else one for each place.
class FactTable {
public:
    explicit FactTable(const Board& board)
        : board_(board.fresh()),
          per_slot_(board.entry() == Entry::digits ? static_cast<std::size_t>(board.size().width) : 1) {}

    const Board& board() const { return board_; }
    std::size_t variable_count() const { return board_.slot_count() * per_slot_; }

    Fact is(std::size_t slot, int value) const {
        if (board_.entry() == Entry::digits)
            return Fact::numbered(slot * per_slot_ + static_cast<std::size_t>(value - 1));
        return value == 1 ? Fact::numbered(slot) : !Fact::numbered(slot);
    }
    Fact is(Cell cell, int value = marked) const {
        if (board_.entry() == Entry::digits && (value < 1 || value > board_.size().width))
            throw Error(concat("there is no digit ", value, " on a ", board_.size(), " board"));
        return is(static_cast<std::size_t>(board_.size().index_of(board_.inside(cell))), value);
    }
    Fact line(Cell cell, Direction side) const {
        return is(board_.index_of({board_.inside(cell), side}), marked);
    }

    /// A fact for each of the cells.
    Facts are(const std::vector<Cell>& cells, int value = marked) const {
        Facts facts;
        facts.reserve(cells.size());
        for (const Cell cell : cells) facts.push_back(is(cell, value));
        return facts;
    }

    Facts sides(Cell cell) const {
        return {line(cell, Direction::up), line(cell, Direction::down), line(cell, Direction::left),
                line(cell, Direction::right)};
    }

    std::size_t slot_of(Fact fact) const { return fact.variable() / per_slot_; }
    Place place_of(Fact fact) const { return board_.place_of(slot_of(fact)); }

    /// For a digit, it is the one that the fact is about, even if it denies it.
    int value_of(Fact fact) const {
        if (board_.entry() == Entry::digits) return static_cast<int>(fact.variable() % per_slot_) + 1;
        return fact.is_denial() ? 0 : 1;
    }

    /// What the values on a board say, and the digits that are ruled out.
    Facts stated_by(const Board& board) const {
        Facts facts;
        for (std::size_t slot = 0; slot < board.slot_count(); ++slot) {
            if (board[slot].value != blank) {
                facts.push_back(is(slot, board[slot].value));
                continue;
            }
            for (int digit = 1; (board[slot].ruled_out >> digit) != 0; ++digit) {
                if (((board[slot].ruled_out >> digit) & 1U) != 0) facts.push_back(!is(slot, digit));
            }
        }
        return facts;
    }

private:
    Board board_;
    std::size_t per_slot_;
};

} // namespace gridplay::logic
