#pragma once

#include <gridplay/drawing/drawing.hpp>
#include <gridplay/logic/layers/controls.hpp>
#include <gridplay/values/grid.hpp>

// The parts of a logic puzzle's picture.
namespace gridplay::logic {

/// How a place stands with the rules about it.
struct Look {
    bool is_wrong = false;  ///< Its entry breaks a rule.
    bool is_broken = false; ///< A rule about the cell can no longer be met.
    bool is_met = false;    ///< There are rules about the cell, and the entries so far meet them.
};

/// The player's entries, held against the rules but not against the solution.
class Looks {
public:
    explicit Looks(const Board& board);

    /// With a side, it is for the clue there.
    Look of(const Place& place) const;
    bool is_wrong(int layer, const Place& place) const;
    /// The values that no entry rules out at a glance, as bits.
    std::uint32_t candidates(int layer, const Place& place) const;

    void note_rule(const Place& clue, bool is_met, bool is_broken);
    void blame(int layer, const Place& place);
    void rule_out(int layer, const Place& place, int value);

private:
    struct ClueState {
        bool has_rule = false;
        bool is_unmet = false;
        bool is_broken = false;
        bool has_wrong_entry = false;
    };
    struct SlotState {
        bool is_wrong = false;
        std::uint32_t ruled_out = 0;
    };

    std::optional<std::size_t> clue_index(const Place& place) const;
    std::size_t slot_index(int layer, const Place& place) const;

    Size size_;
    std::vector<ClueState> clues_;
    std::vector<SlotState> slots_;
};

/// How far a place's value has grown in, from 0 to 1.
float growth(const LogicView& view, const Place& place);
float growth(const LogicView& view, int layer, const Place& place);

/// A tile on the screen, and a ruled square on paper.
void draw_square(const LogicView& view, Canvas& canvas, Cell cell, Color color = colors::cell);

/// A clue's colour: dim once it is met, and red once it can't be.
Color clue_color(const LogicView& view, Look look, Color color = colors::text);

/// The number that is the cell's clue.
void draw_clue(const LogicView& view, Canvas& canvas, Cell cell, Look look, Color color = colors::text);

/// A mark that doesn't rest on colour alone.
void draw_error(Canvas& canvas, Cell cell);

/// A heavy line along a side.
void draw_wall(const LogicView& view, Canvas& canvas, const Place& side);
/// The same all round the grid.
void draw_outer_wall(const LogicView& view, Canvas& canvas);

/// The colour of what the player has put down.
Color entry_color(const LogicView& view, bool is_wrong);

} // namespace gridplay::logic
