#pragma once

#include <gridplay/logic/wording.hpp>
#include <gridplay/drawing/marked_area.hpp>

#include <set>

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
    Explainer(Reasoner& reasoner, Terms terms)
        : reasoner_(reasoner), rules_(reasoner.rules()), wording_(reasoner, std::move(terms)) {}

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

    void mark_places(Step& step, const Facts& facts, Role role) const {
        std::set<std::size_t> slots;
        for (const Fact fact : facts) {
            if (slots.insert(rules_.slot_of(fact)).second)
                step.areas.push_back({area_of(rules_.place_of(fact)), role});
        }
    }

    void mark_subject(Step& step, std::uint32_t index, Role role = Role::reason) const {
        const Rule& rule = rules_.list()[index];
        if (rule.subject.is_scattered) return mark_places(step, rule.facts, role);
        if (rule.subject.area.width > 0) step.areas.push_back({rule.subject.area, role});
    }

    /// Those that one sentence can say together with the first: of the same value, or else of the same place.
    Facts like_the_first(const Facts& facts) const {
        const Fact first = facts.front();
        Facts of_value;
        Facts of_place;
        for (const Fact fact : facts) {
            if (fact.is_denial() != first.is_denial()) continue;
            if (rules_.value_of(fact) == rules_.value_of(first)) of_value.push_back(fact);
            if (rules_.slot_of(fact) == rules_.slot_of(first)) of_place.push_back(fact);
        }
        return of_place.size() > of_value.size() ? of_place : of_value;
    }

    Step step_for(Difficulty difficulty, const Facts& forced, const std::string& why) const {
        const Facts facts = like_the_first(forced);
        Step step{difficulty, facts, concat(why, ", so ", wording_.conclusion(facts))};
        mark_places(step, facts, Role::target);
        return step;
    }

    Facts forced_by(std::uint32_t rule) const {
        if (rules_.list()[rule].deduce) return reasoner_.ask(rule).forced;
        const Tally& tally = reasoner_.tally(rule);
        if (tally.allowed().least == tally.open) return open_facts(rule, true);
        return tally.allowed().most == 0 ? open_facts(rule, false) : Facts{};
    }

    Step step_by(std::uint32_t rule) const {
        const bool are_true = reasoner_.tally(rule).allowed().least == reasoner_.tally(rule).open;
        Step step = step_for(Difficulty::easy, forced_by(rule), wording_.why(rule, are_true));
        mark_subject(step, rule);
        return step;
    }

    /// One that puts something on the board comes before one that rules something out.
    std::optional<Step> by_one_rule() const {
        std::optional<std::uint32_t> ruling_out;
        for (std::uint32_t rule = 0; rule < reasoner_.rule_count(); ++rule) {
            const Facts forced = forced_by(rule);
            if (forced.empty()) continue;
            if (!forced.front().is_denial() || rules_.board().entry() == Entry::two_colors)
                return step_by(rule);
            if (!ruling_out) ruling_out = rule;
        }
        if (!ruling_out) return std::nullopt;
        return step_by(first_rule_towards_a_digit().value_or(*ruling_out));
    }

    /// Most digits that could be ruled out lead nowhere, and would only litter the board.
    std::optional<std::uint32_t> first_rule_towards_a_digit() const {
        if (rules_.board().entry() != Entry::digits) return std::nullopt;
        Reasoner ahead = reasoner_;
        ahead.propagate();
        const std::span<const Fact> learnt = std::span{ahead.known()}.subspan(reasoner_.known().size());
        const auto digit =
            std::find_if(learnt.begin(), learnt.end(), [](Fact fact) { return !fact.is_denial(); });
        if (digit == learnt.end()) return std::nullopt;
        const Facts chain = chain_to(ahead, ahead.cause_of(*digit), false, {learnt.begin(), digit});
        if (chain.empty() || forced_by(ahead.cause_of(chain.front())).empty()) return std::nullopt;
        return ahead.cause_of(chain.front());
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
        mark_subject(step, best->rule);
        mark_subject(step, best->other);
        return step;
    }

    std::optional<Step> by_locked_pair() const {
        const std::optional<LockedPair> pair = LockedPairFinder{reasoner_}.find();
        if (!pair) return std::nullopt;
        Step step = step_for(Difficulty::medium, pair->forced, wording_.why(*pair));
        mark_places(step, {pair->facts.begin(), pair->facts.end()}, Role::reason);
        return step;
    }

    /// Those of `learnt` that led to a rule's being full, or else short of places, less the obvious ones.
    Facts chain_to(const Reasoner& reasoner, std::uint32_t last_rule, bool is_full,
                   std::span<const Fact> learnt) const {
        std::vector<bool> is_needed(rules_.variable_count());
        const auto need_facts = [&](const Rule& rule, bool true_ones) {
            for (const Fact fact : rule.facts) {
                if (rule.deduce || rule.banned != 0 || reasoner.is_true(fact) == true_ones)
                    is_needed[fact.variable()] = true;
            }
        };
        need_facts(rules_.list()[last_rule], is_full);
        Facts chain;
        for (auto fact = learnt.rbegin(); fact != learnt.rend(); ++fact) {
            if (!is_needed[fact->variable()]) continue;
            const Rule& cause = rules_.list()[reasoner.cause_of(*fact)];
            const bool was_full =
                std::find(cause.facts.begin(), cause.facts.end(), *fact) == cause.facts.end();
            need_facts(cause, was_full);
            if (!was_full || !cause.is_obvious || cause.banned != 0) chain.insert(chain.begin(), *fact);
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
        mark_subject(step, reasoner_.broken_rule(), Role::mistake);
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
                const Tally& broken = reasoner_.tally(reasoner_.broken_rule());
                const Facts chain = chain_to(reasoner_, reasoner_.broken_rule(), broken.trues > broken.most,
                                             std::span{reasoner_.known()}.subspan(known + 1));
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
