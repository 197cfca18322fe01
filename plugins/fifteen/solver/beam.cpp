#include "beam.hpp"

#include "beam_field.hpp"

#include <bit>
#include <climits>
#include <numeric>

namespace fifteen {

namespace {

struct Candidate {
    int score;
    std::uint32_t step; ///< The parent's place in its layer, then two bits for the move.
    std::uint64_t hash;
};

std::uint64_t mixed(std::uint64_t value) {
    value *= 0x9E3779B97F4A7C15U;
    return (value ^ (value >> 32U)) * 0xD6E8FEB86659FD93U;
}

class Beam {
public:
    Beam(const Board& board, const Stage& stage, const BeamWidth& width)
        : field_(board, stage), choose_width_(width), pool_(field_.cells()) {
        layer_.push_back(field_.root(board, pool_.data()));
    }

    BeamResult run() {
        constexpr std::uint64_t nodes_between_checks = 2048;
        constexpr std::size_t most_moves_without_gain = 40;
        std::size_t best_depth = 0;
        int best_score = INT_MAX;
        for (std::uint64_t check_at = 0;
             !layer_.empty() && steps_.size() < best_depth + most_moves_without_gain;) {
            const auto done = std::find_if(layer_.begin(), layer_.end(),
                                           [this](const BeamNode& node) { return field_.is_done(node); });
            if (done != layer_.end())
                return {path_through(steps_, steps_.size(), static_cast<std::size_t>(done - layer_.begin())),
                        true, nodes_};
            const BeamNode& leader = layer_.front();
            const int score = leader.untidiness +
                              field_.stage_cost(leader, field_.spot(leader.gap), field_.spot(leader.gap));
            if (score < best_score) {
                best_score = score;
                best_depth = steps_.size();
            }
            if (nodes_ >= check_at) {
                width_ = choose_width_(field_.manhattan_distance(leader, &pool_[leader.board]), nodes_);
                if (width_ == 0) break;
                if (seen_.size() < 4 * width_) seen_.resize(std::bit_ceil(8 * width_));
                check_at = nodes_ + nodes_between_checks;
            }
            nodes_ += layer_.size();
            list_candidates();
            sort_candidates();
            choose_children();
            make_children();
        }
        return {path_through(steps_, best_depth, 0), false, nodes_};
    }

private:
    void list_candidates() {
        candidates_.clear();
        for (std::uint32_t parent = 0; parent < layer_.size(); ++parent) {
            const BeamNode& node = layer_[parent];
            const Spot to = field_.spot(node.gap);
            for (std::uint32_t move = 0; move < 4; ++move) {
                const std::uint16_t source = field_.source(node.gap, move);
                if (source == BeamField::blocked || (move ^ 1U) == node.last_move) continue;
                const Spot from = field_.spot(source);
                const std::uint32_t tile = pool_[node.board + source];
                int score = node.untidiness + field_.cost(static_cast<Spot>(tile), to) -
                            field_.cost(static_cast<Spot>(tile), from);
                score += field_.places_some() ? field_.stage_cost(node, from, to)
                                              : field_.conflict_change(&pool_[node.board], node.gap, source);
                candidates_.push_back({score, 4 * parent + move,
                                       node.hash ^ mixed((tile << 16U) | from) ^ mixed((tile << 16U) | to)});
            }
        }
    }

    /// A counting sort, on as many of the score's top bits as there are candidates to tell apart.
    void sort_candidates() {
        int lowest = INT_MAX;
        int highest = 0;
        for (const Candidate& candidate : candidates_) {
            lowest = std::min(lowest, candidate.score);
            highest = std::max(highest, candidate.score);
        }
        const auto range = static_cast<std::size_t>(std::max(highest - lowest, 0));
        const auto shift = std::bit_width(range / std::clamp<std::size_t>(candidates_.size(), 64, 4096));
        const auto bucket_of = [&](const Candidate& candidate) {
            return static_cast<std::size_t>(candidate.score - lowest) >> shift;
        };
        starts_.assign((range >> shift) + 1, 0);
        for (const Candidate& candidate : candidates_) ++starts_[bucket_of(candidate)];
        std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), 0U);
        sorted_.resize(candidates_.size());
        for (const Candidate& candidate : candidates_) sorted_[starts_[bucket_of(candidate)]++] = candidate;
    }

