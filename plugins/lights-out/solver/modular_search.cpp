#include "modular.hpp"

#include <gridplay/values/rng.hpp>

#include <numeric>
#include <set>

namespace lights_out {

namespace {

/// Depth first over the quiet patterns. Once some are chosen, the cells before the next one's first are
/// settled, and their presses bound the total.
class LightestSearch {
public:
    LightestSearch(const ModularSpace& space, std::size_t keep, std::uint64_t most_nodes, const Job& job)
        : space_(space), keep_(keep), most_nodes_(most_nodes), job_(job),
          sums_(space.quiet.size() + 1, space.presses) {}

    Lightest run() {
        consider(space_.presses, total_of(space_.presses));
        result_.complete = descend(0, 0, 0);
        for (const auto& [total, presses] : kept_) result_.solutions.push_back(presses);
        return std::move(result_);
    }

private:
    bool could_be_kept(int total) const { return kept_.size() < keep_ || total < kept_.rbegin()->first; }

    void consider(const Counts& presses, int total) {
        kept_.emplace(total, presses);
        if (kept_.size() > keep_) kept_.erase(std::prev(kept_.end()));
    }

    /// Returns false if it was stopped.
    bool descend(std::size_t depth, std::size_t settled_cells, int total) {
        constexpr std::uint64_t nodes_between_checks = 4096;
        ++result_.nodes;
        if (result_.nodes % nodes_between_checks == 0 && (result_.nodes > most_nodes_ || job_.stopped()))
            return false;
        const Counts& presses = sums_[depth];
        const bool is_whole = depth == space_.quiet.size();
        const std::size_t now_settled = is_whole ? presses.size() : space_.quiet[depth].first;
        total = std::accumulate(presses.data() + settled_cells, presses.data() + now_settled, total);
        if (!could_be_kept(total)) return true;
        if (is_whole) {
            consider(presses, total);
            return true;
        }
        const ModularSpace::Quiet& quiet = space_.quiet[depth];
        sums_[depth + 1] = presses;
        for (int multiple = 0; multiple < quiet.multiples; ++multiple) {
            if (multiple > 0) add_multiple(sums_[depth + 1], quiet.presses, 1, space_.states, quiet.first);
            if (!descend(depth + 1, now_settled, total)) return false;
        }
        return true;
    }

    const ModularSpace& space_;
    std::size_t keep_;
    std::uint64_t most_nodes_;
    const Job& job_;
    std::vector<Counts> sums_; ///< By depth.
    std::set<std::pair<int, Counts>> kept_;
    Lightest result_;
};

/// Adds the multiple of `pivot` that leaves the cell unpressed, if there is one.
void clear_cell(Counts& presses, const Counts& pivot, std::size_t cell, int states) {
    for (int times = 0; times < states; ++times) {
        if ((presses[cell] + times * pivot[cell]) % states == 0)
            return add_multiple(presses, pivot, times, states);
    }
}

} // namespace

void lighten_modulo(ModularSpace& space, const std::function<bool(std::uint64_t)>& go_on) {
    std::vector<Counts> quiet;
    quiet.reserve(space.quiet.size());
    for (const ModularSpace::Quiet& pattern : space.quiet) quiet.push_back(pattern.presses);
    Counts current = space.presses;
    Counts trial;
    int fewest = total_of(current);
    Rng rng;
    for (std::uint64_t round = 0; !quiet.empty() && fewest > 1 && go_on(round); ++round) {
        const Counts& pivot = quiet[round % quiet.size()];
        auto cell = static_cast<std::size_t>(rng.below(static_cast<int>(pivot.size())));
        for (std::size_t tried = 0; tried < pivot.size() && pivot[cell] == 0; ++tried)
            cell = (cell + 1) % pivot.size();
        clear_cell(current, pivot, cell, space.states);
        for (Counts& other : quiet) {
            if (&other != &pivot) clear_cell(other, pivot, cell, space.states);
            trial = current;
            for (int times = 0; times < space.states; ++times) {
                add_multiple(trial, other, 1, space.states);
                if (total_of(trial) >= fewest) continue;
                fewest = total_of(trial);
                space.presses = trial;
            }
        }
    }
}

Lightest lightest_modulo(const ModularSpace& space, std::size_t keep, std::uint64_t most_nodes,
                         const Job& job) {
    return LightestSearch{space, keep, most_nodes, job}.run();
}

} // namespace lights_out
