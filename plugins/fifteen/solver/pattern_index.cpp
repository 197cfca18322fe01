#include "pattern_index.hpp"

#include <bit>
#include <numeric>

namespace fifteen {

namespace {

std::size_t factorial(std::size_t count) {
    return count < 2 ? 1 : count * factorial(count - 1);
}

/// A permutation's place in dictionary order.
std::uint16_t rank_of(std::span<const int> order) {
    std::size_t rank = 0;
    for (std::size_t index = 0; index < order.size(); ++index) {
        const auto smaller_later = std::count_if(order.begin() + static_cast<std::ptrdiff_t>(index),
                                                 order.end(), [&](int tile) { return tile < order[index]; });
        rank = rank * (order.size() - index) + static_cast<std::size_t>(smaller_later);
    }
    return static_cast<std::uint16_t>(rank);
}

/// The cells of `free` that are joined to `seed`.
unsigned region_of(unsigned seed, unsigned free, Size size) {
    unsigned first_column = 0;
    for (int row = 0; row < size.height; ++row) first_column |= 1U << (row * size.width);
    for (unsigned region = seed;;) {
        const unsigned sideways = ((region << 1U) & ~first_column) | ((region & ~first_column) >> 1U);
        const unsigned grown = (region | sideways | (region << size.width) | (region >> size.width)) & free;
        if (grown == region) return region;
        region = grown;
    }
}

} // namespace

PatternIndex::PatternIndex(Size size, int tiles)
    : size_(size), tiles_(static_cast<std::size_t>(tiles)), orders_(factorial(tiles_)),
      entries_per_arrangement_((orders_ + 63) / 64 * 64), layouts_(std::size_t{1} << size.area()),
      reorderings_(tiles_ * tiles_ * orders_) {
    for (std::size_t cells = 0; cells < std::size_t{1} << size.area(); ++cells) {
        if (std::popcount(cells) == tiles) add_layout(static_cast<CellSet>(cells));
    }
    build_reorderings();
}

void PatternIndex::add_layout(CellSet cells) {
    std::uint64_t& layout = layouts_.data()[cells];
    layout = std::uint64_t{arrangements_} << 48U;
    unsigned free = ~cells & ((1U << size_.area()) - 1);
    for (std::uint64_t number = 0; free != 0; ++number, ++arrangements_) {
        const int seed = std::countr_zero(free);
        examples_.emplace_back(cells, seed);
        for (unsigned region = region_of(1U << seed, free, size_); region != 0; region &= region - 1) {
            layout |= number << (3 * std::countr_zero(region));
            free &= ~(1U << std::countr_zero(region));
        }
    }
}

void PatternIndex::build_reorderings() {

    const auto table = [this](std::size_t from, std::size_t to) {
        return &reorderings_.data()[(from * tiles_ + to) * orders_];
    };
    for (std::size_t from = 0; from < tiles_; ++from) {
        for (std::size_t to = 0; to < tiles_; ++to)
            reordering_starts_[8 * from + to] =
                from == to ? 0 : static_cast<std::uint32_t>(table(from, to) - table(0, 0));
    }
    std::vector<int> order(tiles_);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t rank = 0; rank < orders_; ++rank, std::next_permutation(order.begin(), order.end())) {
        table(0, 0)[rank] = static_cast<std::uint16_t>(rank);
        for (std::size_t left = 0; left + 1 < tiles_; ++left) {
            std::swap(order[left], order[left + 1]);
            table(left, left + 1)[rank] = table(left + 1, left)[rank] = rank_of(order);
            std::swap(order[left], order[left + 1]);
        }
    }
    // A longer hop is a shorter one and then a swap of neighbours. A move passes fewer tiles than a row has.
    for (std::size_t hop = 2; hop < std::min(tiles_, static_cast<std::size_t>(size_.width)); ++hop) {
        for (std::size_t low = 0, high = hop; high < tiles_; ++low, ++high) {
            for (std::size_t rank = 0; rank < orders_; ++rank) {
                table(low, high)[rank] = table(high - 1, high)[table(low, high - 1)[rank]];
                table(high, low)[rank] = table(low + 1, low)[table(high, low + 1)[rank]];
            }
        }
    }
}

PatternIndex::Placement PatternIndex::placement_of(std::span<const int> cells) const {
    std::vector<int> order(tiles_);
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int a, int b) {
        return cells[static_cast<std::size_t>(a)] < cells[static_cast<std::size_t>(b)];
    });
    unsigned occupied = 0;
    for (const int cell : cells) occupied |= 1U << cell;
    return {occupied, rank_of(order)};
}

} // namespace fifteen
