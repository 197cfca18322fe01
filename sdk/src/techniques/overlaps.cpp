#include "model/subjects.hpp"
#include "techniques/several_counts.hpp"

#include <climits>

namespace gridplay::logic {

namespace {

class OverlapFinder {
public:
    OverlapFinder(const Knowledge& knowledge, const Wording* wording, Findings& findings)
        : knowledge_(knowledge), rules_(knowledge.rules()), wording_(wording), findings_(findings),
          shares_(2 * rules_.count()) {}

    void find_all() {
        for (int first = 0; first < rules_.count(); ++first) {
            if (!can_overlap(first)) continue;
            count_shared_facts(first);
            for (const int key : touched_) {
                const int second = key / 2;
                if (shares_[key] >= 2 && can_overlap(second) &&
                    (key % 2 == 1 || is_needy(first) || is_needy(second))) {
                    weigh(first, second, shares_[key], key % 2 == 1);
                    weigh(second, first, shares_[key], key % 2 == 1);
                }
                shares_[key] = 0;
            }
        }
    }

private:
    bool can_overlap(int rule) const {
        return knowledge_.tally(rule).open >= 2 && knowledge_.is_live_count(rule) &&
               !knowledge_.tally(rule).is_idle();
    }

    /// Two counts that only set limits to the same facts have nothing to say to each other.
    bool is_needy(int rule) const {
        const Tally& tally = knowledge_.tally(rule);
        return tally.trues < tally.least || tally.banned != 0;
    }

    /// With each later rule.
    void count_shared_facts(int rule) {
        touched_.clear();
        for (const Fact fact : rules_[rule].facts) {
            if (!knowledge_.is_open(fact)) continue;
            for (const Knowledge::Use& use : knowledge_.uses_of(fact)) {
                if (use.rule <= rule || use.is_condition) continue;
                const int key = 2 * use.rule + (use.fact == fact ? 0 : 1);
                if (shares_[key]++ == 0) touched_.push_back(key);
            }
        }
    }

    /// What the other rule makes of this one's facts. With `opposed`, it lists the shared ones' opposites.
    void weigh(int rule, int other, int shared, bool opposed) {
        const Tally& ours = knowledge_.tally(rule);
        const Tally& theirs = knowledge_.tally(other);
        Tally::Range in_shared{INT_MAX, -1};
        Tally::Range in_rest{INT_MAX, -1};
        for (int count = 0; count <= shared; ++count) {
            const Tally::Range rest = ours.allowed(count, ours.open - shared);
            if (rest.is_empty() ||
                theirs.allowed(opposed ? shared - count : count, theirs.open - shared).is_empty())
                continue;
            in_shared = {std::min(in_shared.least, count), count};
            in_rest = {std::min(in_rest.least, rest.least), std::max(in_rest.most, rest.most)};
        }
        if (in_shared.is_empty()) {
            const std::string name = wording_ != nullptr ? filled("{}", rules_[other].subject) : "";
            return findings_.fail({}, {techniques::overlap,
                                       concat("{} and ", name, " couldn't both be satisfied"),
                                       rules_[rule].subject});
        }
        const bool forces_rest =
            ours.open > shared && (in_rest.most == 0 || in_rest.least == ours.open - shared);
        if (!forces_rest && in_shared.most > 0 && in_shared.least < shared) return;

        const bool are_true = (forces_rest ? in_rest : in_shared).most > 0;
        Facts forced;
        for (const Fact fact : rules_[rule].facts) {
            if (knowledge_.is_open(fact) && lists(rules_[other].facts, opposed ? !fact : fact) != forces_rest)
                forced.push_back(are_true ? fact : !fact);
        }
        Reason reason{techniques::overlap, "", rules_[rule].subject};
        if (wording_ != nullptr) {
            Facts shared_facts = rules_[rule].facts;
            std::erase_if(shared_facts, [&](Fact fact) {
                return !knowledge_.is_open(fact) || !lists(rules_[other].facts, opposed ? !fact : fact);
            });
            explain(rules_[rule], rules_[other], shared_facts,
                    forces_rest ? in_shared : std::optional<Tally::Range>{}, are_true, reason);
        }
        findings_.force_all(forced, std::move(reason));
    }

    /// `in_shared` is how many of the shared facts are true, if it is the rest that are forced.
    void explain(const Rule& rule, const Rule& other, const Facts& shared,
                 std::optional<Tally::Range> in_shared, bool are_true, Reason& reason) const {
        const std::string theirs = filled("{}", other.subject);
        const std::string places = wording_->places_of(shared);
        const std::optional<Noun> noun = wording_->noun_for(rule);
        const bool are_alike = noun && wording_->noun_for(other);
        reason.also = wording_->subjects_of(shared);
        reason.also.push_back(other.subject);
        reason.where = concat("look at {} and ", theirs, " together");
        if (!in_shared || !are_alike) {
            reason.words =
                concat("{} and ", theirs, " share ", places, ", and only one choice there suits them both");
        } else if (!are_true && counts_digits(rules_, rule) &&
                   other.technique == &techniques::hidden_single) {
            const bool is_line = other.subject.area.width == 1 || other.subject.area.height == 1;
            reason.technique = is_line ? techniques::claiming : techniques::pointing;
            reason.words = concat("in ", theirs, ", ", Wording::counted(1, *noun), " can only go in {}");
            reason.where = concat("look at the ", noun->many, " in ", theirs);
            reason.also = {std::exchange(reason.place, other.subject)};
            reason.words = filled(reason.words, rule.subject);
            reason.pencil_marks = shared;
        } else if (!are_true) {
            reason.words =
                concat(theirs, " needs ",
                       in_shared->least == 1
                           ? concat(Wording::counted(1, *noun), " at ", wording_->choice_among(shared))
                           : concat(Wording::counted(in_shared->least, *noun), " among ", places),
                       ". That is all that {} has room for");
        } else if (in_shared->most == 0) {
            reason.words = concat("because of ", theirs, ", there can be no ", noun->one, " at ",
                                  wording_->choice_among(shared), ". Then {} needs all its other places");
        } else {
            reason.words =
                concat("because of ", theirs, ", at most ",
                       in_shared->most == 1 ? "one " + noun->one : Wording::counted(in_shared->most, *noun),
                       " can go among ", places, ". Then {} needs all its other places");
        }
    }

    const Knowledge& knowledge_;
    const Rules& rules_;
    const Wording* wording_;
    Findings& findings_;
    Array<int> shares_; ///< By rule, and by whether it lists the facts as their opposites.
    std::vector<int> touched_;
};

} // namespace

void find_overlaps(const Knowledge& knowledge, const Wording* wording, Findings& findings) {
    OverlapFinder{knowledge, wording, findings}.find_all();
}

} // namespace gridplay::logic
