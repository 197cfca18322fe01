#pragma once

#include "pattern_table.hpp"

namespace fifteen {

inline constexpr std::size_t most_tables = 3;

/// A board of up to 16 cells, at four bits a cell.
struct PackedTiles {
    std::uint64_t bits = 0;

    static PackedTiles of(const Board& board) {
        PackedTiles tiles;
        for (int cell = 0; cell < board.size().area(); ++cell)
            tiles.bits |= std::uint64_t{board.tiles[cell]} << (4 * cell);
        return tiles;
    }

    std::uint64_t at(std::size_t cell) const { return (bits >> (4 * cell)) & 15U; }
    PackedTiles after_slide(std::size_t from, std::size_t gap) const {
        return {bits ^ (at(from) << (4 * from)) ^ (at(from) << (4 * gap))};
    }
};

/// How the tables see a board. A square board is also looked at in the mirror along its diagonal, which
/// gives a second bound from the same tables.
class Side {
public:
    /// Where one table's tiles are, and what it says of them.
    struct Part {
        std::uint16_t cells;
        std::uint16_t order;
        std::int16_t distance;
    };

    struct View {
        std::array<Part, most_tables> parts;
        std::int16_t estimate;
    };

    /// One tile's move. It is planned, weighed and then made, so that a search can do other work while the
    /// entry comes from memory.
    struct Change {
        std::size_t entry;
        Part part;
        std::uint8_t table;
        std::int8_t rise;

        /// `after` starts as a copy of `before`.
        void make(const View& before, View& after) const {
            after.parts[table] = {part.cells, part.order, static_cast<std::int16_t>(part.distance + rise)};
            after.estimate = static_cast<std::int16_t>(before.estimate + rise);
        }
    };

    /// Where the tables take a cell to be.
    static Cell as_seen(Cell cell, const Goal& goal, bool mirrored) {
        const Cell faced = goal.facing(cell);
        return mirrored ? Cell{faced.column, faced.row} : faced;
    }

    /// The tables must be for the gap's home as they see it, and cover every other cell once.
    Side(const Board& board, std::span<const PatternTable> tables, bool mirrored) : tables_(tables) {
        const Size size = board.size();
        const auto seen = [&](Cell cell) { return size.index_of(as_seen(cell, *board.goal, mirrored)); };
        std::array<Cell, most_pattern_cells> cell_of_home{};
        for (const Cell cell : size.cells()) {
            cells_[static_cast<std::size_t>(size.index_of(cell))] = seen(cell);
            cell_of_home[static_cast<std::size_t>(seen(board.home_of(board.tiles[cell])))] = cell;
        }
        for (std::size_t number = 0; number < tables.size(); ++number) {
            std::vector<int> cells;
            for (const Tile tile : tables[number].tiles()) {
                const Cell cell = cell_of_home[tile - 1U];
                cells.push_back(seen(cell));
                table_of_[board.tiles[cell]] = static_cast<std::uint8_t>(number);
            }
            const PatternIndex::Placement placement = tables[number].index().placement_of(cells);
            const int distance = tables[number].distance_of(placement, seen(board.gap));
            start_.parts[number] = part_of(placement, distance);
            start_.estimate = static_cast<std::int16_t>(start_.estimate + distance);
        }
    }

    const View& start() const { return start_; }

    void plan(Change& change, const View& view, std::size_t tile, std::size_t from, std::size_t to) const {
        const std::uint8_t number = table_of_[tile];
        const PatternTable& table = tables_[number];
        const Part& part = view.parts[number];
        const PatternIndex::Placement placement =
            table.index().after_move({part.cells, part.order}, cells_[from], cells_[to]);
        const std::size_t entry = table.index().entry_of(placement, cells_[from]);
        table.prefetch(entry);
        change = {entry, part_of(placement, part.distance), number, 0};
    }

    /// Looks the entry up, and returns what the move adds to the estimate.
    int weigh(Change& change) const {
        const int rise = tables_[change.table].distance_after_move(change.part.distance, change.entry) -
                         change.part.distance;
        change.rise = static_cast<std::int8_t>(rise);
        return rise;
    }

private:
    static Part part_of(PatternIndex::Placement placement, int distance) {
        return {static_cast<std::uint16_t>(placement.cells), static_cast<std::uint16_t>(placement.order),
                static_cast<std::int16_t>(distance)};
    }

    std::span<const PatternTable> tables_;
    std::array<int, most_pattern_cells> cells_{};
    std::array<std::uint8_t, most_pattern_cells> table_of_{};
    View start_{};
};

} // namespace fifteen
