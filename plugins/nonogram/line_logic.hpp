#pragma once

#include "rules.hpp"

#include <bit>

namespace nonogram {

/// One bit for each place along a line.
__extension__ using Places = unsigned __int128;

constexpr Places place_bit(int place) {
    return Places{1} << place;
}

constexpr int count_of(Places places) {
    return std::popcount(static_cast<std::uint64_t>(places)) +
           std::popcount(static_cast<std::uint64_t>(places >> 64U));
}

/// There must be one.
constexpr int first_of(Places places) {
    const auto low = static_cast<std::uint64_t>(places);
    return low != 0 ? std::countr_zero(low)
                    : 64 + std::countr_zero(static_cast<std::uint64_t>(places >> 64U));
}

/// What a line's cells may still be.
struct Choices {
    Places filled = 0;
    Places empty = 0;

    Places open() const { return filled & empty; }
    bool operator==(const Choices&) const = default;
};

/// Keeps only what some way of placing the runs allows. Nothing if there is no way.
std::optional<Choices> narrow(const Clue& clue, int length, Choices choices);

/// What the marks leave open.
Choices choices_in(const Grid<Mark>& marks, Line line);

} // namespace nonogram
