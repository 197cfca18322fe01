#pragma once

#include "model/shape.hpp"

#include <bit>

// Where a line's runs can lie, worked out for all its places at once.
namespace gridplay::logic {

/// One bit for each place along a line.
__extension__ using Places = unsigned __int128;

inline constexpr int longest_line = 126;

constexpr Places place_bit(int place) {
    return Places{1} << place;
}

constexpr bool has_place(Places places, int place) {
    return (places & place_bit(place)) != 0;
}

constexpr int count_places(Places places) {
    return std::popcount(static_cast<std::uint64_t>(places)) +
           std::popcount(static_cast<std::uint64_t>(places >> 64U));
}

// For these two, there must be one.

constexpr int first_of(Places places) {
    const auto low = static_cast<std::uint64_t>(places);
    return low != 0 ? std::countr_zero(low)
                    : 64 + std::countr_zero(static_cast<std::uint64_t>(places >> 64U));
}

constexpr int last_of(Places places) {
    const auto high = static_cast<std::uint64_t>(places >> 64U);
    return high != 0 ? 127 - std::countl_zero(high)
                     : 63 - std::countl_zero(static_cast<std::uint64_t>(places));
}

/// What a line's places may still be.
struct Choices {
    Places filled = 0;
    Places empty = 0;

    /// `known` is a `Truth` or a `Findings`.
    template <typename Known>
    static Choices of(const Runs& runs, const Known& known) {
        Choices choices;
        for (int place = runs.line.count() - 1; place >= 0; --place) {
            choices.filled = 2 * choices.filled + (known.is_false(runs.line[place]) ? 0 : 1);
            choices.empty = 2 * choices.empty + (known.is_true(runs.line[place]) ? 0 : 1);
        }
        return choices;
    }

    Places open() const { return filled & empty; }
    bool operator==(const Choices&) const = default;
};

/// For each run, the places at which it can start.
using Starts = std::array<Places, (longest_line + 1) / 2>;

/// Keeps only what some way of placing the runs allows. Nothing if there is no way.
std::optional<Choices> narrow(const Runs& runs, Choices choices, Starts* starts = nullptr);

} // namespace gridplay::logic
