#pragma once

#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

/// Numbers in a range, any of which may be `unknown`.
class Numbers : public ClueLayer {
public:
    constexpr Numbers(int least, int most, Where where = Where::cells)
        : ClueLayer(where), least_(least), most_(most) {}

    std::string name() const override { return "Numbers"; }
    std::string text_of(int clue) const override;
    std::optional<int> clue_of(std::string_view text) const override;
    std::string what_a_clue_is() const override;
    std::vector<EditKey> edit_keys(const Board& board) const override;

protected:
    std::vector<int> read_code(LinkReader& link, int count) const override;
    std::string write_code(const std::vector<int>& clues) const override;

private:
    int least_;
    int most_;
};

/// Numbers that are seldom more than the board's longer side. Up to 9x9, the editor takes each as one key.
class Counts : public Numbers {
public:
    using Numbers::Numbers;

protected:
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override;
};

/// One of some characters. A digit is kept as its value, and any other as its code.
class Symbols : public ClueLayer {
public:
    constexpr explicit Symbols(std::string_view marks, Where where = Where::cells)
        : ClueLayer(where), marks_(marks) {}

    std::string text_of(int clue) const override;
    std::optional<int> clue_of(std::string_view text) const override;
    std::string what_a_clue_is() const override;
    std::vector<EditKey> edit_keys(const Board& board) const override;

protected:
    /// A link has a symbol's place among the marks, from 1.
    std::vector<int> read_code(LinkReader& link, int count) const override;
    std::string write_code(const std::vector<int>& clues) const override;

private:
    std::string_view marks_;
};

/// '<' on a side says that the cell to its left or above it is the less, and '>' that it is the greater.
class Signs : public Symbols {
public:
    constexpr Signs() : Symbols("<>", Where::sides) {}

    std::string name() const override { return "Signs"; }
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
};

struct Arrow {
    int count = unknown;
    std::optional<Direction> way{};
};

/// A number and the way that it points, written as "2U". Either may be missing.
class Arrows : public ClueLayer {
public:
    constexpr Arrows() : ClueLayer(Where::cells) {}

    std::optional<Arrow> in(const Board& board, Cell cell) const;
    void put(Board& board, Cell cell, Arrow arrow) const;

    std::string text_of(int clue) const override;
    std::optional<int> clue_of(std::string_view text) const override;
    std::string what_a_clue_is() const override;
    bool is_thinned() const override { return false; }
    std::vector<EditKey> edit_keys(const Board& board) const override;

protected:
    std::vector<int> read_code(LinkReader& link, int count) const override;
    std::string write_code(const std::vector<int>& clues) const override;
    void draw(const LogicView& view, Canvas& canvas, Rect area, int clue, Look look) const override;
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override;
};

/// Blocks, each with a total for the run to its right and for that below it, written as "DOWN\RIGHT". The top
/// and left margins are blocks too.
class Sums : public ClueLayer {
public:
    constexpr Sums() : ClueLayer(Where::cells) {}

    static constexpr int highest_total = 45;
    static constexpr int plain_block = 0;

    bool is_block(const Board& board, Cell cell) const;
    /// `blank` if there is none. The way is right or down.
    int total(const Board& board, Cell block, Direction way) const;
    void set_total(Board& board, Cell block, Direction way, int total) const;

    struct Run {
        Cell block;
        Direction way;
        Group group; ///< Its subject has the total, and dims it.
    };
    /// Every row of open cells, across and down.
    std::vector<Run> runs(const Board& board) const;

    std::vector<Place> places(Size size) const override;
    std::string text_of(int clue) const override;
    std::optional<int> clue_of(std::string_view text) const override;
    std::string what_a_clue_is() const override;
    bool is_thinned() const override { return false; }
    std::string text_at(const Board& board, Cell cell) const override;
    void read_link(Board& board, LinkReader& link) const override;
    std::string write_link(const Board& board) const override;
    void draw_cell(const LogicView& /*view*/, Canvas& /*canvas*/, Cell /*cell*/,
                   Look /*look*/) const override {}
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
    std::vector<EditKey> edit_keys(const Board& board) const override;
    void clear(Board& board) const override;
    void tidy(Board& board) const override;

protected:
    std::vector<Place> edit_places(const Board& board) const override;
    Rect edit_area(const Place& place) const override;
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override;
};

/// Walls between cells, which divide the grid into rooms.
class Rooms : public ClueLayer {
public:
    constexpr Rooms() : ClueLayer(Where::sides) {}

    bool has_wall(const Board& board, Cell cell, Direction side) const;
    /// In the reading order of their first cells.
    std::vector<Group> of(const Board& board) const;
    /// Walls in each of the rooms, and takes away the walls within it.
    void put(Board& board, const std::vector<std::vector<Cell>>& rooms) const;

    std::string name() const override { return "Walls"; }
    std::string text_of(int /*clue*/) const override { return "#"; }
    std::optional<int> clue_of(std::string_view text) const override;
    std::string what_a_clue_is() const override { return ""; }
    bool is_thinned() const override { return false; }
    std::string text_beside(const Board& board, const Place& side) const override;
    void read_link(Board& board, LinkReader& link) const override;
    std::string write_link(const Board& board) const override;
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
    bool is_edited(const Board& /*board*/) const override { return true; }
    void edit(Board& board, Ui& ui, const Event& event) const override;
    void draw_editing(const LogicView& view, Canvas& canvas) const override;
};

/// Rooms that are drawn in a dashed line just inside their cells, so that other walls can cross them.
class Cages : public Rooms {
public:
    std::string name() const override { return "Cages"; }
    std::string text_beside(const Board& board, const Place& side) const override;
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
};

/// A number for a room, which is kept in its first cell.
class RoomNumbers : public Numbers {
public:
    constexpr explicit RoomNumbers(const Rooms& rooms, int least = 0, int most = 9999)
        : Numbers(least, most), rooms_(&rooms) {}

    std::string what_a_clue_is() const override { return ""; }
    bool is_in_a_corner(const Board& board) const override;
    void read_link(Board& board, LinkReader& link) const override;
    std::string write_link(const Board& board) const override;
    void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const override;
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
    void clear(Board& board) const override;
    void tidy(Board& board) const override;

protected:
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override;
    /// Where the cell's room keeps its number.
    Place place_for(const Board& board, Cell cell) const;

private:
    const Rooms* rooms_;
};

/// The clues of a puzzle that has an `entry`: any numbers, in the grid or round it.
class PlainClues : public Symbols {
public:
    using Symbols::Symbols;

    std::string text_of(int clue) const override;
    bool allows(int /*clue*/) const override { return true; }
    /// With no marks, they have no part in a link.
    void read_link(Board& board, LinkReader& link) const override;
    std::string write_link(const Board& board) const override;
};

} // namespace gridplay::logic
