#pragma once

#include "bit_grid.hpp"

namespace lights_out {

inline constexpr int most_states = 5;

/// Each cell's state, from 0 for off. With two states it is one bit a cell, so that huge boards stay small.
class Lights {
public:
    Lights() = default;
    explicit Lights(BitGrid lit) : planes_{std::move(lit)} {}
    Lights(Size size, int states)
        : states_(states), planes_(std::bit_width(static_cast<unsigned>(states - 1)), BitGrid{size}) {}

    Size size() const { return planes_.front().size(); }
    int states() const { return states_; }

    int operator[](Cell cell) const {
        int state = 0;
        for (std::size_t plane = 0; plane < planes_.size(); ++plane)
            state |= static_cast<int>(planes_[plane][cell]) << plane;
        return state;
    }

    /// Past the last state comes 0.
    void add(Cell cell, int steps) {
        const int before = (*this)[cell];
        const int changed_bits = before ^ ((before + steps) % states_);
        for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
            if (((changed_bits >> plane) & 1) != 0) planes_[plane].flip(cell);
        }
    }

    void set(Cell cell, int state) { add(cell, states_ + state - (*this)[cell]); }

    /// With two states, the lights that are on.
    const BitGrid& bits() const { return planes_.front(); }
    BitGrid& bits() { return planes_.front(); }

    bool is_dark() const {
        return std::none_of(planes_.begin(), planes_.end(),
                            [](const BitGrid& plane) { return plane.first(); });
    }

    bool operator==(const Lights&) const = default;

private:
    int states_ = 2;
    std::vector<BitGrid> planes_;
};

} // namespace lights_out
