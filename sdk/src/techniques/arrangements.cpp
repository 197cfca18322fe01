#include "techniques/several_counts.hpp"

#include <bit>

namespace gridplay::logic {

namespace {

/// Tries each way to give a count what it needs, seeing only what each of its facts forces at once.
class ArrangementFinder {
public:
    ArrangementFinder(const Knowledge& knowledge, const Wording* wording, Findings& findings)
        : knowledge_(knowledge), rules_(knowledge.rules()), wording_(wording), findings_(findings),
          forcers_(2 * rules_.variable_count()) {}

    void find_all() {
        for (int rule = 0; rule < rules_.count(); ++rule) {
            const Tally& tally = knowledge_.tally(rule);
            if (tally.open < 2 || tally.open > most_places || !knowledge_.is_live_count(rule)) continue;
            const int need = tally.allowed().least;
            if (need > 0 && !counts_digits(rules_, rules_[rule])) arrange(rule, need);
        }
    }

private:
    static constexpr int most_places = 9;

    /// A set of the rule's open facts, as bits.
    using Chosen = std::uint32_t;

    void note_forced(Fact fact, int place) {
        if (forcers_[fact.code] == 0) forced_.push_back(fact);
        forcers_[fact.code] |= 1U << place;
    }

    void note_consequences(int place, int needy) {
        const Fact fact = places_[place];
        note_forced(fact, place);
        for (const Knowledge::Use& use : knowledge_.uses_of(fact)) {
            if (use.is_condition || use.rule == needy || !knowledge_.is_live_count(use.rule)) continue;
            const Tally& tally = knowledge_.tally(use.rule);
            const Tally::Range rest = tally.allowed(use.fact == fact ? 1 : 0, tally.open - 1);
            if (rest.most > 0 && rest.least < tally.open - 1) continue;
            for (const Fact other : rules_[use.rule].facts) {
                if (other != use.fact && knowledge_.is_open(other))
                    note_forced(rest.most <= 0 ? !other : other, place);
            }
        }
    }

    /// Adds each way to choose `need` more from `untried` in which no two clash.
    void extend(Chosen chosen, Chosen untried, int need) {
        if (need == 0) return ways_.push_back(chosen);
        while (std::popcount(untried) >= need) {
            const int place = std::countr_zero(untried);
            const Chosen lowest = untried & ~(untried - 1);
            untried ^= lowest;
            if (!has_bit(clashes_[place], place))
                extend(chosen | lowest, untried & ~clashes_[place], need - 1);
        }
    }

    void arrange(int rule, int need) {
        places_.clear();
        for (const Fact fact : rules_[rule].facts) {
            if (knowledge_.is_open(fact)) places_.push_back(fact);
        }
        for (int place = 0; place < places_.count(); ++place) note_consequences(place, rule);
        clashes_.assign(places_.size(), 0);
        for (const Fact fact : forced_) {
            for (Chosen left = forcers_[fact.code]; left != 0; left &= left - 1)
                clashes_[std::countr_zero(left)] |= forcers_[(!fact).code];
        }
        ways_.clear();
        extend(0, (1U << places_.size()) - 1, need);
        if (ways_.empty())
            findings_.fail(
                {}, {techniques::either_way, "there would be no way to satisfy {}", rules_[rule].subject});
        if (!ways_.empty()) conclude(rules_[rule], need);
        for (const Fact fact : forced_) forcers_[fact.code] = 0;
        forced_.clear();
    }

    std::string words_for(const Rule& rule, int need) const {
        const std::optional<Noun> noun = rule.is_definition ? std::nullopt : wording_->noun_for(rule);
        if (noun && need == 1 && count_of(ways_) == places_.count())
            return concat("{} needs ", Wording::counted(1, *noun), " at ", wording_->choice_among(places_),
                          ways_.size() == 2 ? ". Either way," : ". Whichever it is,");
        const std::string goal = noun ? concat("give {} its ", need == 1 ? noun->one : noun->many)
                                 : rule.is_definition ? "fill the marked places"
                                                      : "satisfy {}";
        return Wording::ways_to(goal, count_of(ways_), "without breaking a rule next to it");
    }

    void conclude(const Rule& rule, int need) {
        Facts certain;
        for (const Fact fact : forced_) {
            const Chosen forcers = forcers_[fact.code];
            if (std::all_of(ways_.begin(), ways_.end(),
                            [forcers](Chosen way) { return (way & forcers) != 0; }))
                certain.push_back(fact);
        }
        Chosen used = 0;
        for (const Chosen way : ways_) used |= way;
        for (int place = 0; place < places_.count(); ++place) {
            if (!has_bit(used, place)) certain.push_back(!places_[place]);
        }
        if (certain.empty()) return;

        Reason reason{techniques::either_way, "", rule.subject};
        if (wording_ != nullptr) {
            reason.words = words_for(rule, need);
            reason.also = wording_->subjects_of(places_);
        }
        findings_.force_all(certain, std::move(reason));
    }

    const Knowledge& knowledge_;
    const Rules& rules_;
    const Wording* wording_;
    Findings& findings_;
    Array<Fact> places_;
    Array<Chosen> forcers_; ///< By a fact's code, the places that force it.
    Facts forced_;
    Array<Chosen> clashes_;
    std::vector<Chosen> ways_;
};

} // namespace

void find_arrangements(const Knowledge& knowledge, const Wording* wording, Findings& findings) {
    ArrangementFinder{knowledge, wording, findings}.find_all();
}

} // namespace gridplay::logic
