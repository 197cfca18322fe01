#include "deepening.hpp"
#include "pattern_beam.hpp"

#include <future>
#include <numeric>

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

/// Depth first, but a handful of boards at a time. Each step is then one loop over all their moves, with no
/// branch to mispredict, and the waits for memory overlap.
template <std::size_t Sides>
class PatternSearch {
public:
    PatternSearch(const Board& board, std::array<Side, Sides> sides, Deepening::Worker worker)
        : sides_(sides), worker_(std::move(worker)) {
        const Size size = board.size();
        root_.tiles = PackedTiles::of(board);
        root_.gap = static_cast<std::uint8_t>(size.index_of(board.gap));
        for (std::size_t side = 0; side < Sides; ++side) root_.views[side] = sides_[side].start();
        for (const Cell cell : size.cells()) {
            const auto gap = static_cast<std::size_t>(size.index_of(cell));
            for (std::size_t banned = 0; banned < exits_[gap].size(); ++banned) {
                for (const Direction move : directions) {
                    const Cell source = cell.step(opposite(move));
                    if (!size.contains(source) || (banned & bit_for(move)) != 0) continue;
                    Exits& exits = exits_[gap][banned];
                    exits.list[exits.count++] = {0, static_cast<std::uint8_t>(size.index_of(source)),
                                                 static_cast<std::uint8_t>(move)};
                }
            }
        }
    }

    /// Every thread walks the same top of the tree, and goes below it only where it draws the next ticket.
    void run(int bound, std::atomic<std::size_t>& tickets) {
        constexpr int shared_depth = 16;
        layers_.resize(static_cast<std::size_t>(bound) + 1);
        tickets_ = &tickets;
        ticket_ = tickets++;
        branches_met_ = 0;
        branching_at_ = bound - shared_depth;
        if (descend({&root_, 1}, bound) != nullptr) worker_.finish();
        worker_.report_nodes();
    }

private:
    /// More overlap the waits better, but waste more work once the goal is among them.
    static constexpr std::size_t handful = 32;

    struct Exit {
        std::uint8_t parent; ///< Its place in the handful.
        std::uint8_t source;
        std::uint8_t move;
    };
    /// The moves from a cell, less those that are banned.
    struct Exits {
        std::array<Exit, 4> list{};
        std::size_t count = 0;
    };
    struct Node {
        PackedTiles tiles;
        std::array<Side::View, Sides> views;
        std::uint16_t history;
        std::uint8_t banned;
        std::uint8_t gap;
        std::uint8_t parent;
    };
    template <typename Item>
    using PerExit = std::array<Item, 4 * handful>;

    /// Returns the one that leads to the goal, if any does.
    const Node* descend(std::span<const Node> nodes, int moves_left) {
        if (moves_left != branching_at_) return search_below(nodes, moves_left);
        if (branches_met_++ != ticket_) return nullptr;
        const Node* found = search_below(nodes, moves_left);
        ticket_ = (*tickets_)++;
        return found;
    }

    const Node* search_below(std::span<const Node> nodes, int moves_left) {
        if (moves_left == 0 || worker_.must_stop(nodes.size())) return nodes.data();
        PerExit<Node>& layer = layers_[static_cast<std::size_t>(moves_left)];
        std::span<const Node> children{layer.data(), expand(nodes, moves_left, layer)};
        for (std::size_t handfuls = (children.size() + handful - 1) / handful; handfuls > 0; --handfuls) {
            const std::size_t taken = children.size() / handfuls;
            if (const Node* found = descend(children.first(taken), moves_left - 1)) {
                worker_.record(directions[found->history % 4]);
                return &nodes[found->parent];
            }
            children = children.subspan(taken);
        }
        return nullptr;
    }

    /// Makes the children that may still reach the goal in time, and says how many there are.
    std::size_t expand(std::span<const Node> nodes, int moves_left, PerExit<Node>& children) const {
        PerExit<Exit> exits;
        std::size_t count = 0;
        for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
            const Exits& own = exits_[nodes[parent].gap][nodes[parent].banned];
            for (std::size_t index = 0; index < own.list.size(); ++index)
                exits[count + index] = {static_cast<std::uint8_t>(parent), own.list[index].source,
                                        own.list[index].move};
            count += own.count;
        }

