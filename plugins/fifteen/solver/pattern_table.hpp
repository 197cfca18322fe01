#pragma once

#include "pattern_index.hpp"
#include "word_block.hpp"

#include <functional>

namespace fifteen {

/// The fewest moves of some tiles that bring them home, when moves of the other tiles are free. Tables for
/// different tiles therefore add up to a lower bound.
///
/// A move changes that number by exactly one, so the table keeps only its second-lowest bit, which tells up
/// from down.
class PatternTable {
public:
    using Placement = PatternIndex::Placement;
    /// Called often with the fraction done. It may throw to abandon the build.
    using Progress = std::function<void(double)>;

    /// Builds it. The index must be for that many tiles. Tile n belongs in cell n - 1.
    PatternTable(PatternIndex index, std::vector<Tile> tiles, int gap_home, const Progress& progress);
    /// Takes the bits of one that was built before.
    PatternTable(PatternIndex index, std::vector<Tile> tiles, int gap_home, WordBlock bits)
        : tiles_(std::move(tiles)), gap_home_(gap_home), index_(std::move(index)), bits_(std::move(bits)) {}

    const WordBlock& bits() const { return bits_; }

    const PatternIndex& index() const { return index_; }
    const std::vector<Tile>& tiles() const { return tiles_; }

    /// The full number, found by walking down to the goal. The board must be solvable.
    int distance_of(Placement placement, int gap) const;

    /// The number at `entry`, which is one move from an entry whose number is `distance`.
    int distance_after_move(int distance, std::size_t entry) const {
        // One more, unless that has the wrong bit. A branch here would be a coin toss.
        return distance + 1 - (((distance + 1) ^ (2 * static_cast<int>(bit_at(entry)))) & 2);
    }

    void prefetch(std::size_t entry) const { __builtin_prefetch(&bits_.data()[entry / 64]); }

private:
    bool bit_at(std::size_t entry) const { return ((bits_.data()[entry / 64] >> (entry % 64)) & 1U) != 0; }
    Placement goal() const;
    bool is_odd_distance(CellSet cells) const;
    void build(const Progress& progress);

    std::vector<Tile> tiles_;
    int gap_home_;
    PatternIndex index_;
    WordBlock bits_;
};

} // namespace fifteen
