#include "beam.hpp"

#include <bit>
#include <cmath>

namespace fifteen {

namespace {

struct Node {
    std::array<std::uint8_t, most_beam_cells> tiles;
    std::uint64_t hash;
    int score;
    Cell gap;
};

struct Candidate {
    int score;
    std::uint32_t step; ///< The parent's place in its layer, then two bits for the move.
};

} // namespace

BeamResult beam_search(const Board& board, std::size_t width, std::size_t shorter_than, const Job& job) {
    const Size size = board.size();
    const auto cells = static_cast<std::size_t>(size.area());
    std::vector<int> costs(cells * cells);
    std::vector<std::uint64_t> keys(cells * cells);
    Rng rng;
    for (std::size_t slot = cells; slot < costs.size(); ++slot) {
        const Point offset = center_of(size.cell_at(static_cast<int>(slot % cells))) -
                             center_of(home_of(static_cast<Tile>(slot / cells), size));
        costs[slot] = static_cast<int>(std::lround(16 * std::pow(length_of(offset), 1.7)));
        keys[slot] = rng.next();
    }
    std::vector<Node> layer{{{}, 0, 0, board.gap}};
    for (std::size_t cell = 0; cell < cells; ++cell) {
        layer[0].tiles[cell] = static_cast<std::uint8_t>(board.tiles[static_cast<int>(cell)]);
        layer[0].score += costs[layer[0].tiles[cell] * cells + cell];
    }

    BeamResult result;
    std::vector<std::uint64_t> seen(std::bit_ceil(16 * width));
    std::vector<std::vector<std::uint32_t>> steps;
    std::vector<Candidate> candidates;
    std::vector<Node> next;
    const auto slots_of = [&](const Node& node, Direction move) {
        const auto from = static_cast<std::size_t>(size.index_of(node.gap.step(opposite(move))));
        return std::pair{node.tiles[from] * cells + from,
                         node.tiles[from] * cells + static_cast<std::size_t>(size.index_of(node.gap))};
    };
    while (steps.size() + 1 < shorter_than && !layer.empty() && !job.stopped()) {
        candidates.clear();
        result.nodes += layer.size();
        for (std::uint32_t parent = 0; parent < layer.size(); ++parent) {
            for (const Direction move : directions) {
                if (!size.contains(layer[parent].gap.step(opposite(move)))) continue;
                if (!steps.empty() && directions[steps.back()[parent] % 4] == opposite(move)) continue;
                const auto [from, to] = slots_of(layer[parent], move);
                candidates.push_back({layer[parent].score - costs[from] + costs[to],
                                      parent * 4 + static_cast<std::uint32_t>(move)});
            }
        }
        const auto kept =
            candidates.begin() + static_cast<std::ptrdiff_t>(std::min(width, candidates.size()));
        std::nth_element(candidates.begin(), kept, candidates.end(),
                         [](Candidate a, Candidate b) { return a.score < b.score; });
        candidates.erase(kept, candidates.end());
        next.clear();
        steps.emplace_back();
        for (const Candidate candidate : candidates) {
            Node child = layer[candidate.step / 4];
            const auto [from, to] = slots_of(child, directions[candidate.step % 4]);
            child.hash ^= keys[from] ^ keys[to];
            if (std::exchange(seen[child.hash % seen.size()], child.hash) == child.hash) continue;
            std::swap(child.tiles[from % cells], child.tiles[to % cells]);
            child.score = candidate.score;
            child.gap = child.gap.step(opposite(directions[candidate.step % 4]));
            next.push_back(child);
            steps.back().push_back(candidate.step);
            if (child.score > 0) continue;

            result.moves.emplace(steps.size());
            for (std::size_t depth = steps.size(), place = next.size() - 1; depth-- > 0;
                 place = steps[depth][place] / 4) {
                (*result.moves)[depth] = directions[steps[depth][place] % 4];
            }
            return result;
        }
        std::swap(layer, next);
    }
    return result;
}

} // namespace fifteen
