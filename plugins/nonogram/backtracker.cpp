#include "solver.hpp"

#include <bitset>

namespace nonogram {

namespace {

using LineSet = std::bitset<largest.width + largest.height>;

/// What trying a cell both ways last gave. It stands until one of the lines that it looked at changes.
struct Probe {
    LineSet lines;
    std::size_t worth = 0; ///< As a guess. 0 if it must be tried again.
    bool fills_more = true;
};

class Backtracker {
public:
    Backtracker(Knowledge start, std::size_t most, const Job& job)
        : known_(std::move(start)), size_(known_.board().size()), most_(most), job_(job), probes_(size_),
          if_empty_(size_) {}

    /// Returns whether it looked everywhere.
    bool explore() {
        while (true) {
            if (found.pictures.size() == most_ || job_.stopped()) return false;
            ++found.nodes;
            const bool probes = dead_ends_ >= dead_ends_before_probing;
            if (!known_.deduce() || (probes && !probe_every_cell())) {
                ++dead_ends_;
                return true;
            }
            if (known_.open_cells() == 0) {
                found.pictures.push_back(known_.marks());
                if (found.pictures.size() > 1) dead_ends_ = 0;
                return true;
            }
            const Cell guess = probes ? best_guess() : first_open_cell();
            const bool filled = probes_[guess].fills_more;
            const std::size_t count = known_.settled().size();
            known_.assume(guess, filled);
            if (!explore()) return false;
            outdate_probes(std::min(count, probed_at_));
            probed_at_ = std::min(count, probed_at_);
            known_.forget_after(count);
            known_.assume(guess, !filled);
        }
    }

    Solutions found;

private:
    /// Among many solutions, any open cell is as good a guess. Until there are two, none is taken blind.
    static constexpr int dead_ends_before_probing = 20;

    Cell first_open_cell() const {
        int column = 0;
        while (known_.choices(column).open() == 0) ++column;
        return {first_of(known_.choices(column).open()), column};
    }

    Cell best_guess() const {
        Cell best = first_open_cell();
        for (const Cell cell : size_.cells()) {
            if (probes_[cell].worth > probes_[best].worth && known_.mark_at(cell) == Mark::blank) best = cell;
        }
        return best;
    }

    LineSet lines_changed_since(std::size_t count) const {
        LineSet lines;
        for (const Knowledge::Settled settled : known_.settled().subspan(count)) {
            lines[static_cast<std::size_t>(settled.cell.column)] = true;
            lines[static_cast<std::size_t>(size_.width) + static_cast<std::size_t>(settled.cell.row)] = true;
        }
        return lines;
    }

    void outdate_probes(std::size_t count) {
        const LineSet changed = lines_changed_since(count);
        for (int index = 0; index < size_.area(); ++index) {
            if ((probes_[index].lines & changed).any()) probes_[index].worth = 0;
        }
    }

    /// Goes round until a whole round learns nothing. Returns false at a contradiction.
    bool probe_every_cell() {
        while (probed_at_ != known_.settled().size() || !std::exchange(has_probed_, true)) {
            outdate_probes(probed_at_);
            probed_at_ = known_.settled().size();
            for (const Cell cell : size_.cells()) {
                if (probes_[cell].worth > 0 || known_.mark_at(cell) != Mark::blank) continue;
                if (++probe_count_ % 64 == 0 && job_.stopped()) return true;
                if (!probe(cell)) return false;
            }
        }
        return true;
    }

    /// A contradiction settles the cell, and what follows both ways is settled too.
    bool probe(Cell cell) {
        const std::size_t count = known_.settled().size();
        known_.assume(cell, false);
        const bool may_be_empty = known_.deduce();
        LineSet lines = lines_changed_since(count);
        const std::size_t gain_if_empty = known_.settled().size() - count;
        for (const Knowledge::Settled settled : known_.settled().subspan(count))
            if_empty_[settled.cell] = {probe_count_, settled.filled};
        known_.forget_after(count);

        known_.assume(cell, true);
        const bool may_be_filled = known_.deduce();
        if (!may_be_empty) return may_be_filled;
        lines |= lines_changed_since(count);
        const std::size_t gain_if_filled = known_.settled().size() - count;
        certain_.clear();
        for (const Knowledge::Settled settled : known_.settled().subspan(count)) {
            if (if_empty_[settled.cell] == std::pair{probe_count_, settled.filled})
                certain_.push_back(settled);
        }
        known_.forget_after(count);

        if (!may_be_filled) certain_ = {{cell, false}};
        for (const Knowledge::Settled settled : certain_) known_.assume(settled.cell, settled.filled);
        // The best guess is the one whose worse outcome settles most.
        const auto [worse, better] = std::minmax(gain_if_empty, gain_if_filled);
        probes_[cell] = {lines, worse * static_cast<std::size_t>(size_.area()) + better,
                         gain_if_filled >= gain_if_empty};
        return known_.deduce();
    }

    Knowledge known_;
    Size size_;
    std::size_t most_;
    const Job& job_;
    int dead_ends_ = dead_ends_before_probing;
    Grid<Probe> probes_;
    std::size_t probed_at_ = 0; ///< The probes allow for this many settled cells.
    bool has_probed_ = false;
    std::uint64_t probe_count_ = 0;
    Grid<std::pair<std::uint64_t, bool>> if_empty_; ///< Which probe last settled the cell, and how.
    std::vector<Knowledge::Settled> certain_;
};

} // namespace

Solutions find_solutions(const Knowledge& start, std::size_t most, const Job& job) {
    Backtracker backtracker{start, most, job};
    backtracker.found.complete = backtracker.explore();
    return std::move(backtracker.found);
}

} // namespace nonogram
