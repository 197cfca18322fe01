#pragma once

#include "beam.hpp"

#include <cmath>

namespace fifteen {

/// A cell as row * 2 * width + column, so that the difference of two says how far apart they are both ways. A
/// tile is stored as its home's.
using Spot = std::uint16_t;

struct BeamNode {
    std::uint64_t hash;
    int untidiness;      ///< Of all the tiles.
    std::uint32_t board; ///< Where its tiles are in the pool.
    std::uint16_t gap;
    std::uint8_t last_move;
    std::uint8_t children;
    std::array<Spot, most_stage_tiles> placing; ///< Where the stage's tiles are.
};

/// The geometry and the scoring, which don't change during a search.
class BeamField {
public:
    static constexpr std::uint16_t blocked = UINT16_MAX;

    BeamField(const Board& board, const Stage& stage)
        : corner_(stage.corner), size_{board.size().width - corner_.column,
                                       board.size().height - corner_.row},
          middle_(spot_of({size_.height - 1, size_.width - 1})) {
        // Only a gentle pull: the more the other tiles are tidied on the way, the shorter the whole solution.
        constexpr double tile_pull = 0.3;
        constexpr double gap_pull = 0.12;
        const int span = size_.width + size_.height;
        tile_weight_ = static_cast<int>(tile_pull * span) * stage.urgency;
        gap_weight_ = static_cast<int>(gap_pull * span) * stage.urgency;
        for (const Cell home : stage.homes) homes_.push_back(spot_of(local(home)));
        for (const Cell cell : size_.cells()) {
            spots_.push_back(spot_of(cell));

            for (const Direction move : directions) {
                const Cell source = cell.step(opposite(move));
                const auto is_source = [&](Cell fixed) { return local(fixed) == source; };
                const bool free =
                    size_.contains(source) && std::none_of(stage.fixed.begin(), stage.fixed.end(), is_source);
                sources_.push_back(free ? static_cast<std::uint16_t>(size_.index_of(source)) : blocked);
            }
        }
        for (const Cell spot : Size{2 * size_.width, size_.height}.cells()) {
            row_of_.push_back(static_cast<std::uint16_t>(spot.row));
            column_of_.push_back(static_cast<std::uint16_t>(spot.column));
        }
        // Far tiles weigh more than in proportion, as the last stragglers are the dearest to fetch.
        for (const Cell offset : Size{2 * size_.width, 2 * size_.height - 1}.cells()) {
            const Cell apart{offset.row - size_.height + 1, offset.column - size_.width + 1};
            const int squared = apart.row * apart.row + apart.column * apart.column;
            costs_.push_back(homes_.empty() ? static_cast<int>(std::lround(
                                                  one_step_cost * std::pow(squared, stage.power / 2)))
                                            : squared);
            steps_.push_back(distance({}, apart));
        }
    }

    std::size_t cells() const { return spots_.size(); }
    Spot spot(std::size_t cell) const { return spots_[cell]; }
    std::uint16_t source(std::size_t gap, std::size_t move) const { return sources_[4 * gap + move]; }
    int cost(Spot tile, Spot at) const { return costs_[offset(tile, at)]; }

    bool places_some() const { return !homes_.empty(); }

    BeamNode root(const Board& board, Spot* tiles) const {
        BeamNode node{0, 0, 0, static_cast<std::uint16_t>(size_.index_of(local(board.gap))), 4, 0, {}};
        for (const Cell cell : size_.cells()) {
            const Tile tile = board.tiles[{cell.row + corner_.row, cell.column + corner_.column}];
            const Spot home = tiles[size_.index_of(cell)] = spot_of(local(board.home_of(tile)));
            if (tile != 0) node.untidiness += cost(home, spot_of(cell));
            const auto wanted = std::find(homes_.begin(), homes_.end(), home);
            if (wanted != homes_.end())
                node.placing[static_cast<std::size_t>(wanted - homes_.begin())] = spot_of(cell);
        }
        int from_both_ends = 0;
        for (std::size_t cell = 0; cell < cells() && !places_some(); ++cell) {
            if (cell == node.gap) continue;
            for (const bool in_row : {true, false})
                from_both_ends += conflicts(tiles, node.gap, tiles[cell], cell, in_row);
        }
        node.untidiness += conflict_cost * from_both_ends / 2;
        return node;
    }

