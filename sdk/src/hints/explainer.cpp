#include "hints/explainer.hpp"

#include "hints/hint_writer.hpp"
#include "hints/needed_steps.hpp"
#include "hints/suppositions.hpp"
#include "techniques/ladder.hpp"
#include "techniques/one_rule.hpp"

#include <climits>

namespace gridplay::logic {

Explainer::Explainer(Knowledge knowledge, const Board& board, const Wording& wording, Solution solution,
                     const Job& job)
    : knowledge_(std::move(knowledge)), rules_(knowledge_.rules()), wording_(wording),
      solution_(std::move(solution)), job_(job), showing_(rules_, board) {
    knowledge_.learn_all(stated_by(rules_, board));
}

std::optional<Hint<Move>> Explainer::next_step() {
    std::optional<Explained> step = find_step();
    if (!step) return std::nullopt;
    if (hardest_unshown_ && hardest_unshown_->technique.difficulty > step->reason.technique.difficulty)
        step->lead_ins.insert(step->lead_ins.begin(), *hardest_unshown_);
    return write_hint(std::move(*step), knowledge_, wording_, showing_);
}

void Explainer::learn_the_obvious() {
    knowledge_.follow_all([this](const Knowledge::Step& step) { return showing_.is_silent(step); });
}

Facts Explainer::news_among(Facts facts) {
    learn_the_obvious();
    std::erase_if(facts, [this](Fact fact) { return !knowledge_.is_open(fact); });
    return facts;
}

std::optional<Hint<Move>> Explainer::step_to(const Facts& wanted, Difficulty hardest,
                                             std::string_view preferred) {
    const auto written = [this](Explained step) {
        return write_hint(std::move(step), knowledge_, wording_, showing_);
    };
    const auto is_preferred = [preferred](const Explained& step) {
        return step.reason.technique.name == preferred;
    };
    learn_the_obvious();
    if (std::optional<Explained> obvious = obvious_step_to(wanted)) return written(std::move(*obvious));
    for (const Difficulty difficulty :
         {Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert}) {
        if (difficulty > hardest) break;
        std::vector<Explained> steps = all_steps(difficulty);
        for (Explained& step : steps)
            std::erase_if(step.facts, [&wanted](Fact fact) { return !lists(wanted, fact); });
        std::erase_if(steps, [](const Explained& step) { return step.facts.empty(); });
        if (std::any_of(steps.begin(), steps.end(), is_preferred))
            std::erase_if(steps, std::not_fn(is_preferred));
        if (std::optional<Explained> easiest = easiest_of(std::move(steps)))
            return written(std::move(*easiest));
    }
    Supposer supposer{knowledge_, wording_, showing_, solution_.truth, job_};
    for (const Fact fact : wanted) {
        if (std::optional<Explained> refuted = supposer.refute(!fact)) return written(std::move(*refuted));
    }
    return std::nullopt;
}

std::optional<Explained> Explainer::obvious_step_to(const Facts& wanted) const {
    for (const Knowledge::Step& step : knowledge_.steps()) {
        if (!step.has_rule() || !lists(wanted, step.fact)) continue;
        const Rule& rule = rules_[step.rule];
        if (rule.is_definition || rule.subject.area == Rect{} ||
            (!rule.shape && lists(rule.facts, step.fact)))
            continue;
        const std::string words =
            rule.shape ? "{} limits what can go here" : wording_.why(rule, step.fact, knowledge_.truth());
        return Explained{{step.fact}, {techniques::own_rule, words, rule.subject}};
    }
    return std::nullopt;
}

std::vector<Explained> Explainer::all_steps(Difficulty difficulty) {
    std::vector<Explained> steps = steps_to_show(harder_findings(difficulty), showing_);
    if (difficulty > Difficulty::easy) return steps;
    for (int rule = 0; rule < rules_.count(); ++rule) {
        Findings findings{knowledge_.truth().by_code(), difficulty};
        ask(rules_[rule], findings);
        for (const Findings::Forced& forced : findings.forced) {
            if (std::optional<Explained> step =
                    Reasons{knowledge_, wording_, showing_}.explain(rule, forced.fact))
                steps.push_back(std::move(*step));
        }
    }
    return steps;
}

std::optional<Explained> Explainer::find_step() {
    using Depth = Supposer::Depth;
    job_.throw_if_stopped();
    learn_the_obvious();
    if (std::optional<Explained> easy = easy_step()) return easy;

    const int known = knowledge_.steps().count();
    Supposer supposer{knowledge_, wording_, showing_, solution_.truth, job_};
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
        if (std::optional<Explained> harder = harder_step(difficulty)) return harder;
        // A step that can't be shown has been learnt instead, and may let an easier one follow.
        if (knowledge_.steps().count() > known) return find_step();
    }
    if (std::optional<Explained> refuted = supposer.refute_one(Depth::few_rounds)) return refuted;

    // Notes are what a Latin square is solved with. Elsewhere one that leads nowhere yet is a last resort.
    std::optional<Explained> fallback = harder_step(Difficulty::expert);
    if (knowledge_.steps().count() > known) return find_step();
    if (fallback &&
        (latin_square_in(rules_) != nullptr || leads_to_an_entry(fallback->facts, knowledge_, showing_)))
        return fallback;
    for (const Depth depth : {Depth::all_easy_steps, Depth::medium_steps, Depth::hard_steps}) {
        if (fallback && depth > Depth::medium_steps) break;
        std::optional<Explained> refuted = supposer.refute_one(depth);
        if (refuted && leads_to_an_entry(refuted->facts, knowledge_, showing_)) return refuted;
        if (!fallback) fallback = std::move(refuted);
    }
    return fallback;
}

