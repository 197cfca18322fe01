// A beam search. Each tile is scored by a power of how far it is from home, across and down, the short way
// round. A row's move changes only the first, and a column's only the second.

#include "solver.hpp"

#include <bit>
#include <climits>
#include <span>

namespace loopover {

namespace {

/// How far a tile is to the right of its home and below it, round the edges.
using Offset = std::array<std::uint8_t, 2>;

struct Candidate {
    int score;
    std::uint32_t parent;
    std::uint32_t move;
};

class Beam {
public:
    Beam(const Board& board, std::size_t width, double power, const Job& job)
        : size_(board.size()), area_(static_cast<std::size_t>(size_.area())), width_(width), job_(job),
          moves_(legal_moves(board)), seen_(std::bit_ceil(64 * width + 4096)) {
        constexpr double steps_per_unit = 4;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const int length = axis == 0 ? size_.width : size_.height;
            const auto cost = [&](int offset) {
                return static_cast<int>(steps_per_unit *
                                        std::pow(std::min(offset % length, length - offset % length), power));
            };
            for (int offset = 0; offset < length; ++offset)
                tables_[axis].push_back({cost(offset), cost(offset + 1) - cost(offset),
                                         cost(offset + length - 1) - cost(offset)});
        }
        Rng rng;
        for (std::size_t cell = 0; cell < area_; ++cell) {
            const Cell here = size_.cell_at(static_cast<int>(cell));
            const Cell home = home_of(board[here], size_);
            const Cell away = size_.wrap({here.row - home.row, here.column - home.column});
            tiles_.push_back({static_cast<std::uint8_t>(away.column), static_cast<std::uint8_t>(away.row)});
            cell_keys_.push_back(rng.next());
        }
        Entry first{};
        for (std::size_t cell = 0; cell < area_; ++cell) {
            first.score += tables_[0][tiles_[cell][0]].cost + tables_[1][tiles_[cell][1]].cost;
            first.key ^= key_of(cell, tiles_[cell]);
        }
        entries_.push_back(first);
    }

    std::uint64_t nodes() const { return nodes_; }

    /// The moves to the best board that it meets.
    Moves run(std::size_t longest) {
        constexpr std::size_t levels_before_giving_up = 20;
        Best best{INT_MAX, 0, 0};
        while (history_.size() < longest && history_.size() <= best.level + levels_before_giving_up &&
               !entries_.empty()) {
            for (std::size_t index = 0; index < entries_.size(); ++index) {
                if (entries_[index].score < best.score)
                    best = {entries_[index].score, history_.size(), index};
            }
            if (best.score == 0) break;
            gather();
            advance();
        }
        return path_to(best);
    }

private:
    struct Costs {
        int cost;
        int forwards; ///< The change if the tile moves right or down.
        int backwards;
    };
    struct Entry {
        int score = 0;
        std::uint64_t key = 0;
    };
    struct Step {
        std::uint32_t parent;
        std::uint32_t move;
    };
    struct Best {
        int score;
        std::size_t level;
        std::size_t index;
    };

    std::uint64_t key_of(std::size_t cell, Offset offset) const {
        const std::uint64_t mixed =
            cell_keys_[cell] * (std::uint64_t{offset[0]} * 64 + std::uint64_t{offset[1]} * 2 + 1);
        return (mixed ^ (mixed >> 29U)) * 0x9E3779B97F4A7C15U;
    }

    /// Scores every move of every board. `legal_moves` lists them as up, down, left and then right.
    void gather() {
        const auto width = static_cast<std::size_t>(size_.width);
        const auto height = static_cast<std::size_t>(size_.height);
        const std::size_t kept = 3 * width_;
        std::vector<int> scores(moves_.size());
        int cutoff = INT_MAX;
        candidates_.clear();
        for (std::uint32_t parent = 0; parent < entries_.size(); ++parent) {
            if (++nodes_ % 1024 == 0) job_.throw_if_stopped();
            std::fill(scores.begin(), scores.end(), entries_[parent].score);
            const Offset* tile = &tiles_[parent * area_];
            for (std::size_t row = 0; row < height; ++row) {
                int leftwards = 0;
                int rightwards = 0;
                for (std::size_t column = 0; column < width; ++column, ++tile) {
                    leftwards += tables_[0][(*tile)[0]].backwards;
                    rightwards += tables_[0][(*tile)[0]].forwards;
                    scores[column] += tables_[1][(*tile)[1]].backwards;
                    scores[width + column] += tables_[1][(*tile)[1]].forwards;
                }
                scores[2 * width + row] += leftwards;
                scores[2 * width + height + row] += rightwards;
            }
            for (std::uint32_t move = 0; move < scores.size(); ++move) {
                if (scores[move] < cutoff) candidates_.push_back({scores[move], parent, move});
            }
            if (candidates_.size() < 2 * kept) continue;
            std::nth_element(candidates_.begin(), candidates_.begin() + static_cast<std::ptrdiff_t>(kept),
                             candidates_.end(), scores_less);
            cutoff = candidates_[kept].score;
            candidates_.resize(kept);
        }
        std::sort(candidates_.begin(), candidates_.end(), scores_less);
    }

