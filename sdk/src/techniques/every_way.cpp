#include "model/shape.hpp"
#include "techniques/several_counts.hpp"

namespace gridplay::logic {

namespace {

/// Tries each way to settle one rule's open facts, and follows it for two rounds.
class WayTrier {
public:
    WayTrier(Knowledge knowledge, const Wording* wording, Findings& findings)
        : knowledge_(std::move(knowledge)), rules_(knowledge_.rules()), wording_(wording),
          findings_(findings), known_(knowledge_.steps().count()) {
        knowledge_.forget_after(known_);
    }

    void find_some() {
        constexpr std::size_t enough = 12;
        const std::size_t found_before = findings_.reasons.size();
        for (int rule = 0; rule < rules_.count() && findings_.reasons.size() < found_before + enough;
             ++rule) {
            if (is_worth_trying(rule)) try_rule(rules_[rule]);
        }
    }

private:
    static constexpr int rounds = 2;
    static constexpr int most_places = 30;
    static constexpr int most_ways = 10;
    static constexpr int most_tries = 3000;

    /// It is a clue that needs something.
    bool is_worth_trying(int index) const {
        const Rule& rule = rules_[index];
        const Tally& tally = knowledge_.tally(index);
        if (tally.open < 2 || tally.open > most_places) return false;
        if (shape_of<Sum>(rule) != nullptr) return true;
        return knowledge_.is_live_count(index) && is_a_clues_count(rule) && tally.allowed().least > 0 &&
               !counts_digits(rules_, rule);
    }

    void try_rule(const Rule& rule) {
        if (findings_.job != nullptr) findings_.job->throw_if_stopped();
        ways_ = tries_ = 0;
        chosen_.clear();
        extend(rule);
        if (has_given_up()) return;
        if (ways_ == 0)
            return findings_.fail(
                {}, {techniques::every_way, "there would be no way to finish {}", rule.subject});
        Reason reason{techniques::every_way, "", rule.subject};
        reason.technique.effort += ways_;
        if (wording_ != nullptr)
            reason.words = Wording::ways_to("finish {}", ways_, "without soon breaking a rule");
        // The clue's own places make a step by themselves. All that follows from them is too much to read.
        const auto is_its_own = [&](Fact fact) {
            return lists(rule.facts, fact) || lists(rule.facts, !fact);
        };
        const auto others = std::stable_partition(shared_.begin(), shared_.end(), is_its_own);
        findings_.force_all({shared_.begin(), others}, reason);
        ++reason.technique.effort;
        findings_.force_all({others, shared_.end()}, std::move(reason));
    }

    bool has_given_up() const {
        return ways_ > most_ways || tries_ > most_tries || (ways_ > 0 && shared_.empty());
    }

    /// Each try starts afresh from what has been chosen, so that no way is followed further than another.
    void extend(const Rule& rule) {
        if (has_given_up()) return;
        ++tries_;
        const bool holds = knowledge_.learn_all(chosen_) && knowledge_.follow(rounds);
        const auto open = std::find_if(rule.facts.begin(), rule.facts.end(),
                                       [this](Fact fact) { return knowledge_.is_open(fact); });
        if (holds && open == rule.facts.end()) count_way();
        knowledge_.forget_after(known_);
        if (!holds || open == rule.facts.end()) return;
        for (const Fact choice : {*open, !*open}) {
            chosen_.push_back(choice);
            extend(rule);
            chosen_.pop_back();
        }
    }

    void count_way() {
        if (++ways_ > 1) {
            std::erase_if(shared_, [this](Fact fact) { return !knowledge_.is_true(fact); });
            return;
        }
        shared_.clear();
        for (int step = known_; step < knowledge_.steps().count(); ++step)
            shared_.push_back(knowledge_.steps()[step].fact);
    }

    Knowledge knowledge_;
    const Rules& rules_;
    const Wording* wording_;
    Findings& findings_;
    int known_;
    Facts chosen_;
    Facts shared_; ///< By all the ways so far.
    int ways_ = 0;
    int tries_ = 0;
};

} // namespace

void find_by_trying_every_way(const Knowledge& knowledge, const Wording* wording, Findings& findings) {
    if (findings.is_thorough && findings.allows(Difficulty::hard))
        WayTrier{knowledge, wording, findings}.find_some();
}

} // namespace gridplay::logic