    void choose_children() {
        constexpr std::size_t prefetch_ahead = 12;

        // Boards with the gap and the stage's tiles in the same places would soon fill the beam, and none
        // could take a detour.
        const std::size_t most_alike = 1 + width_ / (field_.places_some() ? 300 : 2 + field_.cells() / 3);
        alike_.assign(std::bit_ceil(std::max(field_.cells(), std::min<std::size_t>(4 * width_, 4096))), 0);
        const auto seen_slot = [this](const Candidate& candidate) -> std::uint32_t& {
            return seen_[(candidate.hash >> 32U) & (seen_.size() - 1)];
        };
        next_.clear();
        std::vector<std::uint32_t>& steps = steps_.emplace_back();
        steps.reserve(std::min(width_, sorted_.size()));
        for (std::size_t index = 0; index < sorted_.size() && next_.size() < width_; ++index) {
            const Candidate& later = sorted_[std::min(index + prefetch_ahead, sorted_.size() - 1)];
            __builtin_prefetch(&seen_slot(later));
            __builtin_prefetch(&layer_[later.step / 4]);
            const Candidate& candidate = sorted_[index];
            if (seen_slot(candidate) == static_cast<std::uint32_t>(candidate.hash)) continue;

            BeamNode& parent = layer_[candidate.step / 4];
            BeamNode child{candidate.hash,
                           candidate.score,
                           parent.board,
                           field_.source(parent.gap, candidate.step % 4),
                           static_cast<std::uint8_t>(candidate.step % 4),
                           0,
                           parent.placing};
            if (++alike_[field_.places_some() ? carry_stage_tiles(child, parent) : child.gap] > most_alike)
                continue;
            seen_slot(candidate) = static_cast<std::uint32_t>(candidate.hash);
            ++parent.children;
            next_.push_back(child);
            steps.push_back(candidate.step);
        }
    }

    /// Brings a child's record of the stage's tiles up to date, and returns the slot for boards with those
    /// places.
    std::size_t carry_stage_tiles(BeamNode& child, const BeamNode& parent) const {
        const Spot from = field_.spot(child.gap);
        const Spot to = field_.spot(parent.gap);
        child.untidiness -= field_.stage_cost(parent, from, to);
        std::uint64_t likeness = child.gap;
        for (Spot& at : child.placing) {
            at = at == from ? to : at;
            likeness = likeness * 40'009 + at;
        }
        return (mixed(likeness) >> 32U) & (alike_.size() - 1);
    }

    /// A parent's last child takes over its tiles, so most boards are never copied.
    void make_children() {
        for (const BeamNode& parent : layer_) {
            if (parent.children == 0) spare_boards_.push_back(parent.board);
        }
        for (std::size_t index = 0; index < next_.size(); ++index) {
            BeamNode& child = next_[index];
            BeamNode& parent = layer_[steps_.back()[index] / 4];
            if (--parent.children > 0) {
                if (spare_boards_.empty()) {
                    spare_boards_.push_back(static_cast<std::uint32_t>(pool_.size()));
                    pool_.resize(pool_.size() + field_.cells());
                }
                child.board = spare_boards_.back();
                spare_boards_.pop_back();
                std::copy_n(&pool_[parent.board], field_.cells(), &pool_[child.board]);
            }
            pool_[child.board + parent.gap] = pool_[child.board + child.gap];
        }
        std::swap(layer_, next_);
    }

    BeamField field_;
    const BeamWidth& choose_width_;
    std::size_t width_ = 1;
    std::uint64_t nodes_ = 0;

    std::vector<Spot> pool_;
    std::vector<std::uint32_t> spare_boards_;
    std::vector<BeamNode> layer_;
    std::vector<BeamNode> next_;
    BeamSteps steps_;

    std::vector<Candidate> candidates_;
    std::vector<Candidate> sorted_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> seen_; ///< Forgetful: a newer board takes an older one's slot.
    std::vector<std::uint32_t> alike_;
};

} // namespace

BeamResult beam_search(const Board& board, const Stage& stage, const BeamWidth& width) {
    return Beam{board, stage, width}.run();
}

} // namespace fifteen
