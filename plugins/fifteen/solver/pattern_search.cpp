#include "exact_search.hpp"

namespace fifteen {

namespace {

constexpr std::size_t most_tables = 4;

/// The board as the tables see it. A square board is also looked at in the mirror along its diagonal, which
/// gives a second bound from the same tables.
class Side {
public:
    struct Part {
        PatternIndex::Placement placement;
        int distance = 0;
    };

    /// One tile's move, worked out but not yet looked up.
    struct Change {
        const PatternTable* table;
        Part* part;
        PatternIndex::Placement placement;
        std::size_t entry;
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

    Change plan(std::size_t tile, std::size_t from, std::size_t to) {
        const Owner owner = owners_[tile];
        Part& part = parts_[owner.number];
        const PatternIndex::Placement placement =
            owner.table->index().after_move(part.placement, cells_[from], cells_[to]);
        const std::size_t entry = owner.table->index().entry_of(placement, cells_[from]);
        owner.table->prefetch(entry);
        return {owner.table, &part, placement, entry};
    }

private:
    struct Owner {
        const PatternTable* table = nullptr;
        std::size_t number = 0;
    };

    std::array<int, most_pattern_cells> cells_{};
    std::array<Owner, most_pattern_cells> owners_{};
    std::array<Part, most_tables> parts_{};
    int estimate_ = 0;
};

template <std::size_t Sides>
class PatternSearch {
public:
    PatternSearch(const Board& board, std::array<Side, Sides> sides, const ExactLimits& limits)
        : sides_(sides), deepening_(limits),
          gap_(static_cast<std::size_t>(board.size().index_of(board.gap))) {
        const Size size = board.size();
        for (const Cell cell : size.cells()) {
            const auto gap = static_cast<std::size_t>(size.index_of(cell));
            tiles_[gap] = board.tiles[cell];
            for (std::size_t last = 0; last < exits_[gap].size(); ++last) {
                for (const Direction move : directions) {
                    const Cell source = cell.step(opposite(move));
                    if (!size.contains(source) || last == static_cast<std::size_t>(opposite(move))) continue;
                    Exits& exits = exits_[gap][last];
                    exits.list[exits.count++] = {static_cast<std::uint8_t>(size.index_of(source)), move};
                }
            }
        }
    }

    ExactResult run() {
        Estimates estimates{};
        for (std::size_t side = 0; side < Sides; ++side) estimates[side] = sides_[side].first_estimate();
        return deepening_.run(*std::max_element(estimates.begin(), estimates.end()),
                              [&](int bound) { return descend(gap_, no_last_move, estimates, bound); });
    }

private:
    static constexpr std::size_t no_last_move = 4;
    using Estimates = std::array<int, Sides>;

    struct Exit {
        std::uint8_t source;
        Direction move;
    };
    /// The moves from a cell, less the one that undoes the last.
    struct Exits {
        std::array<Exit, 4> list{};
        std::size_t count = 0;
    };

    bool descend(std::size_t gap, std::size_t last_move, Estimates estimates, int moves_left) {
        if (moves_left == 0 || deepening_.must_stop()) return true;
        const Exits& exits = exits_[gap][last_move];

        // Every child's entries are on their way from memory before the first is needed.
        std::array<std::array<Side::Change, Sides>, 4> changes;
        for (std::size_t exit = 0; exit < exits.count; ++exit) {
            const std::size_t source = exits.list[exit].source;
            for (std::size_t side = 0; side < Sides; ++side)
                changes[exit][side] = sides_[side].plan(tiles_[source], source, gap);
        }
        for (std::size_t exit = 0; exit < exits.count; ++exit) {
            std::array<Side::Part, Sides> parts;
            Estimates next;
            int highest = 0;
            for (std::size_t side = 0; side < Sides; ++side) {
                const Side::Change& change = changes[exit][side];
                parts[side] = {change.placement,
                               change.table->distance_after_move(change.part->distance, change.entry)};
                next[side] = estimates[side] + parts[side].distance - change.part->distance;
                highest = std::max(highest, next[side]);
            }
            if (highest >= moves_left) continue;

            const Exit taken = exits.list[exit];
            const auto swap_in_or_out = [&] {
                for (std::size_t side = 0; side < Sides; ++side)
                    std::swap(*changes[exit][side].part, parts[side]);
                std::swap(tiles_[gap], tiles_[taken.source]);
            };
            swap_in_or_out();
            if (descend(taken.source, static_cast<std::size_t>(taken.move), next, moves_left - 1)) {
                deepening_.record(taken.move);
                return true;
            }
            swap_in_or_out();
        }
        return false;
    }

    std::array<Side, Sides> sides_;
    Deepening deepening_;
    std::size_t gap_;
    std::array<Tile, most_pattern_cells> tiles_{};
    std::array<std::array<Exits, no_last_move + 1>, most_pattern_cells> exits_{};
};

} // namespace

ExactResult search_with_patterns(const Board& board, std::span<const PatternTable> tables,
                                 const ExactLimits& limits) {
    const Side direct{board, tables, false};
    if (board.size().width != board.size().height) return PatternSearch<1>{board, {direct}, limits}.run();
    return PatternSearch<2>{board, {direct, Side{board, tables, true}}, limits}.run();
}

} // namespace fifteen
