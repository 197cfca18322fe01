// All that one line of runs gives, shared out among the reasons that a person would have for it.

#include "model/line_solver.hpp"
#include "techniques/one_rule.hpp"

#include <numeric>

namespace gridplay::logic {

namespace {

class RunsLook {
public:
    RunsLook(const Runs& runs, const Rule& rule, Findings& findings)
        : runs_(runs), rule_(rule), findings_(findings), known_(Choices::of(runs, findings)) {}

    void look() {
        const std::optional<Choices> left = narrow(runs_, known_, &starts_);
        if (!left) return findings_.fail();
        to_fill_ = known_.open() & ~left->empty;
        to_empty_ = known_.open() & ~left->filled;
        if ((to_fill_ | to_empty_) == 0) return;
        if (count_places(filled()) == std::accumulate(runs_.lengths.begin(), runs_.lengths.end(), 0))
            return conclude(to_empty_, techniques::finished_line,
                            runs_.lengths.empty() ? "{} has no runs" : "{} has all its runs");
        if (!findings_.wants_techniques) return conclude_in_haste();
        look_at_crosses_alone();
        for (int run = 0; run < runs_.lengths.count(); ++run) look_at_run(run);
        conclude(to_empty_, techniques::beyond_reach,
                 "the runs of {} must take in its filled cells, and then none can reach this far");
        conclude(to_fill_, techniques::either_run, "whichever runs the filled cells of {} belong to,");
    }

private:
    Places filled() const { return known_.filled & ~known_.empty; }

    /// The places that the run covers from each of its starts.
    Places covered_always(const Starts& starts, int run) const {
        const Places own = starts[static_cast<std::size_t>(run)];
        const int end = first_of(own) + runs_.lengths[run];
        return end > last_of(own) ? place_bit(end) - place_bit(last_of(own)) : 0;
    }

    /// "the 7", "the second 3"
    std::string name_of_run(int run) const {
        constexpr std::array ordinals{"first ", "second ", "third ", "fourth ", "fifth "};
        const Array<int>& lengths = runs_.lengths;
        const auto before =
            static_cast<std::size_t>(std::count(lengths.begin(), lengths.begin() + run, lengths[run]));
        const auto all = static_cast<std::size_t>(std::count(lengths.begin(), lengths.end(), lengths[run]));
        if (all == 1) return concat("the ", lengths[run]);
        if (before + 1 == all) return concat("the last ", lengths[run]);
        return before < ordinals.size() ? concat("the ", ordinals[before], lengths[run])
                                        : concat("a later ", lengths[run]);
    }

    /// The same findings, told apart only by their difficulty.
    void conclude_in_haste() {
        Places covered = 0;
        for (int run = 0; run < runs_.lengths.count(); ++run) covered |= covered_always(starts_, run);
        conclude((covered & to_fill_) | to_empty_, techniques::run_overlap, "");
        conclude(to_fill_, techniques::either_run, "");
    }

    void look_at_crosses_alone() {
        Starts loose;
        const Choices left =
            narrow(runs_, {known_.filled, place_bit(runs_.line.count()) - 1}, &loose).value();
        Places covered = 0;
        std::vector<std::string> names;
        for (int run = 0; run < runs_.lengths.count(); ++run) {
            const Places own = covered_always(loose, run) & to_fill_;
            covered |= own;
            if (own != 0 && findings_.is_for_hint) names.push_back(name_of_run(run));
        }
        const char* verb = names.size() > 1            ? " cover these cells wherever they start"
                           : count_places(covered) > 1 ? " covers these cells wherever it starts"
                                                       : " covers this cell wherever it starts";
        constexpr std::size_t most_named = 3;
        conclude(covered, techniques::run_overlap,
                 findings_.is_for_hint
                     ? concat("in {}, ", names.size() > most_named ? "the runs" : listed(names), verb)
                     : "");
        conclude(to_empty_ & ~left.filled, techniques::narrow_gap,
                 "the crosses of {} leave no room for a run here");
    }

    void look_at_run(int run) {
        const Places covered = covered_always(starts_, run);
        const auto words = [&](std::string_view rest) {
            return findings_.is_for_hint ? concat("in {}, ", name_of_run(run), rest) : "";
        };
        if (count_places(covered & filled()) == runs_.lengths[run])
            return conclude((covered << 1U | covered >> 1U) & to_empty_, techniques::finished_run,
                            words(" is whole"));
        conclude(covered & to_fill_, techniques::anchored_run,
                 words((covered & filled()) != 0
                           ? " must take in a cell that is filled already, and can slide no further"
                           : " is hemmed in by the cells that are filled already"));
    }

    /// No later reason is given for those places.
    void conclude(Places places, const Technique& technique, std::string_view words) {
        if (places == 0) return;
        Facts facts;
        for (Places left = places; left != 0; left &= left - 1) {
            const int place = first_of(left);
            facts.push_back(has_place(to_fill_, place) ? runs_.line[place] : !runs_.line[place]);
        }
        to_fill_ &= ~places;
        to_empty_ &= ~places;
        findings_.force_all(facts,
                            {technique, findings_.is_for_hint ? std::string{words} : "", rule_.subject});
    }

    const Runs& runs_;
    const Rule& rule_;
    Findings& findings_;
    Choices known_;
    Starts starts_{};
    Places to_fill_ = 0;
    Places to_empty_ = 0;
};

} // namespace

void look_at(const Runs& runs, const Rule& rule, Findings& findings) {
    RunsLook{runs, rule, findings}.look();
}

} // namespace gridplay::logic
