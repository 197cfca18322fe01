#include "search/encodings.hpp"

namespace gridplay::logic::search {

namespace {

/// The cells that one island could reach, numbered afresh with its clue as 0.
struct Territory {
    int size; ///< The most that it can have, if it may be of any size.
    bool is_any_size;
    Array<Fact> owns; ///< That the cell is part of this island.
    Lists<int> neighbours;
};

/// Keeps an island's cells within reach of its clue, and opens the only way on for any part that needs one.
class IslandPropagator : public Propagator {
public:
    explicit IslandPropagator(std::shared_ptr<const Territory> territory)
        : territory_(std::move(territory)), owns_(territory_->owns), visited_(owns_.count()),
          on_rim_(owns_.count()) {}

    bool propagate(Trail& trail, std::span<const int> /*events*/) override {
        owned_.clear();
        for (int cell = 0; cell < owns_.count(); ++cell) {
            if (trail.is_true(owns_[cell])) owned_.push_back(cell);
        }
        return rule_out_far_cells(trail) && open_only_exits(trail);
    }

private:
    /// A way to a cell costs one for each cell on it that isn't the island's yet.
    bool rule_out_far_cells(Trail& trail) {
        const int budget = territory_->size - owned_.count();
        visited_.clear();
        visited_.add(0);
        reason_.clear();
        bool has_met_budget = false;
        reached_.assign(1, 0);
        for (int cost = 0; !reached_.empty(); ++cost) {
            further_.clear();
            for (int done = 0; done < reached_.count(); ++done) {
                for (const int next : territory_->neighbours[reached_[done]]) {
                    const bool is_owned = trail.is_true(owns_[next]);
                    if (!is_owned && cost >= budget) {
                        has_met_budget = has_met_budget || !visited_.has(next);
                    } else if (!visited_.add(next)) {
                        continue;
                    } else if (trail.is_false(owns_[next])) {
                        reason_.push_back(!owns_[next]);
                    } else {
                        (is_owned ? reached_ : further_).push_back(next);
                    }
                }
            }
            std::swap(reached_, further_);
        }

        std::optional<Cause> cause;
        for (int cell = 0; cell < owns_.count(); ++cell) {
            if (visited_.has(cell) || trail.is_false(owns_[cell])) continue;
            if (!cause) {
                if (has_met_budget) {
                    for (const int member : owned_) reason_.push_back(owns_[member]);
                }
                cause = trail.because(reason_);
            }
            if (!trail.force(!owns_[cell], *cause)) return false;
        }
        return true;
    }

    bool open_only_exits(Trail& trail) {
        visited_.clear();
        for (const int start : owned_) {
            if (!visited_.add(start)) continue;
            on_rim_.clear();
            reason_.assign(1, owns_[start]);
            further_.clear();
            reached_.assign(1, start);
            for (int done = 0; done < reached_.count(); ++done) {
                for (const int next : territory_->neighbours[reached_[done]]) {
                    if (trail.is_true(owns_[next])) {
                        if (visited_.add(next)) reached_.push_back(next);
                    } else if (on_rim_.add(next)) {
                        trail.is_false(owns_[next]) ? reason_.push_back(!owns_[next])
                                                    : further_.push_back(next);
                    }
                }
            }
            const bool must_grow =
                start != 0 || (!territory_->is_any_size && reached_.count() < territory_->size);
            // The parts change with the first cell that is forced, and the propagator then runs again.
            if (must_grow && further_.count() == 1)
                return trail.force(owns_[further_.front()], trail.because(reason_));
        }
        return true;
    }

    std::shared_ptr<const Territory> territory_;
    const Array<Fact>& owns_;
    Visited visited_;
    Visited on_rim_;
    Array<int> owned_;
    Array<int> reached_;
    Array<int> further_;
    Facts reason_;
};

/// A new fact says which island a cell is part of, for each that could reach it.
class IslandEncoder {
public:
    IslandEncoder(const Islands& islands, Network& network)
        : cells_(islands.cells), network_(network), clues_near_(cells_.inside.count()),
          numbers_(cells_.inside.count()), is_reached_(cells_.inside.count()),
          owners_(cells_.inside.count()) {
        int taken = 0;
        for (const Island& clue : islands.clues) {
            const int cell = cells_.size.index_of(clue.cell);
            ++clues_near_[cell];
            for (const int next : cells_.beside(cell)) ++clues_near_[next];
            taken += std::max(clue.size, 1);
        }
        spare_cells_ = cells_.inside.count() - taken;
    }

    void encode_all(const Islands& islands) {
        if (spare_cells_ < 0) return network_.any_of({never});
        for (const Island& clue : islands.clues) encode_island(clue);
        for (int cell = 0; cell < owners_.count(); ++cell) {
            owners_[cell].push_back(!cells_.inside[cell]);
            network_.between(1, 1, owners_[cell]);
        }
    }

private:
    /// No island comes beside another's clue.
    Array<int> cells_in_reach(int start, int size) {
        Array<int> reached(1, start);
        is_reached_.clear();
        is_reached_.add(start);
        for (int steps = 1, done = 0; steps < size && done < reached.count(); ++steps) {
            for (const int end = reached.count(); done < end; ++done) {
                for (const int next : cells_.beside(reached[done])) {
                    const bool is_free =
                        cells_.inside[next] != never && clues_near_[next] == (steps == 1 ? 1 : 0);
                    if (is_free && is_reached_.add(next)) reached.push_back(next);
                }
            }
        }
        return reached;
    }

    void encode_island(const Island& clue) {
        auto territory = std::make_shared<Territory>();
        territory->is_any_size = clue.size == unknown;
        territory->size = territory->is_any_size ? spare_cells_ + 1 : clue.size;
        const Array<int> reached = cells_in_reach(cells_.size.index_of(clue.cell), territory->size);
        Array<Fact>& owns = territory->owns;
        for (const int cell : reached) {
            numbers_[cell] = owns.count();
            owns.push_back(owns.empty() ? always : network_.new_fact());
            owners_[cell].push_back(owns.back());
        }
        for (const int cell : reached) {
            for (const int next : cells_.beside(cell)) {
                const Fact owns_next = is_reached_.has(next) ? owns[numbers_[next]] : never;
                network_.any_of({!owns[numbers_[cell]], !cells_.inside[next], owns_next});
                if (owns_next != never) territory->neighbours.add(numbers_[cell], numbers_[next]);
            }
        }
        territory->neighbours.seal(owns.count());
        if (!territory->is_any_size) network_.between(clue.size, clue.size, owns);
        if (territory->size > 2)
            network_.add(both_ways(owns),
                         [territory] { return std::make_unique<IslandPropagator>(territory); });
    }

    const CellSet& cells_;
    Network& network_;
    Array<int> clues_near_; ///< In each cell or beside it.
    Array<int> numbers_;    ///< Each cell's number in the territory that is being made.
    Visited is_reached_;
    Array<Facts> owners_;
    int spare_cells_ = 0;
};

} // namespace

void encode(const Islands& islands, const Rule& /*rule*/, Network& network) {
    IslandEncoder{islands, network}.encode_all(islands);
}

} // namespace gridplay::logic::search
