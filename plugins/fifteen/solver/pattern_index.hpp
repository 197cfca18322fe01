#pragma once

#include "../rules.hpp"
#include "word_block.hpp"

#include <bit>
#include <span>

namespace fifteen {

/// A pattern database keeps the cells that its tiles occupy in 16 bits.
inline constexpr int most_pattern_cells = 16;
using CellSet = unsigned;

/// Numbers the ways to put some tiles and the gap on a board as (arrangement, order). The arrangement is the
/// set of occupied cells and the region of the rest that the gap is in. The order is that of the tiles as the
/// board is read. A sideways move leaves the order alone, which makes both building and searching cheap.
class PatternIndex {
public:
    struct Placement {
        CellSet cells = 0;
        unsigned order = 0;
    };

    PatternIndex(Size size, int tiles);

    Size size() const { return size_; }
    std::size_t orders() const { return orders_; }
    std::size_t words_per_arrangement() const { return entries_per_arrangement_ / 64; }
    std::size_t arrangements() const { return arrangements_; }
    std::size_t words() const { return arrangements_ * words_per_arrangement(); }

    /// `cells[n]` is where the pattern's tile n is.
    Placement placement_of(std::span<const int> cells) const;

    std::size_t arrangement_of(CellSet cells, int gap) const {
        const std::uint64_t packed = layouts_.data()[cells];
        return (packed >> 48U) + ((packed >> (3 * gap)) & 7U);
    }

    /// The bit that a table keeps for this placement.
    std::size_t entry_of(Placement placement, int gap) const {
        return arrangement_of(placement.cells, gap) * entries_per_arrangement_ + placement.order;
    }

    /// For each order, the order after the tile at `from` moves to the free cell `to`.
    const std::uint16_t* reordering(CellSet cells, int from, int to) const {
        const std::size_t old_rank = tiles_before(cells, from);
        const std::size_t new_rank = tiles_before(cells ^ (1U << from), to);
        return &reorderings_.data()[reordering_starts_[8 * old_rank + new_rank]];
    }

    const std::uint16_t* unchanged() const { return reorderings_.data(); }

    Placement after_move(Placement placement, int from, int to) const {
        return {placement.cells ^ (1U << from) ^ (1U << to),
                reordering(placement.cells, from, to)[placement.order]};
    }

    /// Calls `visit(from, to)` for each move of a pattern tile that the gap can get to.
    template <typename Visit>
    void for_each_move(CellSet cells, int gap, Visit visit) const {
        const auto is_occupied = [cells](int cell) { return ((cells >> cell) & 1) != 0; };
        for (int to = 0; to < size_.area(); ++to) {
            if (is_occupied(to) || arrangement_of(cells, to) != arrangement_of(cells, gap)) continue;
            for (const Direction way : directions) {
                const Cell from = size_.cell_at(to).step(way);
                if (size_.contains(from) && is_occupied(size_.index_of(from)))
                    visit(size_.index_of(from), to);
            }
        }
    }

    /// For each arrangement, its cells and one cell of the gap's region.
    const std::vector<std::pair<CellSet, int>>& examples() const { return examples_; }

private:
    /// By table, as the processor's own bit count isn't there on every x86-64.
    static std::size_t tiles_before(CellSet cells, int cell) {
        static constexpr std::array<std::uint8_t, 256> bits_in = [] {
            std::array<std::uint8_t, 256> counts{};
            for (unsigned byte = 0; byte < counts.size(); ++byte)
                counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
            return counts;
        }();
        const CellSet earlier = cells & ((1U << cell) - 1);
        return std::size_t{bits_in[earlier % 256]} + bits_in[earlier / 256];
    }

    void add_layout(CellSet cells);
    void build_reorderings();

    Size size_;
    std::size_t tiles_;
    std::size_t orders_;
    std::size_t entries_per_arrangement_;
    std::size_t arrangements_ = 0;
    /// For each set of cells: three bits a cell for its region, then its first arrangement.
    WordBlock layouts_;
    std::vector<std::pair<CellSet, int>> examples_;
    BlockOf<std::uint16_t> reorderings_;
    std::array<std::uint32_t, 64> reordering_starts_{}; ///< By a tile's place in the order before and after.
};

} // namespace fifteen
