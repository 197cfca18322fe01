#include "hints/suppositions.hpp"

#include "model/subjects.hpp"
#include "techniques/ladder.hpp"
#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

// A step costs about as much as the board is large, and a look for harder ones as much as this many steps.
constexpr std::int64_t most_work = 200'000'000;
constexpr std::int64_t steps_for_a_medium_look = 60;
constexpr std::int64_t steps_for_a_hard_look = 400;

} // namespace

std::optional<Explained> Supposer::refute_one(Depth depth) {
    constexpr std::size_t most_compared = 8;
    if (depth == Depth::few_rounds && !rounds_of_a_supposition(rules_)) return std::nullopt;
    depth_ = depth;
    std::vector<Refuted> found = find_refuted();
    const bool has_useful =
        std::any_of(found.begin(), found.end(), [](const Refuted& one) { return one.is_useful; });
    std::erase_if(found, [has_useful](const Refuted& one) { return has_useful && !one.is_useful; });
    std::stable_sort(found.begin(), found.end(),
                     [](const Refuted& a, const Refuted& b) { return a.steps < b.steps; });

    const auto shown_steps = [this](const Chain& chain) {
        return std::count_if(chain.steps.begin(), chain.steps.end(),
                             [this](const Knowledge::Step& step) { return !showing_.is_silent(step); });
    };
    std::optional<Chain> best;
    const std::size_t compared = depth >= Depth::medium_steps ? 2 : most_compared;
    for (const Refuted& refuted : std::span{found}.first(std::min(found.size(), compared))) {
        Chain chain = chain_from(refuted.supposed);
        if (!best || shown_steps(chain) < shown_steps(*best)) best = std::move(chain);
    }
    return best ? std::optional{write_out(*best)} : std::nullopt;
}

std::vector<Supposer::Refuted> Supposer::find_refuted() {
    const int enough_useful = depth_ >= Depth::medium_steps ? 6 : 32;
    const bool is_short = depth_ == Depth::few_rounds;
    std::vector<Refuted> found;
    int useful = 0;
    work_ = 0;
    // Those whose refusal is an entry come first, in case the work runs out.
    for (const bool gives_entry : {true, false}) {
        for (Fact supposed = Fact::numbered(1); rules_.is_seen(supposed) && useful < enough_useful;
             ++supposed.code) {
            if (!knowledge_.is_open(supposed) || solution_.is_true(supposed)) continue;
            if (showing_.is_silent({!supposed}) || showing_.is_entry(!supposed) != gives_entry) continue;
            if (!is_worth_supposing(rules_, supposed) && (is_short || !has_few_rivals(supposed))) continue;
            if (!is_short && work_ > most_work) return found;
            const bool is_refuted = follow(supposed).has_value();
            const int steps = knowledge_.steps().count() - known_;
            work_ += std::int64_t{steps} * rules_.end_of_seen();
            knowledge_.forget_after(known_);
            if (!is_refuted) continue;
            found.push_back({supposed, leads_to_an_entry({!supposed}, knowledge_, showing_), steps});
            useful += found.back().is_useful ? 1 : 0;
        }
        useful = std::min(useful, enough_useful / 2);
        if (!is_short && useful > 0) break;
    }
    return found;
}

std::optional<Explained> Supposer::refute(Fact supposed) {
    if (!knowledge_.is_open(supposed) || !rounds_of_a_supposition(rules_)) return std::nullopt;
    depth_ = Depth::few_rounds;
    const bool is_refuted = follow(supposed).has_value();
    knowledge_.forget_after(known_);
    return is_refuted ? std::optional{write_out(chain_from(supposed))} : std::nullopt;
}

/// With many values left in its place, ruling one out is too little gain for a long chain.
bool Supposer::has_few_rivals(Fact supposed) const {
    constexpr int most_values = 3;
    const Rules::Meaning meaning = rules_.meaning_of(supposed);
    const std::vector<int>& values = rules_.values(meaning.layer);
    const auto is_open = [&](int value) {
        return knowledge_.is_open(rules_.fact_of(meaning.layer, meaning.slot, {value}));
    };
    return std::count_if(values.begin(), values.end(), is_open) <= most_values;
}

Findings Supposer::harder_findings(bool is_for_hint) const {
    return harder_steps_from(knowledge_, depth_ == Depth::hard_steps ? Difficulty::hard : Difficulty::medium,
                             is_for_hint ? &wording_ : nullptr, job_);
}

std::optional<Knowledge::Step> Supposer::follow(Fact supposed) {
    job_.throw_if_stopped();
    knowledge_.learn({supposed});
    if (depth_ == Depth::few_rounds)
        return knowledge_.follow(rounds_of_a_supposition(rules_).value())
                   ? std::nullopt
                   : std::optional{knowledge_.contradiction()};
    while (knowledge_.follow_all()) {
        if (depth_ == Depth::all_easy_steps) return std::nullopt;
        work_ += (depth_ == Depth::hard_steps ? steps_for_a_hard_look : steps_for_a_medium_look) *
                 rules_.end_of_seen();
        const Findings findings = harder_findings(false);
        if (findings.has_failed()) return Knowledge::Step{never, Knowledge::by_harder_step};
        if (findings.forced.empty()) return std::nullopt;
        for (const Findings::Forced& forced : findings.forced) {
            if (!knowledge_.learn_all({forced.fact}, Knowledge::by_harder_step))
                return Knowledge::Step{forced.fact, Knowledge::by_harder_step};
        }
    }
    return knowledge_.contradiction();
}

