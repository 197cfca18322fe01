#pragma once

#include <gridplay/logic/layers/links.hpp>
#include <gridplay/logic/layers/picture.hpp>
#include <gridplay/puzzle/info.hpp>
#include <gridplay/text/move_reader.hpp>

// What a kind of layer is. To add one, derive from the kind that is most like it.
namespace gridplay::logic {

/// A button of the editor, which types a character.
struct EditKey {
    char key;
    std::string label;
};

/// What layers of clues and of answers share. A layer holds no state: that is all in the board.
class Layer {
public:
    /// For the button that chooses the layer in the editor.
    virtual std::string name() const = 0;

    /// What a plain grid shows in the cell. Empty for nothing.
    virtual std::string text_at(const Board& board, Cell cell) const = 0;
    /// The same for the gap at a side.
    virtual std::string text_beside(const Board& /*board*/, const Place& /*side*/) const { return ""; }
    virtual void read_link(Board& board, LinkReader& link) const = 0;
    virtual std::string write_link(const Board& board) const = 0;

    /// On a cell's square. A puzzle's own `draw_cell` takes its place.
    virtual void draw_cell(const LogicView& /*view*/, Canvas& /*canvas*/, Cell /*cell*/,
                           Look /*look*/) const {}
    /// Over all the cells: first the layers of answers, and then those of clues.
    virtual void draw_over(const LogicView& /*view*/, Canvas& /*canvas*/, const Looks& /*looks*/) const {}

    // ---- The editor. By default, a place is chosen and keys are typed into it ----

    virtual std::vector<EditKey> edit_keys(const Board& /*board*/) const { return {}; }
    virtual bool is_edited(const Board& board) const { return !edit_keys(board).empty(); }
    virtual void edit(Board& board, Ui& ui, const Event& event) const;
    virtual void draw_editing(const LogicView& view, Canvas& canvas) const;
    virtual void clear(Board& board) const;
    /// After any layer has been edited.
    virtual void tidy(Board& /*board*/) const {}

protected:
    virtual std::vector<Place> edit_places(const Board& board) const;
    virtual Rect edit_area(const Place& place) const;
    /// NUL empties the place. Returns whether what is there is whole, so that the selection moves on.
    virtual bool type_into(Board& board, const Place& place, char key, bool is_typing) const = 0;
};

/// Where a layer's clues go. A corner is named by the cell to its lower right.
enum class Where : std::uint8_t { cells, margin, top_and_left, sides, corners };

/// A layer of clues, each of which is kept as a number that is at least 0, or as `unknown`.
class ClueLayer : public Layer {
public:
    constexpr explicit ClueLayer(Where where) : where_(where) {}

    Where where() const { return where_; }
    /// Where there can be a clue, in the order of a link. A side is on the right of a cell or below it.
    virtual std::vector<Place> places(Size size) const;
    int at(const Board& board, const Place& place) const;
    void set(Board& board, const Place& place, int clue) const;

    /// As a person writes it, with no space.
    virtual std::string text_of(int clue) const = 0;
    virtual std::optional<int> clue_of(std::string_view text) const = 0;
    /// Ends the message "'x' is not ...". Empty if a plain grid can't hold the layer.
    virtual std::string what_a_clue_is() const = 0;
    virtual bool allows(int clue) const { return clue_of(text_of(clue)) == clue; }
    /// Whether the dealer takes clues away.
    virtual bool is_thinned() const { return true; }
    /// Whether its clues are drawn small at the top left of their cells, which pencil marks must leave free.
    virtual bool is_in_a_corner(const Board& /*board*/) const { return false; }
    /// Whether the board has any clue of this layer.
    bool is_on(const Board& board) const;
    /// Throws an `Error` for a clue that it doesn't allow.
    void check(const Board& board) const;

    std::string name() const override { return "Clues"; }
    std::string text_at(const Board& board, Cell cell) const override;
    std::string text_beside(const Board& board, const Place& side) const override;
    void read_link(Board& board, LinkReader& link) const override;
    std::string write_link(const Board& board) const override;
    void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const override;
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override;

protected:
    virtual std::vector<int> read_code(LinkReader& link, int count) const { return link.numbers(count); }
    virtual std::string write_code(const std::vector<int>& clues) const { return link_code::numbers(clues); }
    /// `area` is a square, which is smaller on a side or a corner.
    virtual void draw(const LogicView& view, Canvas& canvas, Rect area, int clue, Look look) const;

    std::vector<Place> edit_places(const Board& board) const override { return places(board.size()); }
    Rect edit_area(const Place& place) const override;
    /// By default the key lengthens the clue's text if it can, and otherwise starts it afresh.
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override;

private:
    Where where_;
};

/// That a place has a value, or that it hasn't.
struct Claim {
    int value;
    bool holds = true;

