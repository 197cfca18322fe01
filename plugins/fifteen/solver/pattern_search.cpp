#include "exact_search.hpp"
#include "side.hpp"

#include <bit>

namespace fifteen {

namespace {

/// The last five moves, two bits each.
constexpr std::size_t histories = 1 << 10;

constexpr std::size_t with_move(std::size_t history, Direction move) {
    return (history * 4 + static_cast<std::size_t>(move)) % histories;
}

constexpr unsigned bit_for(Direction move) {
    return 1U << static_cast<unsigned>(move);
}

/// A move may not undo the last. And six moves round a square do the same whichever way they go, so the way
/// that starts sideways is left out. A history starts as zeros, which read as "up" and so begin no such run.
constexpr std::array<std::uint8_t, histories> banned_after = [] {
    std::array<std::uint8_t, histories> banned{};
    for (std::size_t history = 0; history < histories; ++history)
        banned[history] = static_cast<std::uint8_t>(bit_for(opposite(directions[history % 4])));
    for (const Direction first : {Direction::left, Direction::right}) {
        for (const Direction second : {Direction::up, Direction::down}) {
            std::size_t history = 0;
            for (const Direction move : {first, second, opposite(first), opposite(second), first})
                history = with_move(history, move);
            banned[history] = static_cast<std::uint8_t>(banned[history] | bit_for(second));
        }
    }
    return banned;
}();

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
            for (std::size_t banned = 0; banned < exits_[gap].size(); ++banned) {
                for (const Direction move : directions) {
                    const Cell source = cell.step(opposite(move));
                    if (!size.contains(source) || (banned & bit_for(move)) != 0) continue;
                    Exits& exits = exits_[gap][banned];
                    exits.list[exits.count++] = {static_cast<std::uint8_t>(size.index_of(source)), move};
                }
            }
        }
    }

    ExactResult run() {
        Estimates estimates{};
        for (std::size_t side = 0; side < Sides; ++side) estimates[side] = sides_[side].first_estimate();
        return deepening_.run(*std::max_element(estimates.begin(), estimates.end()),
                              [&](int bound) { return descend(gap_, 0, 0, estimates, bound); });
    }

private:
    using Estimates = std::array<int, Sides>;

    struct Exit {
        std::uint8_t source;
        Direction move;
    };
    /// The moves from a cell, less those that are banned.
    struct Exits {
        std::array<Exit, 4> list{};
        std::size_t count = 0;
    };

    bool descend(std::size_t gap, std::size_t recent, std::size_t banned, Estimates estimates,
                 int moves_left) {
        if (moves_left == 0 || deepening_.must_stop()) return true;
        const Exits& exits = exits_[gap][banned];

        // Every child's entries are on their way from memory before the first is needed.
        std::array<std::array<Side::Change, Sides>, 4> changes;
        for (std::size_t exit = 0; exit < exits.count; ++exit) {
            const std::size_t source = exits.list[exit].source;
            for (std::size_t side = 0; side < Sides; ++side)
                sides_[side].plan(changes[exit][side], tiles_[source], source, gap);
        }
        // Then they are all weighed with no branch, so that only the choice of children can be mispredicted.
        unsigned promising = 0;
        for (std::size_t exit = 0; exit < exits.count; ++exit) {
            int highest = 0;
            for (std::size_t side = 0; side < Sides; ++side) {
                Side::Change& change = changes[exit][side];
                change.rise = change.table->distance_after_move(change.part->distance, change.entry) -
                              change.part->distance;
                highest = std::max(highest, estimates[side] + change.rise);
            }
            promising |= static_cast<unsigned>(highest < moves_left) << exit;
        }
        for (; promising != 0; promising &= promising - 1) {
            const auto exit = static_cast<std::size_t>(std::countr_zero(promising));
            const Exit taken = exits.list[exit];
            Estimates next;
            for (std::size_t side = 0; side < Sides; ++side) {
                next[side] = estimates[side] + changes[exit][side].rise;
                changes[exit][side].toggle();
            }
            tiles_[gap] = tiles_[taken.source];
            const std::size_t history = with_move(recent, taken.move);
            if (descend(taken.source, history, banned_after[history], next, moves_left - 1)) {
                deepening_.record(taken.move);
                return true;
            }
            tiles_[taken.source] = tiles_[gap];
            for (Side::Change& change : changes[exit]) change.toggle();
        }
        return false;
    }

    std::array<Side, Sides> sides_;
    Deepening deepening_;
    std::size_t gap_;
    std::array<Tile, most_pattern_cells> tiles_{};
    std::array<std::array<Exits, 16>, most_pattern_cells> exits_{};
};

} // namespace

ExactResult search_with_patterns(const Board& board, std::span<const PatternTable> tables,
                                 const ExactLimits& limits) {
    const Side direct{board, tables, false};
    if (board.size().width != board.size().height) return PatternSearch<1>{board, {direct}, limits}.run();
    return PatternSearch<2>{board, {direct, Side{board, tables, true}}, limits}.run();
}

} // namespace fifteen