        // The mirror is asked only about the moves that the board itself allows.
        PerExit<std::uint8_t> kept;
        std::iota(kept.begin(), kept.begin() + count, 0);
        std::array<PerExit<Side::Change>, Sides> changes;
        for (std::size_t side = 0; side < Sides; ++side) {
            const std::span<const std::uint8_t> asked{kept.data(), std::exchange(count, 0)};
            for (const std::uint8_t index : asked) {
                const Exit exit = exits[index];
                const Node& node = nodes[exit.parent];
                sides_[side].plan(changes[side][index], node.views[side], node.tiles.at(exit.source),
                                  exit.source, node.gap);
            }
            for (const std::uint8_t index : asked) {
                const int estimate = nodes[exits[index].parent].views[side].estimate +
                                     sides_[side].weigh(changes[side][index]);
                kept[count] = index;
                count += static_cast<std::size_t>(estimate < moves_left);
            }
        }

        for (std::size_t place = 0; place < count; ++place) {
            const Exit exit = exits[kept[place]];
            const Node& node = nodes[exit.parent];
            // Field by field: a whole new node would be put together on the stack, and stall when copied.
            Node& child = children[place];
            child.tiles = node.tiles.after_slide(exit.source, node.gap);
            child.views = node.views;
            child.history =
                static_cast<std::uint16_t>(with_move(node.history, static_cast<Direction>(exit.move)));
            child.banned = banned_after[child.history];
            child.gap = exit.source;
            child.parent = exit.parent;
            for (std::size_t side = 0; side < Sides; ++side)
                changes[side][kept[place]].make(node.views[side], child.views[side]);
        }
        return count;
    }

    std::array<Side, Sides> sides_;
    Deepening::Worker worker_;
    std::atomic<std::size_t>* tickets_ = nullptr;
    std::size_t ticket_ = 0;
    std::size_t branches_met_ = 0;
    int branching_at_ = 0; ///< The moves left where the threads part.
    Node root_{};
    std::array<std::array<Exits, 16>, most_pattern_cells> exits_{};
    std::vector<PerExit<Node>> layers_; ///< By the moves left.
};

/// Most of a proof goes on its last round, before it comes upon a solution. A beam that keeps only boards
/// within the bound usually finds one for a fraction of that.
bool finds_by_beam(const Board& board, std::span<const Side> sides, int bound, Deepening& deepening,
                   const Job& job) {
    constexpr std::uint64_t nodes_per_board_kept = 400;
    constexpr std::size_t narrowest = 8;
    constexpr std::size_t widest = 20'000;
    const std::size_t width = std::min<std::size_t>(deepening.nodes() / nodes_per_board_kept, widest);
    if (width < narrowest) return false;
    Improvement found = beam_with_patterns(board, sides, {.most_moves = bound, .width = width}, job);
    deepening.add_nodes(found.nodes);
    if (found.moves.empty()) return false;
    deepening.take(std::move(found.moves));
    return true;
}

template <std::size_t Sides>
ExactResult deepen(const Board& board, const std::array<Side, Sides>& sides, const ExactLimits& limits) {
    constexpr std::uint64_t nodes_worth_threads = 30'000;
    Deepening deepening{limits};
    PatternSearch<Sides> leader{board, sides, Deepening::Worker{deepening}};
    int estimate = 0;
    for (const Side& side : sides) estimate = std::max<int>(estimate, side.start().estimate);
    return deepening.run(estimate, [&](int bound) {
        if (finds_by_beam(board, sides, bound, deepening, limits.job)) return;
        std::atomic<std::size_t> tickets = 0;
        const int threads = deepening.nodes() < nodes_worth_threads ? 1 : limits.job.threads();
        std::vector<std::future<void>> others;
        for (int thread = 1; thread < threads; ++thread) {
            others.push_back(std::async(std::launch::async, [&] {
                PatternSearch<Sides>{board, sides, Deepening::Worker{deepening, false}}.run(bound, tickets);
            }));
        }
        leader.run(bound, tickets);
        for (std::future<void>& other : others) other.get();
    });
}

} // namespace

ExactResult search_with_patterns(const Board& board, std::span<const Side> sides, const ExactLimits& limits) {
    if (sides.size() == 1) return deepen(board, std::array{sides[0]}, limits);
    return deepen(board, std::array{sides[0], sides[1]}, limits);
}

} // namespace fifteen
