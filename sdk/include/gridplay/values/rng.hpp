#pragma once

#include <gridplay/values/cell.hpp>

#include <cstdint>
#include <iterator>
#include <utility>

namespace gridplay {

/// SplitMix64. The standard distributions differ between libraries, so a seed would deal different boards.
class Rng {
public:
    explicit constexpr Rng(std::uint64_t seed = 0) : state_(seed) {}

    /// `Rng{rng.state()}` carries on from here, so a board can hold one and write it out.
    constexpr std::uint64_t state() const { return state_; }

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// Uniform from 0 to `bound` - 1.
    constexpr int below(int bound) {
        if (bound <= 1) return 0;
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t biased_below = (0 - range) % range;
        std::uint64_t drawn = next();
        while (drawn < biased_below) drawn = next();
        return static_cast<int>(drawn % range);
    }

    /// Uniform, with both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool coin() { return (next() >> 63U) != 0; }
    constexpr Cell cell(Size size) { return size.cell_at(below(size.area())); }

    /// One of a list that isn't empty.
    template <typename Items>
    constexpr auto pick(const Items& items) {
        return *(std::begin(items) + below(static_cast<int>(std::size(items))));
    }

    template <typename Items>
    constexpr void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::iter_swap(std::begin(items) + (left - 1), std::begin(items) + below(left));
        }
    }

    friend constexpr bool operator==(Rng, Rng) = default;

private:
    std::uint64_t state_;
};

} // namespace gridplay
