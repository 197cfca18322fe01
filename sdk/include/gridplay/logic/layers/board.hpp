#pragma once

#include <gridplay/logic/geometry/groups.hpp>

#include <span>

namespace gridplay::logic {

inline constexpr int blank = -1;
inline constexpr int unknown = -2; ///< A clue that is there, but whose value isn't shown: '?'.
inline constexpr int crossed = 0;
inline constexpr int marked = 1;

class ClueLayer;
class AnswerLayer;

/// A puzzle's layers, which must be `static constexpr`. Clues keep their order, and so do answers.
class Layers {
public:
    template <typename... Each>
    constexpr explicit Layers(const Each&... each) {
        (add(each), ...);
    }

    constexpr std::span<const ClueLayer* const> clues() const { return {clues_.data(), clue_count_}; }
    constexpr std::span<const AnswerLayer* const> answers() const { return {answers_.data(), answer_count_}; }
    const AnswerLayer& answer(int index) const { return *answers()[static_cast<std::size_t>(index)]; }
    int answer_count() const { return static_cast<int>(answer_count_); }

    /// The editor then offers the givens before the clues.
    bool begins_with_answers() const { return begins_with_answers_; }

    /// These throw for a layer that isn't listed.
    int index_of(const AnswerLayer& layer) const;
    int plane_of(const ClueLayer& layer) const;

private:
    constexpr void add(const ClueLayer& layer) { clues_.at(clue_count_++) = &layer; }
    constexpr void add(const AnswerLayer& layer) {
        begins_with_answers_ = begins_with_answers_ || clue_count_ == 0;
        answers_.at(answer_count_++) = &layer;
    }

    std::array<const ClueLayer*, 6> clues_{};
    std::array<const AnswerLayer*, 4> answers_{};
    std::size_t clue_count_ = 0;
    std::size_t answer_count_ = 0;
    bool begins_with_answers_ = false;
};

/// The short way to declare one layer of answers.
enum class Entry : std::uint8_t {
    digits,     ///< `Digits`
    two_colors, ///< `TwoColors`
    marks,      ///< `Marks`
    edges       ///< `SideLines`
};

/// What one place of a layer of answers holds.
struct Slot {
    int value = blank;
    bool is_given = false;
    std::uint32_t notes = 0;     ///< Bit n is the pencil mark n.
    std::uint32_t ruled_out = 0; ///< Bit n says that the value can't be n.

    bool operator==(const Slot&) const = default;
};

/// The highest value that a `Slot` can note or rule out.
inline constexpr int highest_note = 31;

constexpr bool has_bit(std::uint32_t bits, int index) {
    return index >= 0 && index <= highest_note && ((bits >> index) & 1U) != 0;
}

/// A puzzle's clues, and its given and entered values.
class Board {
public:
    Board(Size size, const Layers& layers);
    Board(Size size, Entry entry);

    Size size() const { return size_; }
    CellRange cells() const { return size_.cells(); }
    const Layers& layers() const { return layers_; }
    /// The cell itself. It throws for one outside the grid, which a clue in a stranger's board may point at.
    Cell inside(Cell cell) const;

    // ---- Clues. Each layer has a plane of numbers, or two if it is on sides ----

    /// `blank` where there is none. A clue may lie one cell outside the grid.
    int clue(Cell cell, int plane = 0) const {
        const std::size_t index = has_room_for_clue(cell) ? clue_index(cell, plane) : clues_.size();
        return index < clues_.size() ? clues_[index] : blank;
    }
    int clue(const ClueLayer& layer, Cell cell) const { return clue(cell, layers_.plane_of(layer)); }
    int clue(const ClueLayer& layer, Cell cell, Direction side) const;
    void set_clue(Cell cell, int value, int plane = 0);
    void set_clue(const ClueLayer& layer, Cell cell, int value);
    void set_clue(const ClueLayer& layer, Cell cell, Direction side, int value);

    int plane_count() const { return static_cast<int>(clues_.size()) / with_margin().area(); }
    /// The grid and the ring round it.
    std::vector<Cell> clue_cells() const;
    /// Those of them that have a clue in that plane.
    std::vector<Cell> cells_with_clues(int plane = 0) const;
    bool has_clues_in(int plane) const;
    bool has_same_clues(const Board& other) const;

    // ---- Answers. With no layer named, these mean the first that is in cells, or on sides ----

    /// `blank` past an edge.
    int value(Cell cell) const;
    int value(Cell cell, Direction side) const;
    int value(const AnswerLayer& layer, Cell cell) const;
    void enter(Cell cell, int value);
    void enter(Cell cell, Direction side, int value);
    void enter(const AnswerLayer& layer, Cell cell, int value);
    void give(Cell cell, int value);
    /// Takes away every entry in the cell and on its sides.
    void erase(Cell cell);

    /// Throws if there is no such layer.
    int first_layer(bool on_sides) const;
    std::span<Slot> slots(int layer) { return slots_[static_cast<std::size_t>(layer)]; }
    std::span<const Slot> slots(int layer) const { return slots_[static_cast<std::size_t>(layer)]; }
    Slot& slot_at(int layer, int index) { return slots(layer)[static_cast<std::size_t>(index)]; }
    const Slot& slot_at(int layer, int index) const { return slots(layer)[static_cast<std::size_t>(index)]; }
    Slot& slot(int layer, const Place& place) { return slots(layer)[slot_index(place)]; }
    const Slot& slot(int layer, const Place& place) const { return slots(layer)[slot_index(place)]; }
    Slot& operator[](const Place& place) { return slot(first_layer(place.side.has_value()), place); }
    const Slot& operator[](const Place& place) const {
        return slot(first_layer(place.side.has_value()), place);
    }

    std::size_t slot_index(const Place& place) const {
        const int index =
            place.side ? side_index(size_, place.cell, *place.side) : size_.index_of(place.cell);
        return static_cast<std::size_t>(index);
    }

    /// The puzzle as it was before any move.
    Board fresh() const;

    bool operator==(const Board& other) const { return has_same_clues(other) && slots_ == other.slots_; }

    std::string variant; ///< Letters of the puzzle's choosing, for a change to its rules.

private:
    Size with_margin() const { return {size_.width + 2, size_.height + 2}; }
    bool has_room_for_clue(Cell cell) const {
        return with_margin().contains({cell.row + 1, cell.column + 1});
    }
    std::size_t clue_index(Cell cell, int plane) const {
        const int index =
            plane * with_margin().area() + with_margin().index_of({cell.row + 1, cell.column + 1});
        return static_cast<std::size_t>(index);
    }

    Size size_;
    Layers layers_;
    std::vector<int> clues_;
    std::vector<std::vector<Slot>> slots_;
};

/// Whether a cell can take an entry.
using IsPlayable = bool (*)(const Board&, Cell);

/// "the 3 at r2c4", "the B above column 2". With no layer named, it is the first.
Subject the_clue(const Board& board, Cell cell);
Subject the_clue(const Board& board, const ClueLayer& layer, Cell cell);

/// 0 to 9, and then A, B, C.
constexpr char symbol_of(int value) {
    return static_cast<char>(value < 10 ? '0' + value : 'A' + value - 10);
}

constexpr int value_of_symbol(char32_t symbol) {
    if (symbol > 'z') return blank;
    const char letter = to_upper(static_cast<char>(symbol));
    if (is_digit(letter)) return letter - '0';
    return is_letter(letter) ? letter - 'A' + 10 : blank;
}

} // namespace gridplay::logic
