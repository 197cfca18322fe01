// A beam search: each level keeps the boards with the lowest scores, as many as its width.

#include "scoring.hpp"
#include "solver.hpp"

#include <bit>
#include <climits>

namespace loopover {

namespace {

class Beam {
public:
    Beam(const Board& board, std::size_t width, double power, const Job& job)
        : scorer_(board.size(), power), width_(width), job_(job), seen_(std::bit_ceil(64 * width + 4096)),
          layer_(scorer_.layer_of(board)) {}

    std::uint64_t nodes() const { return nodes_; }

    /// The moves to the best board that it meets.
    Moves run(std::size_t longest) {
        constexpr std::size_t levels_before_giving_up = 20;
        Best best{INT_MAX, 0, 0};
        while (history_.size() < longest && history_.size() <= best.level + levels_before_giving_up &&
               !layer_.ratings.empty()) {
            for (std::size_t index = 0; index < layer_.ratings.size(); ++index) {
                if (layer_.ratings[index].score < best.score)
                    best = {layer_.ratings[index].score, history_.size(), index};
            }
            if (best.score == 0) break;
            advance(best_steps());
        }
        return path_to(best);
    }

private:
    struct Best {
        int score;
        std::size_t level;
        std::size_t index;
    };

    /// Calls `visit(step, score)` for every move of every board.
    void for_each_step(auto visit) const {
        const std::size_t moves = scorer_.moves().size();
        for (std::uint32_t parent = 0; parent < layer_.ratings.size(); ++parent) {
            if (parent % 4096 == 0) job_.throw_if_stopped();
            const int score = layer_.ratings[parent].score;
            const int* changes = &layer_.changes[parent * moves];
            for (std::uint32_t move = 0; move < moves; ++move)
                visit(Step{parent, move}, score + changes[move]);
        }
    }

    /// Best first. Scores are whole numbers that lie close together, so it sorts by counting them.
    std::vector<Step> best_steps() const {
        int lowest = INT_MAX;
        int highest = INT_MIN;
        for_each_step([&](Step, int score) {
            lowest = std::min(lowest, score);
            highest = std::max(highest, score);
        });
        const auto rank_of = [lowest](int score) { return static_cast<std::size_t>(score - lowest); };
        std::vector<std::size_t> counts(rank_of(highest) + 1);
        for_each_step([&](Step, int score) { ++counts[rank_of(score)]; });

        // Many lead to the same board, so it takes more than there is room for.
        const std::size_t wanted = 3 * width_;
        std::vector<std::size_t> next_places;
        std::size_t total = 0;
        for (std::size_t rank = 0; rank < counts.size() && total < wanted; ++rank) {
            next_places.push_back(total);
            total += counts[rank];
        }
        std::vector<Step> steps(total);
        for_each_step([&, ranks_kept = next_places.size()](Step step, int score) {
            if (rank_of(score) < ranks_kept) steps[next_places[rank_of(score)]++] = step;
        });
        return steps;
    }

    /// Keeps the first boards that haven't been seen lately.
    void advance(const std::vector<Step>& steps) {
        std::vector<Step>& taken = history_.emplace_back();
        taken.reserve(std::min(width_, steps.size()));
        next_layer_.clear();
        for (const Step step : steps) {
            const Scorer::Child child = scorer_.child_of(layer_, step);
            const std::uint64_t key = child.rating.key;
            if (std::exchange(seen_[(key >> 32U) & (seen_.size() - 1)], key) == key) continue;
            if (++nodes_ % 1024 == 0) job_.throw_if_stopped();
            scorer_.add(child, layer_, next_layer_);
            taken.push_back(step);
            if (taken.size() == width_) break;
        }
        std::swap(layer_, next_layer_);
    }

    Moves path_to(Best best) const {
        Moves path(best.level);
        for (std::size_t level = best.level, index = best.index; level-- > 0;
             index = history_[level][index].parent)
            path[level] = scorer_.moves()[history_[level][index].move];
        return path;
    }

    Scorer scorer_;
    std::size_t width_;
    const Job& job_;
    std::vector<std::uint64_t> seen_;
    Layer layer_;
    Layer next_layer_;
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
