// A hint that supposes something, and follows it to a broken rule.

#include "techniques/chains.hpp"
#include "techniques/explainer.hpp"
#include "techniques/ladder.hpp"

namespace gridplay::logic {

std::optional<Hint<Move>> Explainer::supposition(Difficulty difficulty) {
    constexpr std::size_t most_found = 48;
    constexpr std::size_t most_compared = 8;
    // A supposition with no limit costs about as much as the board is large, and then so does each of its
    // steps.
    constexpr std::int64_t most_work = 200'000'000;
    const bool is_short = difficulty == Difficulty::hard;
    const int known = knowledge_.steps().count();
    const auto is_refuted = [&](Fact supposed) {
        knowledge_.learn({supposed});
        return !(is_short ? knowledge_.follow(rounds_of_a_supposition(rules_)) : knowledge_.follow_all());
    };

    struct Refuted {
        int steps;
        Fact supposed;
    };
    std::vector<Refuted> found;
    std::int64_t work = 0;
    for (Fact supposed = Fact::numbered(1); rules_.is_seen(supposed) && found.size() < most_found;
         ++supposed.code) {
        if (!knowledge_.is_open(supposed) || solution_.is_true(supposed) || showing_.is_silent({!supposed}))
            continue;
        if (is_short ? !is_worth_supposing(rules_, supposed) : work > most_work) continue;
        job_.throw_if_stopped();
        if (is_refuted(supposed)) found.push_back({knowledge_.steps().count() - known, supposed});
        work += std::int64_t{knowledge_.steps().count() - known} * rules_.end_of_seen();
        knowledge_.forget_after(known);
    }

    std::stable_sort(found.begin(), found.end(),
                     [](const Refuted& a, const Refuted& b) { return a.steps < b.steps; });
    std::optional<Hint<Move>> best;
    for (const Refuted& refuted : std::span{found}.first(std::min(found.size(), most_compared))) {
        job_.throw_if_stopped();
        is_refuted(refuted.supposed);
        Hint<Move> hint = hint_for_chain(known, difficulty);
        if (!best || hint.areas.size() < best->areas.size()) best = std::move(hint);
        knowledge_.forget_after(known);
    }
    return best;
}

Hint<Move> Explainer::hint_for_chain(int supposed_at, Difficulty difficulty) const {
    constexpr std::size_t most_spelt_out = 3;
    const Fact supposed = knowledge_.steps()[supposed_at].fact;
    const Knowledge::Step& contradiction = knowledge_.contradiction();
    std::vector<Knowledge::Step> chain =
        steps_needed(knowledge_, supposed_at + 1, knowledge_.steps().count(), contradiction);
    // A rule that only ties facts together says nothing to a player, so the one that led to it is blamed.
    const Rule* broken = &rules_[contradiction.rule];
    for (auto step = chain.rbegin(); broken->is_definition && step != chain.rend(); ++step)
        broken = &rules_[step->rule];
    std::erase_if(chain, [this](const Knowledge::Step& step) { return showing_.is_silent(step); });

    Hint<Move> hint{.moves = showing_.moves_for({!supposed}),
                    .difficulty = name_of(difficulty),
                    .technique = "supposition"};
    hint.sentence = concat("suppose ", wording_.conclusion({supposed}), ". Then ");
    const auto is_on_a_side = [this](const Knowledge::Step& step) {
        return rules_.layer_of(step.fact).is_on_sides();
    };
    if (chain.size() <= most_spelt_out && std::none_of(chain.begin(), chain.end(), is_on_a_side)) {
        for (const Knowledge::Step& step : chain) hint.sentence += wording_.consequence(step.fact) + ", ";
    } else {
        hint.sentence += chain.size() == 1 ? "the numbered step would follow, "
                                           : concat(chain.size() == 2 ? "steps 1 and " : "steps 1 to ",
                                                    chain.size(), " on the board would follow, ");
    }
    hint.sentence += concat(chain.empty() ? "" : "and ", wording_.how_broken(*broken, knowledge_.truth()),
                            ". So ", wording_.conclusion({!supposed}));

    hint.areas.push_back({showing_.area_of(supposed)});
    for (const Knowledge::Step& step : chain) {
        hint.areas.push_back({showing_.area_of(step.fact), MarkedArea::Role::reason,
                              concat(hint.areas.size(), showing_.is_entry(step.fact) ? "" : "×")});
    }
    showing_.mark_rule(*broken, MarkedArea::Role::mistake, hint.areas);
    return hint;
}

} // namespace gridplay::logic