    /// What the tile in cell `from` adds in conflicts by sliding into the gap. It can only leave or join a
    /// line that it crosses.
    int conflict_change(const Spot* tiles, std::size_t gap, std::size_t from) const {
        const bool in_row = row_of_[spots_[from]] != row_of_[spots_[gap]];
        return conflict_cost * (conflicts(tiles, gap, tiles[from], gap, in_row) -
                                conflicts(tiles, gap, tiles[from], from, in_row));
    }

    /// What the stage's own tiles add to a score, after the tile at `from` slides into the gap at `to`. It is
    /// zero once they are all home.
    int stage_cost(const BeamNode& node, Spot from, Spot to) const {
        int to_go = 0;
        int to_fetch = 0;
        for (std::size_t index = 0; index < homes_.size(); ++index) {
            const Spot at = node.placing[index] == from ? to : node.placing[index];
            to_go += steps_[offset(homes_[index], at)];
            to_fetch += at == homes_[index] ? 0 : steps_[offset(from, at)];
        }
        return tile_weight_ * to_go + gap_weight_ * to_fetch;
    }

    int manhattan_distance(const BeamNode& node, const Spot* tiles) const {
        int total = 0;
        for (std::size_t cell = 0; cell < cells(); ++cell)
            total += cell == node.gap ? 0 : steps_[offset(tiles[cell], spot(cell))];
        return total;
    }

    bool is_done(const BeamNode& node) const {
        return places_some() ? std::equal(homes_.begin(), homes_.end(), node.placing.begin())
                             : node.untidiness == 0;
    }

private:
    static constexpr int one_step_cost = 16;
    /// Distances alone miss that two tiles in their home line must pass each other, and the search stalls on
    /// such pairs.
    static constexpr int conflict_cost = 5 * one_step_cost;

    /// With `tile` in `cell`: the others that share that row or column with it, are at home in it too, and
    /// are on its wrong side.
    int conflicts(const Spot* tiles, std::size_t gap, Spot tile, std::size_t cell, bool in_row) const {
        const std::vector<std::uint16_t>& line_of = in_row ? row_of_ : column_of_;
        const std::uint16_t line = line_of[spots_[cell]];
        if (line_of[tile] != line) return 0;
        const auto width = static_cast<std::size_t>(size_.width);
        const std::size_t first = in_row ? line * width : line;
        const std::size_t end = in_row ? first + width : cells();
        int count = 0;
        for (std::size_t other = first; other < end; other += in_row ? 1 : width) {
            // No branches, as none could be predicted.
            count += static_cast<int>(other != gap) & static_cast<int>(line_of[tiles[other]] == line) &
                     static_cast<int>((other < cell) != (tiles[other] < tile));
        }
        return count;
    }

    Cell local(Cell cell) const { return {cell.row - corner_.row, cell.column - corner_.column}; }
    Spot spot_of(Cell cell) const { return static_cast<Spot>(cell.row * 2 * size_.width + cell.column); }
    std::size_t offset(Spot a, Spot b) const { return middle_ + a - b; }

    Cell corner_;
    Size size_;
    std::size_t middle_;
    int tile_weight_ = 0;
    int gap_weight_ = 0;
    std::vector<Spot> homes_;
    std::vector<Spot> spots_;
    std::vector<std::uint16_t> row_of_; ///< By spot.
    std::vector<std::uint16_t> column_of_;
    std::vector<std::uint16_t> sources_;
    std::vector<int> costs_;
    std::vector<int> steps_;
};

} // namespace fifteen
