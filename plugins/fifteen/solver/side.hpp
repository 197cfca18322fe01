#pragma once

#include "pattern_table.hpp"

namespace fifteen {

inline constexpr std::size_t most_tables = 3;

/// The board as the tables see it. A square board is also looked at in the mirror along its diagonal, which
/// gives a second bound from the same tables.
class Side {
public:
    struct Part {
        PatternIndex::Placement placement;
        int distance = 0;
    };

    using Parts = std::array<Part, most_tables>;

    /// One tile's move, worked out but not yet looked up.
    struct Change {
        const PatternTable* table;
        Part* part;
        CellSet cells;
        int rise;
        std::size_t entry;
        unsigned order;

        /// Makes the move, or takes it back.
        void toggle() {
            std::swap(part->placement.cells, cells);
            std::swap(part->placement.order, order);
            part->distance += std::exchange(rise, -rise);
        }
    };

    Side(const Board& board, std::span<const PatternTable> tables, bool mirrored) {
        const Size size = board.size();
        const auto seen = [&](Cell cell) {
            return size.index_of(mirrored ? Cell{cell.column, cell.row} : cell);
        };
        std::array<int, most_pattern_cells> cell_of_home{};
        for (const Cell cell : size.cells()) {
            cells_[static_cast<std::size_t>(size.index_of(cell))] = seen(cell);
            cell_of_home[static_cast<std::size_t>(seen(home_of(board.tiles[cell], size)))] = seen(cell);
        }
        for (std::size_t number = 0; number < tables.size(); ++number) {
            std::vector<int> cells;
            for (const Tile tile : tables[number].tiles()) {
                cells.push_back(cell_of_home[tile - 1U]);
                const auto real_tile = static_cast<std::size_t>(seen(home_of(tile, size))) + 1;
                owners_[real_tile] = {&tables[number], number};
            }
            parts_[number].placement = tables[number].index().placement_of(cells);
            parts_[number].distance = tables[number].distance_of(parts_[number].placement, seen(board.gap));
            estimate_ += parts_[number].distance;
        }
    }

    int first_estimate() const { return estimate_; }
    Parts& parts() { return parts_; }

    void plan(Change& change, std::size_t tile, std::size_t from, std::size_t to) {
        const Owner owner = owners_[tile];
        Part& part = parts_[owner.number];
        const PatternIndex::Placement placement =
            owner.table->index().after_move(part.placement, cells_[from], cells_[to]);
        const std::size_t entry = owner.table->index().entry_of(placement, cells_[from]);
        owner.table->prefetch(entry);
        change = {owner.table, &part, placement.cells, 0, entry, placement.order};
    }

private:
    struct Owner {
        const PatternTable* table = nullptr;
        std::size_t number = 0;
    };

    std::array<int, most_pattern_cells> cells_{};
    std::array<Owner, most_pattern_cells> owners_{};
    Parts parts_{};
    int estimate_ = 0;
};

} // namespace fifteen
