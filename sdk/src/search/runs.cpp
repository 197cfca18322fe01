// Lines of runs in the search. The line solver finds all that a line gives. Clauses about where each run
// starts find most of that too, and are much the better to learn from.

#include "model/line_solver.hpp"
#include "model/truth.hpp"
#include "search/encodings.hpp"

namespace gridplay::logic::search {

namespace {

class LinePropagator : public Propagator {
public:
    explicit LinePropagator(const Runs& runs) : runs_(runs) {}

    bool propagate(Trail& trail, std::span<const int> /*events*/) override {
        // Deeper than a probe, its reasons would cost more than it finds beyond the clauses.
        if (trail.level() > 1) return true;
        const Choices known = Choices::of(runs_, trail);
        const std::optional<Choices> left = narrow(runs_, known);
        if (!left) return trail.fail(cause_of_failure(known, 0, trail));
        for (Places settled = known.open() ^ left->open(); settled != 0; settled &= settled - 1) {
            const int place = first_of(settled);
            const bool is_filled = has_place(left->filled, place);
            Choices otherwise = known;
            (is_filled ? otherwise.filled : otherwise.empty) &= ~place_bit(place);
            const Fact fact = is_filled ? runs_.line[place] : !runs_.line[place];
            if (!trail.force(fact, cause_of_failure(otherwise, place_bit(place), trail))) return false;
        }
        return true;
    }

private:
    /// Those of the settled places, but for the supposed one, without which the runs would fit.
    Cause cause_of_failure(Choices choices, Places supposed, Trail& trail) {
        reason_.clear();
        if (!trail.needs_reasons()) return trail.because(reason_);
        for (Places settled = (choices.filled ^ choices.empty) & ~supposed; settled != 0;
             settled &= settled - 1) {
            const int place = first_of(settled);
            if (trail.level_of(runs_.line[place]) == 0) continue;
            const Choices without{choices.filled | place_bit(place), choices.empty | place_bit(place)};
            if (narrow(runs_, without)) {
                reason_.push_back(has_place(choices.filled, place) ? runs_.line[place] : !runs_.line[place]);
            } else {
                choices = without;
            }
        }
        return trail.because(reason_);
    }

    const Runs& runs_;
    Facts reason_;
};

/// New facts say that a run starts at a place or later.
class StartEncoder {
public:
    StartEncoder(const Runs& runs, const Starts& starts, Network& network) : runs_(runs), network_(network) {
        for (int run = 0; run < runs.lengths.count(); ++run) {
            const Places own = starts[static_cast<std::size_t>(run)];
            Array<Fact>& from = from_.emplace_back(runs.line.count() + 1, never);
            for (int place = 0; place <= last_of(own); ++place) {
                if (place <= first_of(own)) {
                    from[place] = always;
                } else if (!has_place(own, place - 1)) {
                    from[place] = from[place - 1];
                } else {
                    from[place] = network.new_fact();
                    network.any_of({!from[place], from[place - 1]});
                }
            }
        }
    }

    void encode_places() {
        const int count = runs_.lengths.count();
        for (int run = 0; run + 1 < count; ++run) {
            for (int place = 0; place < runs_.line.count(); ++place)
                network_.any_of(
                    {!starts_from(run, place), starts_from(run + 1, place + runs_.lengths[run] + 1)});
        }
        for (int place = 0; place < runs_.line.count(); ++place) {
            const Fact is_filled = runs_.line[place];
            Fact last_has_ended = always;
            for (int run = 0; run < count; ++run) {
                const Fact is_to_come = starts_from(run, place + 1);
                const Fact has_ended = !starts_from(run, place - runs_.lengths[run] + 1);
                add_clause(is_to_come, has_ended, is_filled);
                add_clause(!last_has_ended, !is_to_come, !is_filled);
                last_has_ended = has_ended;
            }
            network_.any_of({!last_has_ended, !is_filled});
        }
    }

private:
    Fact starts_from(int run, int place) const {
        return from_[run][std::clamp(place, 0, runs_.line.count())];
    }

    /// The first two may be about the same start.
    void add_clause(Fact first, Fact second, Fact third) {
        if (first != !second) network_.any_of({first, first == second ? never : second, third});
    }

    const Runs& runs_;
    Network& network_;
    Array<Array<Fact>> from_;
};

/// Goes round the lines until none gives more. Returns false if one can't be met.
bool solve_lines(const std::vector<const Runs*>& lines, Truth& truth, Facts& settled) {
    std::vector<Choices> last_seen(lines.size());
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const Runs& runs = *lines[index];
            const Choices known = Choices::of(runs, truth);
            if (known == last_seen[index]) continue;
            const std::optional<Choices> left = narrow(runs, known);
            if (!left) return false;
            last_seen[index] = *left;
            for (Places news = known.open() ^ left->open(); news != 0; news &= news - 1) {
                const int place = first_of(news);
                truth.set(settled.emplace_back(has_place(left->filled, place) ? runs.line[place]
                                                                              : !runs.line[place]));
                has_changed = true;
            }
        }
    }
    return true;
}

} // namespace

void encode_all_runs(Network& network) {
    std::vector<const Runs*> lines;
    for (const Rule& rule : network.rules.list()) {
        if (const auto* runs = shape_of<Runs>(rule)) lines.push_back(runs);
    }
    if (lines.empty()) return;
    Truth truth{network.variable_count};
    truth.set(always);
    if (!solve_lines(lines, truth, network.units)) return network.any_of({never});
    for (const Runs* runs : lines) {
        const Choices known = Choices::of(*runs, truth);
        if (known.open() == 0) continue;
        Starts starts;
        narrow(*runs, known, &starts);
        StartEncoder{*runs, starts, network}.encode_places();
        network.add(both_ways(runs->line), [runs] { return std::make_unique<LinePropagator>(*runs); });
    }
}

} // namespace gridplay::logic::search
