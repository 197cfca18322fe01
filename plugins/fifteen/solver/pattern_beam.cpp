#include "pattern_beam.hpp"

#include "beam.hpp"

#include <chrono>
#include <limits>

namespace fifteen {

namespace {

struct Node {
    PackedTiles tiles;
    std::array<Side::View, 2> views;
    int score;
    Cell gap;
    std::uint32_t step; ///< The parent's place in its layer, then two bits for the move.
};

class PatternBeam {
public:
    PatternBeam(const Board& board, std::span<const Side> sides, std::size_t widest)
        : goal_(*board.goal), size_(board.size()), sides_(sides), seen_(std::bit_ceil(8 * widest)) {
        Node root{PackedTiles::of(board), {}, 0, board.gap, 0};
        for (std::size_t side = 0; side < sides_.size(); ++side) root.views[side] = sides_[side].start();
        layer_.push_back(root);
    }

    const std::vector<Node>& layer() const { return layer_; }

    void advance(std::size_t width, int moves_left) {
        children_.clear();
        for (std::uint32_t parent = 0; parent < layer_.size(); ++parent) {
            for (const Direction move : directions) add_child(parent, move, moves_left);
        }
        std::vector<int> scores(children_.size());
        std::transform(children_.begin(), children_.end(), scores.begin(),
                       [](const Node& child) { return child.score; });
        const auto last = scores.begin() + static_cast<std::ptrdiff_t>(std::min(width, scores.size()));
        std::nth_element(scores.begin(), last, scores.end());
        const int worst = last == scores.end() ? std::numeric_limits<int>::max() : *last;
        auto ties_allowed = std::count(scores.begin(), last, worst);

        layer_.clear();
        steps_.emplace_back();
        for (const Node& child : children_) {
            if (child.score > worst || (child.score == worst && ties_allowed-- <= 0)) continue;
            layer_.push_back(child);
            steps_.back().push_back(child.step);
        }
    }

    Moves path_to(const Node& node) const {
        return path_through(steps_, steps_.size(), static_cast<std::size_t>(&node - layer_.data()));
    }

private:
    void add_child(std::uint32_t parent, Direction move, int moves_left) {
        // The tables leave many ties, which the squared distances break.
        constexpr int table_weight = 3;
        const Node& node = layer_[parent];
        const Cell source = node.gap.step(opposite(move));
        if (!size_.contains(source) || (!steps_.empty() && directions[node.step % 4] == opposite(move)))
            return;
        const auto from = static_cast<std::size_t>(size_.index_of(source));
        const auto to = static_cast<std::size_t>(size_.index_of(node.gap));
        const std::uint64_t tile = node.tiles.at(from);
        const PackedTiles tiles = node.tiles.after_slide(from, to);
        if (std::exchange(seen_[((tiles.bits * 0x9E3779B97F4A7C15U) >> 40U) & (seen_.size() - 1)],
                          tiles.bits) == tiles.bits)
            return;

        const Cell home = goal_.home_of(static_cast<Tile>(tile));
        const auto squared = [home](Cell cell) {
            return (cell.row - home.row) * (cell.row - home.row) +
                   (cell.column - home.column) * (cell.column - home.column);
        };
        Node child{tiles, node.views, node.score + squared(node.gap) - squared(source), source,
                   4 * parent + static_cast<std::uint32_t>(move)};
        for (std::size_t side = 0; side < sides_.size(); ++side) {
            Side::Change change{};
            sides_[side].plan(change, node.views[side], tile, from, to);
            child.score += table_weight * sides_[side].weigh(change);
            change.make(node.views[side], child.views[side]);
            if (child.views[side].estimate > moves_left) return;
        }
        children_.push_back(child);
    }

    const Goal& goal_;
    Size size_;
    std::span<const Side> sides_;
    std::vector<std::uint64_t> seen_; ///< Forgetful: a newer board takes an older one's slot.
    std::vector<Node> layer_;
    std::vector<Node> children_;
    BeamSteps steps_;
};

} // namespace

Improvement beam_with_patterns(const Board& board, std::span<const Side> sides, const BeamAim& aim,
                               const Job& job) {
    constexpr std::size_t widest = 100'000;
    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t goal = PackedTiles::of(solved_board(*board.goal)).bits;
    PatternBeam beam{board, sides, aim.width > 0 ? aim.width : widest};
    Improvement result;
    const auto width_for_the_time = [&](int moves_left) {
        // A cautious guess at the speed, until there is enough work done to measure it.
        constexpr double guessed_nodes = 20'000;
        const double spent = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        const double nodes_per_second =
            (guessed_nodes + static_cast<double>(result.nodes)) / (guessed_nodes * 200e-9 + spent);
        // The last dozen moves need hardly any width.
        const double wide_layers = std::max(4, moves_left - 12);
        return static_cast<std::size_t>(
            std::clamp((aim.seconds - spent) * nodes_per_second / wide_layers, 100.0, double{widest}));
    };
    for (int moves_left = aim.most_moves; moves_left-- > 0 && !beam.layer().empty() && !job.stopped();) {
        result.nodes += beam.layer().size();
        beam.advance(aim.width > 0 ? aim.width : width_for_the_time(moves_left), moves_left);

        const auto solved = std::find_if(beam.layer().begin(), beam.layer().end(),
                                         [goal](const Node& node) { return node.tiles.bits == goal; });
        if (solved == beam.layer().end()) continue;
        result.moves = beam.path_to(*solved);
        break;
    }
    return result;
}

} // namespace fifteen
