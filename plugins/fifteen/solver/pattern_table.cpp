#include "pattern_table.hpp"

#include "reorderer.hpp"

#include <bit>
#include <map>
#include <utility>

namespace fifteen {

namespace {

using Word = std::uint64_t;

/// Breadth-first search over bit sets, one set of orders for each arrangement. A move always changes the
/// colour of the cell that a tile stands on, so one array holds this level's arrangements and the next's
/// without a clash.
class Flood {
public:
    explicit Flood(const PatternIndex& index)
        : words_(index.words_per_arrangement()), seen_(index.words()), front_(index.words()),
          first_word_entries_(index.arrangements() * std::min<std::size_t>(index.orders(), 64)) {
        for (const auto& [cells, gap] : index.examples()) list_moves(index, cells, gap);
        first_moves_.push_back(moves_.size());
    }

    void start_at(std::size_t entry) { front_.data()[entry / 64] = Word{1} << (entry % 64); }

    /// Keeps the arrangement's newly reached orders, marks them in `marks` if given, and spreads them to its
    /// neighbours.
    void advance(std::size_t arrangement, Word* marks) {
        // A copy, or the compiler must assume that each store below may change it.
        const std::size_t words = words_;
        Word* const front = front_.data() + arrangement * words;
        Word* const seen = seen_.data() + arrangement * words;
        Word any_new = 0;
        for (std::size_t word = 0; word < words; ++word) {
            front[word] &= ~seen[word];
            seen[word] |= front[word];
            any_new |= front[word];
        }
        if (any_new == 0) return;
        has_grown_ = true;
        first_word_bits_ += static_cast<std::size_t>(std::popcount(front[0]));
        if (marks != nullptr) merge(front, marks + arrangement * words);

        for (std::size_t move = first_moves_[arrangement]; move < first_moves_[arrangement + 1]; ++move) {
            const auto [target, reorderer] = moves_[move];
            if (reorderer == nullptr) {
                merge(front, target);
            } else {
                reorderer->add(front, target);
            }
        }
    }

    /// Returns whether the level reached anything new.
    bool end_level() {
        for (auto& [reordering, reorderer] : reorderers_) reorderer.finish();
        return std::exchange(has_grown_, false);
    }

    /// An estimate, from the first word of each set.
    double fraction_reached() const {
        return static_cast<double>(first_word_bits_) / static_cast<double>(first_word_entries_);
    }

private:
    struct Move {
        Word* target;
        Reorderer* reorderer; ///< Null if the order stays as it is.
    };

    void list_moves(const PatternIndex& index, CellSet cells, int gap) {
        first_moves_.push_back(moves_.size());
        index.for_each_move(cells, gap, [&](int from, int to) {
            const CellSet moved = cells ^ (1U << from) ^ (1U << to);
            const std::uint16_t* const reordering = index.reordering(cells, from, to);
            Move move{front_.data() + index.arrangement_of(moved, from) * words_, nullptr};
            if (reordering != index.unchanged())
                move.reorderer =
                    &reorderers_.try_emplace(reordering, std::span{reordering, index.orders()}).first->second;
            moves_.push_back(move);
        });
    }

    void merge(const Word* source, Word* target) const {
        std::transform(source, source + words_, target, target, std::bit_or{});
    }

    std::size_t words_;
    WordBlock seen_;
    WordBlock front_;
    std::map<const std::uint16_t*, Reorderer> reorderers_;
    std::vector<Move> moves_;
    std::vector<std::size_t> first_moves_; ///< Where each arrangement's moves start, and then where they end.
    bool has_grown_ = false;
    std::size_t first_word_entries_;
    std::size_t first_word_bits_ = 0;
};

} // namespace

PatternTable::PatternTable(PatternIndex index, std::vector<Tile> tiles, int gap_home,
                           const Progress& progress)
    : tiles_(std::move(tiles)), gap_home_(gap_home), index_(std::move(index)), bits_(index_.words()) {
    build(progress);
}

PatternTable::Placement PatternTable::goal() const {
    std::vector<int> homes;
    homes.reserve(tiles_.size());
    for (const Tile tile : tiles_) homes.push_back(tile - 1);
    return index_.placement_of(homes);
}

bool PatternTable::is_odd_distance(CellSet cells) const {
    int steps = 0;
    const auto add_cell = [&](int index) { steps += distance({}, index_.size().cell_at(index)); };
    for (unsigned rest = cells; rest != 0; rest &= rest - 1) add_cell(std::countr_zero(rest));
    for (const Tile tile : tiles_) add_cell(tile - 1);
    return steps % 2 == 1;
}

void PatternTable::build(const Progress& progress) {
    std::array<std::vector<std::size_t>, 2> arrangements_by_parity;
    for (std::size_t arrangement = 0; arrangement < index_.arrangements(); ++arrangement) {
        arrangements_by_parity[is_odd_distance(index_.examples()[arrangement].first) ? 1 : 0].push_back(
            arrangement);
    }
    const std::size_t arrangements_between_reports = 1 + (1U << 20) / index_.orders();

    Flood flood{index_};
    flood.start_at(index_.entry_of(goal(), gap_home_));
    std::size_t visits = 0;
    for (std::size_t level = 0;; ++level) {
        for (const std::size_t arrangement : arrangements_by_parity[level % 2]) {
            flood.advance(arrangement, (level & 2U) != 0 ? bits_.data() : nullptr);
            if (++visits % arrangements_between_reports == 0) progress(flood.fraction_reached());
        }
        if (!flood.end_level()) return;
    }
}

int PatternTable::distance_of(Placement placement, int gap) const {
    const std::size_t goal_entry = index_.entry_of(goal(), gap_home_);
    std::size_t entry = index_.entry_of(placement, gap);
    // Only the two lowest bits matter on the way down, and both are known.
    int low_bits = (bit_at(entry) ? 2 : 0) + (is_odd_distance(placement.cells) ? 1 : 0);
    int steps = 0;
    for (; entry != goal_entry; ++steps, --low_bits) {
        const Placement here = placement;
        const int gap_here = gap;
        index_.for_each_move(here.cells, gap_here, [&](int from, int to) {
            const Placement next = index_.after_move(here, from, to);
            if (distance_after_move(low_bits, index_.entry_of(next, from)) > low_bits) return;
            placement = next;
            gap = from;
        });
        if (placement.cells == here.cells) throw std::logic_error("a pattern table has no way down");
        entry = index_.entry_of(placement, gap);
    }
    return steps;
}

} // namespace fifteen
