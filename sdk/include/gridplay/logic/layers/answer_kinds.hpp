#pragma once

#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

// ---- Painted in cells ----

/// A mark in some cells, and a cross as a note in others.
class Marks : public AnswerLayer {
public:
    /// With no noun, hints use that of the puzzle's main count.
    constexpr explicit Marks(std::string_view one = "", std::string_view many = "", char letter = '\0')
        : AnswerLayer(letter), one_(one), many_(many) {}

    Terms terms(const Noun& counted) const override;
    std::string text_at(const Board& board, Cell cell) const override;
    Reply respond(const Turn& turn, const Event& event) const override;
    void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const override;

protected:
    /// What a click makes of a cell.
    virtual int next_value(int present, const Ui& ui, bool other_button) const;
    /// What a key makes of it, if anything.
    virtual std::optional<int> typed_value(int present, char key) const;

private:
    Reply drag(const Turn& turn, const Event& event) const;
    Reply put_by_key(const Turn& turn, const Event& event, const Cursor& before, bool confirms) const;

    std::string_view one_;
    std::string_view many_;
};

/// Some cells are shaded, and a dot is a note that a cell isn't.
class Shading : public Marks {
public:
    constexpr explicit Shading(char letter = '\0') : Marks("shaded cell", "shaded cells", letter) {}

    Terms terms(const Noun& counted) const override;
    std::string text_at(const Board& board, Cell cell) const override;
    std::vector<Button> buttons(const LogicView& view, const Terms& terms) const override;
    void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const override;
    void draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const override;

    bool covers(const Slot& slot) const override { return slot.value == marked; }
};

/// 0 or 1 in each cell.
class TwoColors : public Marks {
public:
    constexpr explicit TwoColors(char letter = '\0') : Marks("", "", letter) {}

    /// How a grid of text and a hint show a value.
    virtual std::string text_of(int value) const { return concat(value); }

    bool fills_every_place() const override { return true; }
    void check_move(const Board& board, const Move& move) const override;
    std::string text_at(const Board& board, Cell cell) const override;
    void read_link(Board& board, LinkReader& link) const override;
    std::string write_link(const Board& board) const override;
    std::vector<Button> buttons(const LogicView& /*view*/, const Terms& /*terms*/) const override {
        return {};
    }
    std::vector<EditKey> edit_keys(const Board& /*board*/) const override { return {{'0', "0"}, {'1', "1"}}; }

protected:
    int next_value(int present, const Ui& ui, bool other_button) const override;
    std::optional<int> typed_value(int present, char key) const override;
};

// ---- Typed in cells ----

/// A digit in each cell, with pencil marks.
class Digits : public AnswerLayer {
public:
    /// From 1 to the board's width, which must be its height too.
    constexpr Digits() = default;
    constexpr explicit Digits(int highest, char letter = '\0') : AnswerLayer(letter), highest_(highest) {}

    virtual int highest(Size size) const { return highest_ > 0 ? highest_ : size.width; }
    /// How the board shows a value.
    virtual std::string text_of(int value) const { return {symbol_of(value)}; }
    /// The value that a key stands for, which may be too high, or `blank`.
    virtual int value_of_key(char32_t key) const { return value_of_symbol(key); }

    void check_size(Size size) const override;
    std::vector<int> values(const Board& board, int widenings) const override;
    bool fills_every_place() const override { return true; }
    bool has_pencil_marks() const override { return true; }
    void add_claims(const Slot& slot, std::vector<Claim>& claims) const override;
    void show(Slot& slot, Claim claim) const override;
    void read_action(MoveReader& reader, Move& move) const override;
    void check_move(const Board& board, const Move& move) const override;
    Phrase phrase(Claim claim, const Terms& terms) const override;
    Noun noun(Claim claim, const Terms& terms) const override;
    std::string text_at(const Board& board, Cell cell) const override;
    void read_link(Board& board, LinkReader& link) const override;
    std::string write_link(const Board& board) const override;
    Reply respond(const Turn& turn, const Event& event) const override;
    std::vector<Button> buttons(const LogicView& view, const Terms& terms) const override;
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
    void draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const override;
    void draw_cursor(const LogicView& view, Canvas& canvas) const override;
    std::vector<EditKey> edit_keys(const Board& board) const override;

    /// The highest value with a key of its own, and a place among the pencil marks.
    virtual int highest_key(Size size) const { return highest(size); }
    Rect pencil_mark_area(const Board& board, Cell cell, int digit) const;

protected:
    virtual char key_for(int value) const { return symbol_of(value); }
    /// Whether the selected digit is lit wherever else it stands.
    virtual bool shows_twins() const { return true; }

private:
    void draw_notes(const LogicView& view, Canvas& canvas, Cell cell, const Looks& looks) const;

    int highest_ = 0;
};

/// One of some characters in some cells, and a dot as a note in others. A character's value is its place in
/// the list, from 1, and an empty cell's is `crossed`.
class Letters : public Digits {
public:
    constexpr explicit Letters(std::string_view characters, char letter = '\0')
        : Digits(static_cast<int>(characters.size()), letter), characters_(characters) {}

    std::string text_of(int value) const override;
    int value_of_key(char32_t key) const override;
    std::vector<int> values(const Board& board, int widenings) const override;
    bool fills_every_place() const override { return false; }
    void show(Slot& slot, Claim claim) const override;
    void read_action(MoveReader& reader, Move& move) const override;
    std::string write_action(const Move& move) const override;
    void check_move(const Board& board, const Move& move) const override;
    Phrase phrase(Claim claim, const Terms& terms) const override;
    Noun noun(Claim claim, const Terms& terms) const override;
    std::string text_at(const Board& board, Cell cell) const override;
    Reply respond(const Turn& turn, const Event& event) const override;
    std::vector<Button> buttons(const LogicView& view, const Terms& terms) const override;

protected:
    char key_for(int value) const override { return text_of(value).front(); }
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override;

private:
    std::string_view characters_;
};

