#pragma once

#include <gridplay/logic/model/findings.hpp>

namespace gridplay::logic {

/// A cell, seen in one of the eight ways that the board can be turned or mirrored, so that a pattern is
/// stated once. Other cells are so many steps `ahead` of it, and so many `aside`.
class Spot {
public:
    Spot(const FactTable& table, Findings& found, const Technique& technique)
        : facts(table), board(table.board()), findings(found), technique_(technique) {}

    const FactTable& facts;
    const Board& board;
    Findings& findings;
    Cell cell;
    Direction ahead = Direction::right;
    Direction aside = Direction::down;
    const Group* group = nullptr; ///< In a pattern of groups, the one that it is the first cell of.

    Direction behind() const { return opposite(ahead); }
    Direction other_side() const { return opposite(aside); }
    /// For a pattern that needs each cell only once.
    bool is_unturned() const { return ahead == Direction::right && aside == Direction::down; }

    Cell at(int steps_ahead, int steps_aside = 0) const {
        return cell.step(ahead, steps_ahead).step(aside, steps_aside);
    }
    int clue(int steps_ahead = 0, int steps_aside = 0) const {
        return board.clue(at(steps_ahead, steps_aside));
    }

    /// These are `never` off the grid.
    Fact is(Cell place, int value = marked) const;
    Fact line(Cell place, Direction side) const;

    /// In the words, "{}" is the spot's group, clue or cell, and "{other}" the first of the other cells. The
    /// hint marks them all.
    void conclude(const Facts& forced, std::string_view words, const std::vector<Cell>& others = {}) const;

private:
    const Technique& technique_;
};

/// What a line of places has room for, if no two that are true may be side by side.
struct Spacing {
    int room = 0;
    Facts needed_to_fill{}; ///< Every other place of each stretch of odd length.
};

Spacing spacing_of(const Facts& line, const Findings& findings);

/// Something that players see at a glance, though it follows from the rules.
struct Pattern {
    const Technique* technique;
    std::function<void(const Spot&)> look;
    std::optional<std::vector<Group>> groups{}; ///< Without them, it is looked for at every spot.
};

} // namespace gridplay::logic