/// One that puts something on the board comes before one that only makes a note.
std::optional<Explained> Explainer::easy_step() {
    std::optional<Knowledge::Step> entry;
    std::optional<Knowledge::Step> note;
    int least_effort = INT_MAX;
    Findings findings{knowledge_.truth().by_code(), Difficulty::easy};
    for (int rule = 0; rule < rules_.count(); ++rule) {
        if (knowledge_.is_live_count(rule) && !knowledge_.tally(rule).may_force()) continue;
        findings.clear();
        ask(rules_[rule], findings);
        hold_to_the_solution(findings, rules_[rule].technique);
        for (const Findings::Forced& forced : findings.forced) {
            const int effort = technique_of(rules_[rule], findings, forced).effort;
            if (!note) note = {forced.fact, rule};
            if (effort >= least_effort || !showing_.is_entry(forced.fact)) continue;
            entry = {forced.fact, rule};
            least_effort = effort;
        }
    }
    if (!note) return std::nullopt;

    findings.clear();
    findings.is_for_hint = true;
    find_patterns(knowledge_, &wording_, findings);
    hold_to_the_solution(findings, nullptr);
    std::vector<Explained> patterns = steps_to_show(findings, showing_);
    std::erase_if(patterns, [&](const Explained& pattern) {
        return pattern.reason.technique.effort >= least_effort || !showing_.is_entry(pattern.facts.front());
    });
    if (!patterns.empty()) return easiest_of(std::move(patterns));
    const Knowledge::Step chosen = entry ? *entry : first_step_towards_an_entry().value_or(*note);
    return Reasons{knowledge_, wording_, showing_}.explain(chosen.rule, chosen.fact);
}

/// An author's pattern may be wrong on some rare board, and a wrong hint would spoil a game in silence.
void Explainer::hold_to_the_solution(const Findings& findings, const Technique* of_the_rule) const {
    for (const Findings::Forced& forced : findings.forced) {
        if (!rules_.is_seen(forced.fact) || !solution_.truth.is_false(forced.fact)) continue;
        const Reason* reason = findings.reason_of(forced);
        const Technique& technique = reason != nullptr        ? reason->technique
                                     : of_the_rule != nullptr ? *of_the_rule
                                                              : techniques::own_rule;
        throw std::logic_error(concat("the technique ", quote(technique.name), " finds that ",
                                      wording_.conclusion({forced.fact}), ", but a solution says otherwise"));
    }
}

/// Most notes that could be made lead nowhere, and would only litter the board.
std::optional<Knowledge::Step> Explainer::first_step_towards_an_entry() const {
    Knowledge ahead = knowledge_;
    ahead.reconsider_all();
    bool has_entry = false;
    ahead.follow_all([&](const Knowledge::Step& step) {
        if (has_entry) return false;
        has_entry = showing_.is_entry(step.fact);
        return true;
    });
    if (!has_entry) return std::nullopt;
    const std::vector<Knowledge::Step> chain =
        steps_needed(ahead, knowledge_.steps().count(), ahead.steps().count() - 1, ahead.steps().back());
    if (chain.empty()) return std::nullopt;

    // It may have been found with more known than it needs, and then it might not show yet.
    Findings findings{knowledge_.truth().by_code(), Difficulty::easy};
    ask(rules_[chain.front().rule], findings);
    return findings.has_forced(chain.front().fact) ? std::optional{chain.front()} : std::nullopt;
}

Findings Explainer::harder_findings(Difficulty difficulty) const {
    Findings findings{knowledge_.truth().by_code(), difficulty};
    findings.is_for_hint = findings.is_thorough = true;
    findings.has_one_solution =
        difficulty == Difficulty::expert && latin_square_in(rules_) != nullptr && solution_.is_the_only_one();
    findings.job = &job_;
    find_harder_steps(knowledge_, &wording_, findings);
    hold_to_the_solution(findings, nullptr);
    return findings;
}

/// Whatever it finds that can't be shown is learnt, if there is nothing else.
std::optional<Explained> Explainer::harder_step(Difficulty difficulty) {
    const Findings findings = harder_findings(difficulty);
    std::vector<Explained> steps = steps_to_show(findings, showing_);
    if (steps.empty() && !findings.forced.empty()) {
        if (!hardest_unshown_ || hardest_unshown_->technique.difficulty < difficulty)
            hardest_unshown_ = *findings.reason_of(findings.forced.front());
        for (const Findings::Forced& forced : findings.forced) knowledge_.learn_all({forced.fact});
    }
    return easiest_of(std::move(steps));
}

/// Among the steps of the easiest technique, one that leads to an entry comes first.
std::optional<Explained> Explainer::easiest_of(std::vector<Explained> steps) {
    constexpr std::size_t most_tried = 40;
    if (steps.empty()) return std::nullopt;
    const auto order_of = [](const Explained& step) {
        return std::pair{step.reason.technique.effort, step.reason.also.size()};
    };
    std::stable_sort(steps.begin(), steps.end(),
                     [&](const Explained& a, const Explained& b) { return order_of(a) < order_of(b); });
    const std::string_view easiest = steps.front().reason.technique.name;
    for (const Explained& step : std::span{steps}.first(std::min(steps.size(), most_tried))) {
        if (step.reason.technique.name == easiest && leads_to_an_entry(step.facts, knowledge_, showing_))
            return step;
    }
    return steps.front();
}

} // namespace gridplay::logic
