#pragma once

#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

/// Something that is true or false of a solution, such as "this cell is 7". `!fact` is its opposite.
struct Fact {
    int code = 0;

    static constexpr Fact numbered(int variable) { return {2 * variable}; }
    constexpr int variable() const { return code >> 1; }
    constexpr bool is_denial() const { return (code & 1) != 0; }
    constexpr Fact operator!() const { return {code ^ 1}; }
    bool operator==(const Fact&) const = default;
};

inline constexpr Fact always{0};
inline constexpr Fact never{1};

using Facts = std::vector<Fact>;

/// A small number, as a fact for each value that it may have. Just one of them is true.
struct Number {
    struct Choice {
        int value;
        Fact fact;
    };

    std::vector<Choice> choices; ///< From the lowest value up.

    /// `weight` if the fact is true, and otherwise 0.
    static Number of(Fact fact, int weight = 1);
    /// `never` for a value that it can't have.
    Fact is(int value) const;
    /// With each value multiplied, as by -1 to take it away in a sum.
    Number times(int factor) const;
};

/// More would take too much memory.
inline constexpr int most_facts = 1'000'000;

class TooManyFacts : public Error {
public:
    TooManyFacts()
        : Error("the board's numbers are too large for its size: its rules need over a million facts") {}
};

/// The facts of a board. A place with two values has one, and any other has one for each value.
class FactTable {
public:
    /// Where a fact is on the board.
    struct Meaning {
        int layer;
        int slot;
        Claim claim;
    };

    explicit FactTable(const Board& board, IsPlayable can_play = nullptr, int widenings = 0);

    /// With no entries or givens, as rules may not depend on them.
    const Board& board() const { return board_; }

    // With no layer named, these mean the first that is in cells, or on sides. Where nothing can be played,
    // there is no mark, line or digit. They throw for a cell outside the grid.

    Fact is(Cell cell, int value = marked) const;
    Fact is(const AnswerLayer& layer, Cell cell, int value = marked) const;
    /// A fact for each of the cells.
    Facts are(const std::vector<Cell>& cells, int value = marked) const;
    Facts are(const AnswerLayer& layer, const std::vector<Cell>& cells, int value = marked) const;
    /// There is a line, a wall or at least one bridge on that side. No line through centres leaves the grid,
    /// and its frame is always a wall.
    Fact line(Cell cell, Direction side) const;
    Fact line(const AnswerLayer& layer, Cell cell, Direction side) const;
    /// For each of the four.
    Facts sides(Cell cell) const;

    Number number(Cell cell) const { return number(first_layer(false), Place{cell}); }
    Number number(Cell cell, Direction side) const { return number(first_layer(true), {cell, side}); }
    Number number(const AnswerLayer& layer, const Place& place) const;
    std::vector<Number> numbers(const std::vector<Cell>& cells) const;

    // ---- For the kit ----

    int variable_count() const { return variable_count_; }
    /// The variables from 1 up to this are on the board, and the rest are hidden.
    int end_of_seen() const { return static_cast<int>(meanings_.size()); }
    bool is_seen(Fact fact) const { return fact.variable() > 0 && fact.variable() < end_of_seen(); }
    /// Only for a fact that is seen.
    Meaning meaning_of(Fact fact) const {
        const Meaning& meaning = meanings_[static_cast<std::size_t>(fact.variable())];
        if (!fact.is_denial()) return meaning;
        return {meaning.layer, meaning.slot,
                has_many_values(meaning.layer) ? Claim{meaning.claim.value, false} : Claim{0}};
    }
    Place place_of(Fact fact) const;
    const AnswerLayer& layer_of(Fact fact) const { return board_.layers().answer(meaning_of(fact).layer); }
    Fact fact_of(int layer, int slot, Claim claim) const;
    bool is_playable(int layer, int slot) const {
        return layers_[static_cast<std::size_t>(layer)].first_variables[static_cast<std::size_t>(slot)] != 0;
    }
    const std::vector<int>& values(int layer) const {
        return layers_[static_cast<std::size_t>(layer)].values;
    }
    /// With a fact for each value.
    bool has_many_values(int layer) const { return layers_[static_cast<std::size_t>(layer)].has_many; }
    Number number_in_slot(int layer, int slot) const;

protected:
    Fact new_fact();

private:
    struct LayerFacts {
        std::vector<int> values;
        bool has_many;
        bool is_on_sides;
        std::vector<int> first_variables{}; ///< By slot; 0 where nothing can be played.
    };

    int first_layer(bool on_sides) const;
    Fact is_in_cell(int layer, Cell cell, int value) const;
    Fact is(int layer, const Place& place, int value) const;
    Fact line(int layer, Cell cell, Direction side) const;
    Number number(int layer, const Place& place) const;
    /// Nothing for a side with no slot.
    std::optional<int> slot_at(int layer, const Place& place) const;
    bool is_frame(int layer, const Place& side) const;

    Board board_;
    IsPlayable is_playable_;
    int first_in_cells_ = -1; ///< Among the layers.
    int first_on_sides_ = -1;
    std::vector<LayerFacts> layers_;
    std::vector<Meaning> meanings_; ///< By variable.
    int variable_count_ = 1;
};

} // namespace gridplay::logic
