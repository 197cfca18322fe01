#include "pattern_table.hpp"

#include <bit>

namespace fifteen {

namespace {

using Word = std::uint64_t;

/// Breadth-first search over bit sets, one set of orders for each arrangement. A move always changes the
/// colour of the cell that a tile stands on, so one array holds this level's arrangements and the next's
/// without a clash.
class Flood {
public:
    explicit Flood(const PatternIndex& index)
        : index_(index), words_(index.words_per_arrangement()), seen_(index.words()), front_(index.words()) {
        orders_.resize(index.orders());
    }

    void start_at(std::size_t entry) { front_.data()[entry / 64] = Word{1} << (entry % 64); }

    /// Keeps the arrangement's newly reached orders, marks them in `marks` if given, and spreads them to its
    /// neighbours. Returns how many there were.
    std::size_t advance(std::size_t arrangement, Word* marks) {
        Word* const front = front_.data() + arrangement * words_;
        Word* const seen = seen_.data() + arrangement * words_;
        std::size_t count = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            front[word] &= ~seen[word];
            seen[word] |= front[word];
            for (Word rest = front[word]; rest != 0; rest &= rest - 1) {
                orders_[count++] =
                    static_cast<std::uint16_t>(word * 64 + static_cast<std::size_t>(std::countr_zero(rest)));
            }
        }
        if (count == 0) return 0;
        if (marks != nullptr) merge(front, marks + arrangement * words_);

        const CellSet cells = index_.examples()[arrangement].first;
        index_.for_each_move(cells, index_.examples()[arrangement].second, [&](int from, int to) {
            const CellSet moved = cells ^ (1U << from) ^ (1U << to);
            Word* const target = front_.data() + index_.arrangement_of(moved, from) * words_;
            const std::uint16_t* const reordering = index_.reordering(cells, from, to);
            if (reordering == index_.unchanged()) return merge(front, target);
            for (const std::uint16_t order : std::span{orders_.data(), count}) {
                target[reordering[order] / 64] |= Word{1} << (reordering[order] % 64);
            }
        });
        return count;
    }

private:
    void merge(const Word* source, Word* target) const {
        std::transform(source, source + words_, target, target, std::bit_or{});
    }

    const PatternIndex& index_;
    std::size_t words_;
    WordBlock seen_;
    WordBlock front_;
    std::vector<std::uint16_t> orders_;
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
    const auto entries = static_cast<double>(index_.arrangements() * index_.orders());
    const std::size_t arrangements_between_reports = 1 + (1U << 20) / index_.orders();

    Flood flood{index_};
    flood.start_at(index_.entry_of(goal(), gap_home_));
    std::size_t reached = 0;
    std::size_t visits = 0;
    for (std::size_t level = 0, reached_before = 1; reached != reached_before; ++level) {
        reached_before = reached;
        for (const std::size_t arrangement : arrangements_by_parity[level % 2]) {
            reached += flood.advance(arrangement, (level & 2U) != 0 ? bits_.data() : nullptr);
            if (++visits % arrangements_between_reports == 0)
                progress(static_cast<double>(reached) / entries);
        }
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