    static constexpr auto scores_less = [](const Candidate& a, const Candidate& b) {
        return a.score < b.score;
    };

    /// Plays the move, and returns the change to the board's key.
    std::uint64_t shift_tiles(std::span<Offset> tiles, Move move) const {
        const std::size_t axis = is_vertical(move.way) ? 1 : 0;
        const auto length = static_cast<std::size_t>(line_length(size_, move.way));
        const std::size_t stride = axis == 1 ? static_cast<std::size_t>(size_.width) : 1;
        const std::size_t first = static_cast<std::size_t>(move.line) * (axis == 1 ? 1 : length);
        const bool forwards = move.way == Direction::down || move.way == Direction::right;
        const auto cell_at = [&](std::size_t step) {
            return first + stride * (forwards ? step : length - 1 - step);
        };
        std::uint64_t change = 0;
        Offset carried = tiles[cell_at(length - 1)];
        for (std::size_t step = 0; step < length; ++step) {
            const std::size_t cell = cell_at(step);
            const std::size_t moved = carried[axis] + (forwards ? 1 : length - 1);
            carried[axis] = static_cast<std::uint8_t>(moved >= length ? moved - length : moved);
            change ^= key_of(cell, tiles[cell]) ^ key_of(cell, carried);
            std::swap(carried, tiles[cell]);
        }
        return change;
    }

    /// Keeps the best candidates that haven't been seen lately.
    void advance() {
        std::vector<Entry> entries;
        std::vector<Step>& steps = history_.emplace_back();
        next_tiles_.resize(width_ * area_);
        for (const Candidate candidate : candidates_) {
            const std::span<Offset> tiles{&next_tiles_[entries.size() * area_], area_};
            std::copy_n(&tiles_[candidate.parent * area_], area_, tiles.begin());
            const std::uint64_t key =
                entries_[candidate.parent].key ^ shift_tiles(tiles, moves_[candidate.move]);
            if (std::exchange(seen_[(key >> 32U) & (seen_.size() - 1)], key) == key) continue;
            entries.push_back({candidate.score, key});
            steps.push_back({candidate.parent, candidate.move});
            if (entries.size() == width_) break;
        }
        entries_ = std::move(entries);
        std::swap(tiles_, next_tiles_);
    }

    Moves path_to(Best best) const {
        Moves path(best.level);
        for (std::size_t level = best.level, index = best.index; level-- > 0;
             index = history_[level][index].parent)
            path[level] = moves_[history_[level][index].move];
        return path;
    }

    Size size_;
    std::size_t area_;
    std::size_t width_;
    const Job& job_;
    Moves moves_;
    std::vector<std::uint64_t> seen_;
    std::array<std::vector<Costs>, 2> tables_; ///< By axis and offset.
    std::vector<std::uint64_t> cell_keys_;
    std::vector<Entry> entries_;
    std::vector<Offset> tiles_;
    std::vector<Offset> next_tiles_;
    std::vector<Candidate> candidates_;
    std::vector<std::vector<Step>> history_;
    std::uint64_t nodes_ = 0;
};

} // namespace

BeamResult beam_search(const Board& board, std::size_t width, std::size_t longest, const Job& job) {
    // Where it stalls under one power, it often goes on under another.
    constexpr std::array powers{2.2, 1.5, 3.0, 1.0, 2.0, 1.0};
    BeamResult whole{{}, board, 0};
    for (const double power : powers) {
        if (is_solved(whole.board) || whole.moves.size() + 1 >= longest) break;
        Beam beam{whole.board, width, power, job};
        for (const Move move : beam.run(longest - whole.moves.size()))
            shift(whole.board, whole.moves.emplace_back(move));
        whole.nodes += beam.nodes();
    }
    return whole;
}

} // namespace loopover
