#pragma once

#include <gridplay/logic/wording.hpp>
#include <gridplay/marked_area.hpp>

namespace gridplay::logic {

/// One deduction, for a hint.
struct Step {
    Difficulty difficulty;
    Facts facts;
    std::string sentence;
    std::vector<MarkedArea> areas{};
};

/// Finds the easiest deduction there is, and says why it holds.
class Explainer {
public:
    /// What the reasoner knows must be part of a solution.
    Explainer(Reasoner& reasoner, Noun thing)
        : reasoner_(reasoner), rules_(reasoner.rules()), wording_(reasoner, std::move(thing)) {}

    /// Nothing if no deduction is left.
    std::optional<Step> next_step(const Job& job) {
        learn_the_obvious();
        if (std::optional<Step> step = by_one_rule()) return step;
        if (std::optional<Step> step = by_two_rules()) return step;
        if (std::optional<Step> step = by_locked_pair()) return step;
        reasoner_.propagate();
        if (std::optional<Step> step = by_supposition(rounds_of_a_supposition(rules_), job)) return step;
        // No deal needs this, but a puzzle from elsewhere may.
        return by_supposition(INT_MAX, job);
    }

private:
    using Role = MarkedArea::Role;

    Facts open_facts(std::uint32_t rule, bool as_true) const {
        Facts facts;
        for (const Fact fact : rules_.list()[rule].facts) {
            if (reasoner_.is_open(fact)) facts.push_back(as_true ? fact : !fact);
        }
        return facts;
    }

    void learn_the_obvious() {
        for (std::uint32_t rule = 0; rule < reasoner_.rule_count(); ++rule) {
            const Tally& tally = reasoner_.tally(rule);
            if (rules_.list()[rule].is_obvious && tally.trues == tally.most)
                reasoner_.learn_all(open_facts(rule, false));
        }
    }

    void mark_reason(Step& step, std::uint32_t rule) const {
        const Rect area = rules_.list()[rule].subject.area;
        if (area.width > 0) step.areas.push_back({area, Role::reason});
    }

    /// Of facts that say different things, it keeps those that are like the first.
    Step step_for(Difficulty difficulty, Facts facts, const std::string& why) const {
        std::erase_if(facts, [this, first = facts.front()](Fact fact) {
            return fact.is_denial() != first.is_denial() || rules_.value_of(fact) != rules_.value_of(first);
        });
        Step step{difficulty, facts, concat(why, ", so ", wording_.conclusion(facts))};
        for (const Fact fact : facts) step.areas.push_back({area_of(rules_.place_of(fact))});
        return step;
    }

    /// One that puts something on the board comes before one that rules something out.
    std::optional<Step> by_one_rule() const {
        std::optional<Step> ruling_out;
        for (std::uint32_t rule = 0; rule < reasoner_.rule_count(); ++rule) {
            const Tally& tally = reasoner_.tally(rule);
            const bool are_true = tally.allowed().least == tally.open;
            Facts forced;
            if (rules_.list()[rule].deduce) {
                if (!ruling_out) forced = reasoner_.ask(rule).forced;
            } else if (are_true || tally.allowed().most == 0) {
                forced = open_facts(rule, are_true);
            }
            if (forced.empty()) continue;
            const bool puts = !forced.front().is_denial() || rules_.board().entry() == Entry::two_colors;
            if (!puts && ruling_out) continue;
            Step step = step_for(Difficulty::easy, forced, wording_.why(rule, are_true));
            mark_reason(step, rule);
            if (puts) return step;
            ruling_out = std::move(step);
        }
        return ruling_out;
    }

    std::optional<Step> by_two_rules() const {
        OverlapFinder finder{reasoner_};
        std::optional<Overlap> best;
        const auto size_of = [this](const Overlap& overlap) {
            return reasoner_.tally(overlap.rule).open + reasoner_.tally(overlap.other).open;
        };
        for (std::uint32_t rule = 0; rule < reasoner_.rule_count(); ++rule) {
            std::optional<Overlap> overlap = finder.find(rule, false);
            if (overlap && (!best || size_of(*overlap) < size_of(*best))) best = std::move(overlap);
        }
        if (!best) return std::nullopt;
        Step step = step_for(Difficulty::medium, best->forced, wording_.why(*best));
        mark_reason(step, best->rule);
        mark_reason(step, best->other);
        return step;
    }