Supposer::Chain Supposer::chain_from(Fact supposed) {
    const Knowledge::Step failure = follow(supposed).value();
    const Difficulty hardest = depth_ == Depth::hard_steps ? Difficulty::hard : Difficulty::medium;
    const auto follows_by_harder_step = [&](const Knowledge& trial, Fact fact) {
        const Findings findings = harder_steps_from(trial, hardest, &wording_, job_);
        return findings.has_failed() || findings.has_forced(fact);
    };
    Chain chain{
        supposed,
        steps_needed(knowledge_, known_ + 1, knowledge_.steps().count(), failure, follows_by_harder_step),
        failure};
    knowledge_.forget_after(known_);
    return chain;
}

/// Its reason has no words if they can't be found again.
Explained Supposer::explain_step(const Knowledge::Step& step) const {
    if (step.has_rule())
        return Reasons{knowledge_, wording_, showing_}
            .explain(step.rule, step.fact)
            .value_or(Explained{{step.fact}, {}});
    std::optional<Explained> easiest;
    for (Explained& found : steps_to_show(harder_findings(true), showing_)) {
        if (lists(found.facts, step.fact) &&
            (!easiest || found.reason.technique.effort < easiest->reason.technique.effort))
            easiest = std::move(found);
    }
    return easiest.value_or(Explained{{step.fact}, {}});
}

/// A harder step takes it for granted.
void Supposer::learn_the_obvious() {
    knowledge_.follow_all([this](const Knowledge::Step& step) { return showing_.is_silent(step); });
}

void Supposer::write_line(int number, const Explained& line, Explained& whole) const {
    const auto shows_value = [this](Fact fact) {
        return showing_.is_entry(fact) || showing_.pencil_mark(fact, MarkedArea::Role::candidate);
    };
    const bool are_all_crosses = std::none_of(line.facts.begin(), line.facts.end(), shows_value);
    const std::string conclusion =
        wording_.conclusion(line.facts, concat(number, are_all_crosses ? "×" : ""));
    const std::string why = filled(line.reason.words, line.reason.place);
    whole.reason.words += concat(
        number, ". ", why.empty() ? "Then " + conclusion : as_sentence_start(joined(why, conclusion)), ".\n");
    // A dot has no name, so the words can only point at it.
    if (line.reason.place.area.width < 1 && line.reason.place.area != Rect{})
        showing_.mark_subject(line.reason.place, whole.marks);
    for (const Fact fact : line.facts) {
        whole.marks.push_back(
            {showing_.area_of(fact), MarkedArea::Role::reason, concat(number, shows_value(fact) ? "" : "×")});
        whole.reason.pencil_marks.push_back(fact);
    }
}

Explained Supposer::write_out(const Chain& chain) {
    Explained whole{{!chain.supposed},
                    {depth_ == Depth::few_rounds ? techniques::supposition : techniques::long_supposition}};
    Reason& reason = whole.reason;
    reason.words = concat("suppose ", wording_.supposing(chain.supposed), ".\n");
    reason.pencil_marks.push_back(chain.supposed);
    knowledge_.learn({chain.supposed});
    int number = 0;
    for (const Knowledge::Step& step : chain.steps) {
        if (!step.has_rule()) learn_the_obvious();
        if (!knowledge_.is_open(step.fact)) continue;
        if (showing_.is_silent(step)) {
            knowledge_.learn(step);
            continue;
        }
        Explained line = explain_step(step);
        std::erase_if(line.facts, [&](Fact fact) {
            const auto is_same = [fact](const Knowledge::Step& needed) { return needed.fact == fact; };
            return std::none_of(chain.steps.begin(), chain.steps.end(), is_same);
        });
        write_line(++number, line, whole);
        knowledge_.learn_all(line.facts, step.rule);
    }
    reason.words += concat(number == 0 ? "Then " : "But then ", write_ending(chain, whole), ".\n");
    reason.technique.effort += std::min(number, 14);
    reason.where = concat("what if ", wording_.supposing(chain.supposed), '?');
    reason.place = wording_.subjects_of({chain.supposed}).front();
    knowledge_.forget_after(known_);
    return whole;
}

std::string Supposer::write_ending(const Chain& chain, Explained& whole) {
    if (!chain.failure.has_rule()) {
        learn_the_obvious();
        const Findings findings = harder_findings(true);
        for (const Findings::Failure& failure : findings.failures) {
            const Reason* reason = findings.reason_of(failure);
            if (reason == nullptr || reason->words.empty()) continue;
            if (reason->place.area != Rect{})
                whole.marks.push_back({reason->place.area, MarkedArea::Role::mistake});
            std::string words = filled(reason->words, reason->place);
            if (!failure.was_forcing) return words;
            const Fact found = failure.culprits.front();
            if (rules_.is_seen(found))
                return concat(joined(words, wording_.conclusion({!found})), ", though ",
                              wording_.conclusion({found}));
        }
        if (!knowledge_.follow_all())
            return concat("a few easy steps later, ",
                          blame({chain.supposed, knowledge_.steps(), knowledge_.contradiction()}, whole));
        return "what follows from these steps would contradict itself";
    }
    return blame(chain, whole);
}

std::string Supposer::blame(const Chain& chain, Explained& whole) const {
    // A rule that only ties facts together says nothing to a player, so the one that led to it is blamed.
    const Rule* broken = &rules_[chain.failure.rule];
    for (auto step = chain.steps.rbegin(); broken->is_definition && step != chain.steps.rend(); ++step) {
        if (step->has_rule()) broken = &rules_[step->rule];
    }
    showing_.mark_rule(*broken, MarkedArea::Role::mistake, whole.marks);
    return wording_.how_broken(*broken, knowledge_.truth());
}

} // namespace gridplay::logic