    bool operator==(const Claim&) const = default;
};

/// Stands for every value that a layer doesn't list.
inline constexpr int unlisted = -3;

/// For a puzzle whose cells are something, and don't have something: {"shaded", "unshaded"}.
struct Adjectives {
    std::string_view marked{};
    std::string_view crossed{};
};

/// What hints call the player's marks or lines.
struct Terms {
    Noun thing{};
    Adjectives adjectives{};
};

/// "a bulb", "an 8"
std::string with_article(std::string_view noun);

/// The end of a sentence about a place, whose verb a hint puts in the form that it needs.
struct Phrase {
    enum class Verb : std::uint8_t { is, cannot_be, has };

    Verb verb;
    std::string rest;
};

/// A layer that the player fills in. As it stands here, a place has a mark or not, and a cross is a note.
class AnswerLayer : public Layer {
public:
    /// The letter follows the place in a move, to tell apart two layers that are both in cells or on sides.
    constexpr explicit AnswerLayer(char letter = '\0') : letter_(letter) {}

    // ---- Places ----

    virtual bool is_on_sides() const { return false; }
    /// Only for a layer of lines.
    virtual std::optional<Lattice> lattice(Size /*size*/) const { return std::nullopt; }
    /// The sides round the grid always have a line, though none is played there.
    virtual bool has_frame() const { return false; }
    int slot_count(Size size) const { return is_on_sides() ? side_count(size) : size.area(); }
    virtual Place place_of(Size size, int slot) const;
    /// The place as moves name it, or nothing if no entry can go there.
    virtual std::optional<Place> playable_place(const Board& board, const Place& place,
                                                IsPlayable is_playable) const;
    /// What a hint marks.
    virtual Rect area(const Board& /*board*/, const Place& place) const { return area_of(place); }
    /// Throws an `Error` for a size that doesn't suit.
    virtual void check_size(Size /*size*/) const {}

    // ---- Values ----

    /// Those that have facts. With `unlisted` among them, each widening lists more.
    virtual std::vector<int> values(const Board& /*board*/, int /*widenings*/) const { return {0, 1}; }
    /// Every place needs a value, and some may be given. Otherwise an empty place counts as 0.
    virtual bool fills_every_place() const { return false; }
    virtual bool has_pencil_marks() const { return false; }
    virtual int final_value(const Slot& slot) const;
    /// What the slot says of the solution.
    virtual void add_claims(const Slot& slot, std::vector<Claim>& claims) const;
    /// Makes the slot say that too, if it can.
    virtual void show(Slot& slot, Claim claim) const;
    /// Whether a hard deal may need it to be supposed.
    virtual bool is_worth_supposing(Claim /*claim*/) const { return true; }

    // ---- Moves ----

    char letter() const { return letter_; }
    /// What follows the place and the letter.
    virtual void read_action(MoveReader& reader, Move& move) const;
    virtual std::string write_action(const Move& move) const;
    /// Throws an `Error` for a value that is out of range.
    virtual void check_move(const Board& /*board*/, const Move& /*move*/) const {}

    // ---- Words ----

    /// `counted` is the puzzle's main count.
    virtual Terms terms(const Noun& counted) const { return {counted}; }
    /// For a place that joins its cell to another, that other cell.
    virtual std::optional<Cell> far_end(const Board& /*board*/, const Place& /*place*/) const {
        return std::nullopt;
    }
    virtual std::string name_of(const Board& board, const Place& place) const;
    virtual Phrase phrase(Claim claim, const Terms& terms) const;
    /// What a rule counts, if it counts such claims.
    virtual Noun noun(Claim claim, const Terms& terms) const;

    // ---- Play ----

    virtual Reply respond(const Turn& turn, const Event& event) const = 0;
    virtual std::vector<Button> buttons(const LogicView& view, const Terms& terms) const;
    /// Whether cells are drawn as squares.
    virtual bool has_squares() const { return true; }
    /// Whether what the slot holds fills its square, so that a clue there needs another colour.
    virtual bool covers(const Slot& /*slot*/) const { return false; }
    /// Faintly, what a hint or a solution would put down.
    virtual void draw_advice(const LogicView& view, Canvas& canvas, const Move& move) const;
    virtual void draw_cursor(const LogicView& view, Canvas& canvas) const;

    std::string name() const override { return "Givens"; }
    void read_link(Board& /*board*/, LinkReader& /*link*/) const override {}
    std::string write_link(const Board& /*board*/) const override { return ""; }

protected:
    int index_in(const Board& board) const { return board.layers().index_of(*this); }
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override;

private:
    char letter_;
};

} // namespace gridplay::logic