/// The size of its region in each cell. A wall shows between two numbers that differ.
class RegionSizes : public Digits {
public:
    constexpr RegionSizes() : Digits(9) {}

    int highest(Size size) const override { return size.area(); }
    int highest_key(Size /*size*/) const override { return 9; }
    std::string text_of(int value) const override;
    std::vector<int> values(const Board& board, int widenings) const override;
    bool is_worth_supposing(Claim claim) const override { return !claim.holds; }
    Reply respond(const Turn& turn, const Event& event) const override;
    std::vector<Button> buttons(const LogicView& view, const Terms& terms) const override;
    void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const override;
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
    std::vector<EditKey> edit_keys(const Board& board) const override;

protected:
    bool shows_twins() const override { return false; }
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override;
};

// ---- Drawn between points ----

/// Lines on a lattice, and a cross as a note where there is none.
class Lines : public AnswerLayer {
public:
    using AnswerLayer::AnswerLayer;

    bool is_on_sides() const override { return true; }
    Terms terms(const Noun& counted) const override;
    std::string text_at(const Board& /*board*/, Cell /*cell*/) const override { return ""; }
    std::string text_beside(const Board& board, const Place& side) const override;
    Reply respond(const Turn& turn, const Event& event) const override;
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
    void draw_cursor(const LogicView& view, Canvas& canvas) const override;
};

/// Lines along the sides of cells, from dot to dot.
class SideLines : public Lines {
public:
    using Lines::Lines;

    std::optional<Lattice> lattice(Size size) const override { return Lattice{size, true}; }
    bool has_squares() const override { return false; }
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
};

/// Lines from the centre of one playable cell to the next.
class CenterLines : public Lines {
public:
    using Lines::Lines;

    std::optional<Lattice> lattice(Size size) const override { return Lattice{size, false}; }
    Place place_of(Size size, int slot) const override;
    std::optional<Place> playable_place(const Board& board, const Place& place,
                                        IsPlayable is_playable) const override;
    Rect area(const Board& board, const Place& place) const override;
    std::optional<Cell> far_end(const Board& board, const Place& place) const override;
};

/// Walls between cells. The frame is always there.
class Walls : public Lines {
public:
    using Lines::Lines;

    std::optional<Lattice> lattice(Size size) const override { return Lattice{size, true}; }
    Place place_of(Size size, int slot) const override;
    std::optional<Place> playable_place(const Board& board, const Place& place,
                                        IsPlayable is_playable) const override;
    bool has_frame() const override { return true; }
    Terms terms(const Noun& /*counted*/) const override { return {{"wall", "walls"}}; }
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
};

/// Up to two bridges from an island to the next in its row or column. An island is a cell with a clue in the
/// given layer. One bridge that is drawn says that there is at least one.
class BridgeLines : public AnswerLayer {
public:
    constexpr explicit BridgeLines(const ClueLayer& islands) : islands_(&islands) {}

    static constexpr int most = 2;

    /// The first island that way from the cell.
    std::optional<Cell> next_island(const Board& board, Cell from, Direction way) const;
    /// Where the bridges that pass the cell, or leave it, are kept: on a side of the left or upper island.
    std::optional<Place> span_from(const Board& board, Cell cell, Direction way) const;

    bool is_on_sides() const override { return true; }
    Place place_of(Size size, int slot) const override;
    std::optional<Place> playable_place(const Board& board, const Place& place,
                                        IsPlayable is_playable) const override;
    Rect area(const Board& board, const Place& place) const override;
    std::vector<int> values(const Board& /*board*/, int /*widenings*/) const override { return {0, 1, 2}; }
    void add_claims(const Slot& slot, std::vector<Claim>& claims) const override;
    void show(Slot& slot, Claim claim) const override;
    bool is_worth_supposing(Claim claim) const override { return claim.value != 1; }
    void read_action(MoveReader& reader, Move& move) const override;
    std::string write_action(const Move& move) const override;
    void check_move(const Board& board, const Move& move) const override;
    Terms terms(const Noun& /*counted*/) const override { return {{"bridge", "bridges"}}; }
    std::optional<Cell> far_end(const Board& board, const Place& place) const override;
    Phrase phrase(Claim claim, const Terms& terms) const override;
    Noun noun(Claim /*claim*/, const Terms& terms) const override { return terms.thing; }
    std::string text_at(const Board& board, Cell cell) const override;
    std::string text_beside(const Board& board, const Place& side) const override;
    Reply respond(const Turn& turn, const Event& event) const override;
    bool has_squares() const override { return false; }
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;
    void draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const override;
    void draw_cursor(const LogicView& view, Canvas& canvas) const override;

private:
    bool is_island(const Board& board, Cell cell) const { return board.clue(*islands_, cell) != blank; }
    Reply respond_to_pointer(const Turn& turn, const Event& event) const;
    Reply respond_to_key(const Turn& turn, const Event& event) const;

    const ClueLayer* islands_;
};

namespace entry_layers {
inline constexpr Digits digits{};
inline constexpr TwoColors two_colors{};
inline constexpr Marks marks{};
inline constexpr SideLines edges{};
} // namespace entry_layers

constexpr const AnswerLayer& layer_for(Entry entry) {
    switch (entry) {
    case Entry::digits: return entry_layers::digits;
    case Entry::two_colors: return entry_layers::two_colors;
    case Entry::marks: return entry_layers::marks;
    case Entry::edges: break;
    }
    return entry_layers::edges;
}

} // namespace gridplay::logic