    std::optional<Step> by_locked_pair() const {
        const std::optional<LockedPair> pair = LockedPairFinder{reasoner_}.find();
        if (!pair) return std::nullopt;
        Step step = step_for(Difficulty::medium, pair->forced, wording_.why(*pair));
        for (const Fact fact : pair->facts)
            step.areas.push_back({area_of(rules_.place_of(fact)), Role::reason});
        return step;
    }

    /// The facts after the first `known` that the contradiction rests on, in order, less the obvious ones.
    Facts chain_after(std::size_t known) const {
        std::vector<bool> is_needed(rules_.variable_count());
        const auto need_facts = [&](std::uint32_t index, bool true_ones) {
            const Rule& rule = rules_.list()[index];
            for (const Fact fact : rule.facts) {
                if (rule.deduce || rule.banned != 0 || reasoner_.is_true(fact) == true_ones)
                    is_needed[fact.variable()] = true;
            }
        };
        const Tally& broken = reasoner_.tally(reasoner_.broken_rule());
        need_facts(reasoner_.broken_rule(), broken.trues > broken.most);
        Facts chain;
        for (std::size_t place = reasoner_.known().size() - 1; place > known; --place) {
            const Fact fact = reasoner_.known()[place];
            if (!is_needed[fact.variable()]) continue;
            const Rule& cause = rules_.list()[reasoner_.cause_of(fact)];
            const bool was_full =
                std::find(cause.facts.begin(), cause.facts.end(), fact) == cause.facts.end();
            need_facts(reasoner_.cause_of(fact), was_full);
            if (!was_full || !cause.is_obvious || cause.banned != 0) chain.insert(chain.begin(), fact);
        }
        return chain;
    }

    Step step_for_chain(Fact supposed, const Facts& chain) const {
        constexpr std::size_t most_spelt_out = 3;
        const bool spells_out = chain.size() <= most_spelt_out && rules_.board().entry() != Entry::edges;
        std::string why = concat("suppose ", wording_.conclusion({supposed}), ". Then ");
        for (const Fact fact : spells_out ? chain : Facts{}) why += wording_.consequence(fact) + ", ";
        if (!spells_out && !chain.empty())
            why += chain.size() == 1 ? "the numbered step would follow, "
                                     : concat("steps 1 to ", chain.size(), " on the board would follow, ");
        why += concat(chain.empty() ? "" : "and ", wording_.how_broken(reasoner_.broken_rule()));
        Step step{Difficulty::hard, {!supposed}, concat(why, ". So ", wording_.conclusion({!supposed}))};
        step.areas.push_back({area_of(rules_.place_of(supposed))});
        for (const Fact fact : chain) {
            const bool is_cross = fact.is_denial() && rules_.board().entry() != Entry::two_colors;
            step.areas.push_back({area_of(rules_.place_of(fact)), Role::reason,
                                  concat(step.areas.size(), is_cross ? "×" : "")});
        }
        if (const Rect area = rules_.list()[reasoner_.broken_rule()].subject.area; area.width > 0)
            step.areas.push_back({area, Role::mistake});
        return step;
    }

    /// The one with the shortest chain. Of those, one that puts something on the board comes first.
    std::optional<Step> by_supposition(int rounds, const Job& job) {
        std::optional<Step> best;
        std::size_t best_length = SIZE_MAX;
        const std::size_t known = reasoner_.known().size();
        for (Fact supposed; supposed.variable() < rules_.variable_count(); ++supposed.code) {
            if (!reasoner_.is_open(supposed)) continue;
            job.throw_if_stopped();
            reasoner_.learn(supposed);
            if (!(rounds == INT_MAX ? reasoner_.propagate() : reasoner_.follow(rounds))) {
                const Facts chain = chain_after(known);
                if (const std::size_t length = 2 * chain.size() + (supposed.is_denial() ? 0 : 1);
                    length < best_length) {
                    best_length = length;
                    best = step_for_chain(supposed, chain);
                }
            }
            reasoner_.forget_after(known);
        }
        return best;
    }

    Reasoner& reasoner_;
    const Rules& rules_;
    Wording wording_;
};

} // namespace gridplay::logic
