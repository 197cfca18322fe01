#pragma once

#include <gridplay/values/cell.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace lights_out {

using namespace gridplay;

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

constexpr std::size_t words_for(int bits) {
    return static_cast<std::size_t>((bits + word_bits - 1) / word_bits);
}
constexpr std::size_t word_of(int bit) {
    return static_cast<std::size_t>(bit) / word_bits;
}
constexpr Word mask_of(int bit) {
    return Word{1} << (static_cast<unsigned>(bit) % word_bits);
}

/// One bit a cell: the lights that are on, or the cells to press. Each row starts on a new word.
class BitGrid {
public:
    BitGrid() = default;
    explicit BitGrid(Size size)
        : size_(size), stride_(words_for(size.width)),
          words_(stride_ * static_cast<std::size_t>(size.height)) {}

    Size size() const { return size_; }
    std::span<const Word> words() const { return words_; }
    std::span<Word> row(int index) { return {&words_[start_of(index)], stride_}; }
    std::span<const Word> row(int index) const { return {&words_[start_of(index)], stride_}; }

    bool operator[](Cell cell) const {
        return (row(cell.row)[word_of(cell.column)] & mask_of(cell.column)) != 0;
    }
    void flip(Cell cell) { row(cell.row)[word_of(cell.column)] ^= mask_of(cell.column); }
    void set(Cell cell) { row(cell.row)[word_of(cell.column)] |= mask_of(cell.column); }

    BitGrid& operator^=(const BitGrid& other) {
        std::transform(words_.begin(), words_.end(), other.words_.begin(), words_.begin(), std::bit_xor{});
        return *this;
    }

    /// Clears the cells that are set in the other.
    void remove(const BitGrid& other) {
        for (std::size_t index = 0; index < words_.size(); ++index) words_[index] &= ~other.words_[index];
    }

    int count() const {
        int total = 0;
        for (const Word word : words_) total += std::popcount(word);
        return total;
    }

    /// The first set cell in reading order.
    std::optional<Cell> first() const {
        const auto found = std::find_if(words_.begin(), words_.end(), [](Word word) { return word != 0; });
        if (found == words_.end()) return std::nullopt;
        return cell_at(static_cast<std::size_t>(found - words_.begin()), *found);
    }

    /// The set cells in reading order.
    std::vector<Cell> cells() const {
        std::vector<Cell> set_cells;
        set_cells.reserve(static_cast<std::size_t>(count()));
        for (std::size_t index = 0; index < words_.size(); ++index) {
            for (Word rest = words_[index]; rest != 0; rest &= rest - 1)
                set_cells.push_back(cell_at(index, rest));
        }
        return set_cells;
    }

    bool operator==(const BitGrid&) const = default;

private:
    std::size_t start_of(int row) const { return static_cast<std::size_t>(row) * stride_; }

    Cell cell_at(std::size_t index, Word bits) const {
        return {static_cast<int>(index / stride_),
                static_cast<int>(index % stride_) * word_bits + std::countr_zero(bits)};
    }

    Size size_;
    std::size_t stride_ = 0;
    std::vector<Word> words_;
};

} // namespace lights_out
