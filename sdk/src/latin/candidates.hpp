#pragma once

#include "model/shape.hpp"

#include <bit>

namespace gridplay::logic {

/// The digits that each empty cell of a Latin square can still hold. Cells and houses go by their indices.
class Candidates {
public:
    using House = LatinSquare::House;
    using Cells = std::vector<int>;

    /// A house's only two places for a digit.
    struct Pair {
        int first;
        int second;
        int house;
    };

    Candidates(const LatinSquare& square, const Findings& findings);

    const LatinSquare& square() const { return square_; }
    int side() const { return square_.side; }
    int cell_count() const { return digits_.count(); }
    const House& house(int index) const { return square_.houses[index]; }
    Fact is(int cell, int digit) const { return square_.is(cell, digit); }

    /// As bits. None once the cell has its digit.
    std::uint32_t digits_of(int cell) const { return digits_[cell]; }
    int count_at(int cell) const { return std::popcount(digits_[cell]); }
    bool has(int cell, int digit) const { return has_bit(digits_[cell], digit); }

    /// Subsets do without it. It must come before anything that asks what a cell sees.
    void note_who_sees_whom();
    /// Two cells see each other if they are in one house.
    bool sees(int cell, int other) const { return house_shared(cell, other) >= 0; }
    /// Negative if there is none.
    int house_shared(int cell, int other) const { return shared_houses_[cell * cell_count() + other]; }
    const Cells& seen_by(int cell) const { return seen_by_[cell]; }

    /// Where the house must put the digit. Empty if it has it, or isn't whole.
    Cells places(int house, int digit) const;
    /// Each is there both ways round.
    std::vector<Pair> pairs_of(int digit) const;
    /// That the digit isn't in any cell that sees all of these.
    Facts denials_seeing(const Cells& cells, int digit) const;

    // ---- For hints ----

    Cell cell_at(int cell) const { return Size{side(), side()}.cell_at(cell); }
    std::string name_of(int cell) const { return to_text(cell_at(cell)); }
    std::string names_of(const Cells& cells, std::string_view last_word = "and") const;
    std::string house_name(int house) const;
    /// Marks the cells, and those of their candidates that are among the digits.
    void mark(const Cells& cells, std::uint32_t digits, Reason& reason) const;
    /// "look at where the 7s can go"
    static std::string where_for(int digit);

private:
    const LatinSquare& square_;
    Array<std::uint32_t> digits_;
    Array<std::uint32_t> placed_in_; ///< By house.
    Array<std::int16_t> shared_houses_;
    Array<Cells> seen_by_;
};

constexpr std::uint32_t bit_for(int digit) {
    return 1U << digit;
}

/// The lowest of them.
constexpr int digit_in(std::uint32_t digits) {
    return std::countr_zero(digits);
}

std::vector<int> digits_in(std::uint32_t digits);

// The techniques of a Latin square, each of which adds all that it finds.

void find_hidden_subsets(const Candidates& grid, Findings& findings);
void find_quads(const Candidates& grid, Findings& findings);
void find_fish(const Candidates& grid, Findings& findings);
/// Skyscrapers, kites, turbot fish and empty rectangles.
void find_single_digit_patterns(const Candidates& grid, Findings& findings);
void find_wings(const Candidates& grid, Findings& findings);
/// Unique rectangles and BUG+1. They hold only in a plain square that has one solution.
void find_by_uniqueness(const Candidates& grid, Findings& findings);
void find_by_colouring(const Candidates& grid, Findings& findings);
void find_alternating_chains(const Candidates& grid, Findings& findings);
void find_forcing_chains(const Candidates& grid, Findings& findings);

} // namespace gridplay::logic
