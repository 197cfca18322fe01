#include "scoring.hpp"

#include <cmath>

namespace loopover {

namespace {

std::vector<Offset> offsets_of(const Board& board) {
    std::vector<Offset> offsets;
    for (const Cell here : board.size().cells()) {
        const Cell home = home_of(board[here], board.size());
        const Cell away = board.size().wrap({here.row - home.row, here.column - home.column});
        offsets.push_back({static_cast<std::uint8_t>(away.column), static_cast<std::uint8_t>(away.row)});
    }
    return offsets;
}

/// The tiles' short ways home add up to a number of turns, and each turn of an even line changes the parity.
bool ends_in_a_swap(const Board& board, std::span<const Offset> offsets) {
    int changes_of_parity = is_odd(board) ? 1 : 0;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const int length = axis == 0 ? board.width() : board.height();
        int drift = 0;
        for (const Offset offset : offsets) {
            const bool is_past_halfway = 2 * offset[axis] > length;
            drift += is_past_halfway ? offset[axis] - length : offset[axis];
        }
        if (length % 2 == 0) changes_of_parity += drift / length;
    }
    return changes_of_parity % 2 != 0;
}

/// Copies one board's part of a layer's list to the end of another's, and returns the copy.
template <typename Item>
std::span<Item> append_part(const std::vector<Item>& from, std::size_t board, std::size_t count,
                            std::vector<Item>& to) {
    const auto part = std::span{from}.subspan(board * count, count);
    to.insert(to.end(), part.begin(), part.end());
    return std::span{to}.last(count);
}

} // namespace

void Layer::clear() {
    ratings.clear();
    tiles.clear();
    changes.clear();
}

Scorer::Scorer(Size size, double power)
    : size_(size), costs_{costs_along(size.width, power), costs_along(size.height, power)},
      moves_(legal_moves(Board{size})) {
    for (const Move move : moves_) {
        const Line line = line_of(move);
        if (line.number == 0) first_moves_[line.axis][line.sense] = lines_.size();
        lines_.push_back(line);
    }
    Rng rng;
    for (int cell = 0; cell < size.area(); ++cell) cell_keys_.push_back(rng.next());
}

Layer Scorer::layer_of(const Board& board) const {
    Layer layer;
    layer.tiles = offsets_of(board);
    Rating& rating = layer.ratings.emplace_back();
    rating.ends_in_a_swap = ends_in_a_swap(board, layer.tiles);
    rating.score = cost_of_swap(rating);
    for (std::size_t cell = 0; cell < layer.tiles.size(); ++cell) {
        const Offset tile = layer.tiles[cell];
        rating.score += costs_[0][tile[0]].cost + costs_[1][tile[1]].cost;
        rating.key ^= key_of(cell, tile);
    }
    for (const Line& line : lines_) {
        int& change = layer.changes.emplace_back();
        for (const std::size_t cell : line.cells)
            change += costs_[line.axis][layer.tiles[cell][line.axis]].change[line.sense];
    }
    return layer;
}

Scorer::Child Scorer::child_of(const Layer& parents, Step step) const {
    const Line& line = lines_[step.move];
    const Offset* tiles = &parents.tiles[step.parent * cell_keys_.size()];
    Rating rating = parents.ratings[step.parent];
    rating.score -= cost_of_swap(rating);
    rating.score += parents.changes[step.parent * moves_.size() + step.move];

    Child child{step, {}, {}};
    const std::size_t length = line.cells.size();
    // The place whose tile arrives at the start of the line.
    std::size_t source = line.sense == 0 ? 1 : length - 1;
    for (std::size_t place = 0; place < length; ++place) {
        const Offset before = tiles[line.cells[source]];
        const Costs& costs = costs_[line.axis][before[line.axis]];
        const std::uint8_t moved = costs.next_offset[line.sense];
        const Offset after = line.axis == 0 ? Offset{moved, before[1]} : Offset{before[0], moved};
        if (costs.flips_swap[line.sense]) rating.ends_in_a_swap = !rating.ends_in_a_swap;
        rating.key ^= key_of(line.cells[source], before) ^ key_of(line.cells[place], after);
        child.line[place] = after;
        source = source + 1 == length ? 0 : source + 1;
    }
    rating.score += cost_of_swap(rating);
    child.rating = rating;
    return child;
}

void Scorer::add(const Child& child, const Layer& parents, Layer& children) const {
    const auto [parent, move] = child.step;
    children.ratings.push_back(child.rating);
    const std::span<Offset> tiles = append_part(parents.tiles, parent, cell_keys_.size(), children.tiles);
    const std::span<int> changes = append_part(parents.changes, parent, moves_.size(), children.changes);

    // The line's own two moves are summed afresh. Each line that crosses it has one tile replaced.
    const Line& line = lines_[move];
    const std::size_t across = 1 - line.axis;
    std::array<int, 2> own_changes{};
    for (std::size_t place = 0; place < line.cells.size(); ++place) {
        const Offset arriving = child.line[place];
        const Offset leaving = std::exchange(tiles[line.cells[place]], arriving);
        for (std::size_t sense = 0; sense < 2; ++sense) {
            own_changes[sense] += costs_[line.axis][arriving[line.axis]].change[sense];
            changes[move_at(across, sense, place)] += costs_[across][arriving[across]].change[sense] -
                                                      costs_[across][leaving[across]].change[sense];
        }
    }
    for (std::size_t sense = 0; sense < 2; ++sense)
        changes[move_at(line.axis, sense, line.number)] = own_changes[sense];
}

std::vector<Scorer::Costs> Scorer::costs_along(int length, double power) {
    constexpr double steps_per_unit = 4;
    const auto cost = [&](int offset) {
        return static_cast<int>(steps_per_unit * std::pow(std::min(offset, length - offset), power));
    };
    std::vector<Costs> costs;
    for (int offset = 0; offset < length; ++offset) {
        const int behind = (offset + length - 1) % length;
        const int ahead = (offset + 1) % length;
        // Just past halfway round an even line, the short way home becomes the other one.
        costs.push_back({.cost = cost(offset),
                         .change = {cost(behind) - cost(offset), cost(ahead) - cost(offset)},
                         .next_offset = {static_cast<std::uint8_t>(behind), static_cast<std::uint8_t>(ahead)},
                         .flips_swap = {2 * behind == length, 2 * offset == length}});
    }
    return costs;
}

Scorer::Line Scorer::line_of(Move move) const {
    const bool is_column = is_vertical(move.way);
    const bool is_forwards = move.way == Direction::right || move.way == Direction::down;
    Line line{.axis = is_column ? 1U : 0U,
              .sense = is_forwards ? 1U : 0U,
              .number = static_cast<std::size_t>(move.line),
              .cells = {}};
    for (int place = 0; place < line_length(size_, move.way); ++place) {
        const Cell cell = is_column ? Cell{place, move.line} : Cell{move.line, place};
        line.cells.push_back(static_cast<std::size_t>(size_.index_of(cell)));
    }
    return line;
}

/// `legal_moves` lists the lines of one direction together, in order.
std::size_t Scorer::move_at(std::size_t axis, std::size_t sense, std::size_t line) const {
    return first_moves_[axis][sense] + line;
}

std::uint64_t Scorer::key_of(std::size_t cell, Offset offset) const {
    const std::uint64_t mixed =
        cell_keys_[cell] * (std::uint64_t{offset[0]} * 64 + std::uint64_t{offset[1]} * 2 + 1);
    return (mixed ^ (mixed >> 29U)) * 0x9E3779B97F4A7C15U;
}

} // namespace loopover
