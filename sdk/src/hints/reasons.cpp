#include "hints/reasons.hpp"

#include "model/subjects.hpp"
#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

bool mentions(const Rule& rule, Fact fact) {
    return lists(rule.facts, fact) || lists(rule.facts, !fact);
}

} // namespace

Findings Reasons::asked(const Rule& rule) const {
    Findings findings{knowledge_.truth().by_code(), Difficulty::easy};
    findings.is_for_hint = true;
    ask(rule, findings);
    return findings;
}

const Knowledge::Step& Reasons::step_that_settled(Fact fact) const {
    return *std::find_if(
        knowledge_.steps().rbegin(), knowledge_.steps().rend(),
        [fact](const Knowledge::Step& step) { return step.fact.variable() == fact.variable(); });
}

std::optional<Explained> Reasons::explain(int index, Fact forced) const {
    const Rule& rule = rules_[index];
    const Findings findings = asked(rule);
    const auto chosen =
        std::find_if(findings.forced.begin(), findings.forced.end(),
                     [forced](const Findings::Forced& found) { return found.fact == forced; });
    if (chosen == findings.forced.end()) return std::nullopt;

    Explained step{{forced}, {}};
    for (const Findings::Forced& other : findings.forced) {
        const bool is_shown = !showing_.is_silent({other.fact, index, is_obvious(rule, findings, other)});
        if (other.reason == chosen->reason && is_shown && !lists(step.facts, other.fact))
            step.facts.push_back(other.fact);
    }
    if (const std::optional<Reason> lead_in =
            rule.is_definition ? std::nullopt : reason_for_hidden_facts(rule))
        step.lead_ins.push_back(*lead_in);
    if (const Reason* own = findings.reason_of(*chosen); own != nullptr && !own->words.empty()) {
        step.reason = *own;
        return step;
    }

    step.reason = {technique_of(rule, findings, *chosen), wording_.why(rule, forced, knowledge_.truth()),
                   rule.subject};
    if (rule.is_definition) name_the_silent_causes(rule, step.reason);
    if (rule.technique == &techniques::hidden_single) mark_digits_in_the_way(rule, step.reason);
    if (rule.technique == &techniques::no_touching) add_steps_of_like_rules(index, step);
    if (rule.technique == &techniques::naked_single && !forced.is_denial() &&
        !say_what_sums_allow(forced, step.reason))
        say_why_no_other_value(rule, forced, step.reason);
    return step;
}

/// One mark rules out all its neighbours, though each has a rule of its own.
void Reasons::add_steps_of_like_rules(int index, Explained& step) const {
    const Facts& pair = rules_[index].facts;
    const auto mark =
        std::find_if(pair.begin(), pair.end(), [this](Fact fact) { return knowledge_.is_true(fact); });
    if (mark == pair.end()) return;
    step.reason.place = the_cell(rules_.place_of(*mark).cell);
    for (const Knowledge::Use& use : knowledge_.uses_of(*mark)) {
        if (use.rule == index || rules_[use.rule].technique != &techniques::no_touching) continue;
        for (const Findings::Forced& forced : asked(rules_[use.rule]).forced)
            step.facts.push_back(forced.fact);
    }
}

void Reasons::mark_digits_in_the_way(const Rule& rule, Reason& reason) const {
    for (const Fact place : rule.facts) {
        if (!knowledge_.truth().is_false(place)) continue;
        const Knowledge::Step& denial = step_that_settled(place);
        if (!denial.has_rule() || rules_[denial.rule].technique != &techniques::hidden_single) continue;
        if (showing_.is_filled(place)) continue;
        for (const Fact twin : rules_[denial.rule].facts) {
            if (knowledge_.is_true(twin)) reason.also.push_back(the_cell(rules_.place_of(twin).cell));
        }
    }
}

/// "row 3 rules out {digits}"
std::string Reasons::what_rules_out(Fact value) const {
    const Knowledge::Step& denial = step_that_settled(value);
    if (!denial.has_rule()) return "the notes rule out {digits}";
    const Rule& cause = rules_[denial.rule];
    if (shape_of<SizedRegions>(cause) == nullptr)
        return filled(cause.technique == &techniques::hidden_single ? "{} has {digits}"
                                                                    : "{} rules out {digits}",
                      cause.subject);
    Truth without = knowledge_.truth();
    without.unset(!value);
    Findings findings{without.by_code(), Difficulty::easy};
    ask(cause, findings);
    for (const Findings::Forced& forced : findings.forced) {
        if (forced.fact == !value &&
            technique_of(cause, findings, forced).name == techniques::finished_region.name)
            return "{digits} would make a region too large";
    }
    return "{digits} would have too little room";
}

void Reasons::say_why_no_other_value(const Rule& rule, Fact forced, Reason& reason) const {
    constexpr std::size_t most_listed = 5;
    std::vector<std::pair<std::string, std::vector<std::string>>> causes;
    for (const Fact value : rule.facts) {
        if (value == forced || rules_.meaning_of(value).claim.value == unlisted) continue;
        const std::string words = what_rules_out(value);
        auto cause = std::find_if(causes.begin(), causes.end(),
                                  [&](const auto& known) { return known.first == words; });
        if (cause == causes.end()) cause = causes.insert(cause, {words, {}});
        cause->second.push_back(wording_.noun_for(value).one);
        const Knowledge::Step& denial = step_that_settled(value);
        if (denial.has_rule()) reason.also.push_back(rules_[denial.rule].subject);
    }
    std::stable_sort(causes.begin(), causes.end(),
                     [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); });
    reason.words = "in {}, only one choice is left";
    for (auto& [words, digits] : causes) {
        const bool is_last = &words == &causes.back().first;
        const bool is_a_group = words.find(" has ") != std::string::npos;
        const std::string which = is_last && digits.size() > most_listed && !is_a_group
                                      ? "any other"
                                      : listed(digits, is_a_group ? "and" : "or");
        words.replace(words.find("{digits}"), std::string_view{"{digits}"}.size(), which);
        reason.words += (&words == &causes.front().first ? ": " : "; ") + words;
    }
    reason.words += '.';
}

/// Returns false unless two sums cross in the cell.
bool Reasons::say_what_sums_allow(Fact forced, Reason& reason) const {
    const Findings now{knowledge_.truth().by_code(), Difficulty::easy};
    const int digit = rules_.meaning_of(forced).claim.value;
    std::uint32_t usable = ~0U;
    std::string words;
    std::vector<Subject> sums;
    for (const Knowledge::Use& use : knowledge_.uses_of(forced)) {
        const Rule& rule = rules_[use.rule];
        const auto* sum = shape_of<DifferentSum>(rule);
        if (sum == nullptr) continue;
        usable &= usable_digits(*sum, now);
        words += as_sentence_start(what_is_left_of(*sum, rule.subject, now)) + ". ";
        sums.push_back(rule.subject);
    }
    if (sums.size() != 2) return false;
    const std::uint32_t others = usable & ~(1U << digit);
    reason.technique = techniques::crossing_sums;
    reason.words = others == 0 ? concat(words, "Only ", symbol_of(digit), " suits both")
                               : concat(words, "Both could use ", listed_digits(usable, "or"),
                                        ", but the notes rule out ", listed_digits(others));
    reason.where = concat("look where ", filled("{}", sums.front()), " crosses ", filled("{}", sums.back()));
    reason.also = std::move(sums);
    return true;
}

/// For a rule that only ties a hidden fact to its parts, or a side's values together, the reason lies in the
/// rules that settled its other facts.
void Reasons::name_the_silent_causes(const Rule& rule, Reason& reason) const {
    constexpr std::size_t most_named = 3;
    std::vector<Subject> causes;
    std::vector<std::string> names;
    std::vector<const Rule*> ties{&rule};
    for (auto step = knowledge_.steps().rbegin(); step != knowledge_.steps().rend(); ++step) {
        const auto is_tied = [&](const Rule* tie) { return mentions(*tie, step->fact); };
        if (!step->has_rule() || std::none_of(ties.begin(), ties.end(), is_tied)) continue;
        const Rule& cause = rules_[step->rule];
        if (cause.is_definition) ties.push_back(&cause);
        const std::string name = filled("{}", cause.subject);
        if (cause.is_definition || lists(names, name)) continue;
        names.insert(names.begin(), name);
        causes.push_back(cause.subject);
    }
    if (causes.empty() || names.size() > most_named || causes.front().area == Rect{}) return;
    reason.words =
        concat(listed(names), names.size() == 1 ? " has" : " have", " ruled out everything else here");
    reason.place = causes.front();
    reason.also = causes;
}

/// The player can't note a hidden fact, so a step that rests on one begins with the rule that settled it.
/// That is the latest which isn't seen at a glance.
std::optional<Reason> Reasons::reason_for_hidden_facts(const Rule& rule) const {
    std::vector<const Rule*> ties{&rule};
    for (auto step = knowledge_.steps().rbegin(); step != knowledge_.steps().rend(); ++step) {
        if (rules_.is_seen(step->fact) || !step->has_rule() || step->is_obvious) continue;
        const auto is_tied = [&](const Rule* tie) {
            return mentions(*tie, step->fact) || tie->condition == step->fact;
        };
        const Rule& cause = rules_[step->rule];
        if (&cause == &rule || std::none_of(ties.begin(), ties.end(), is_tied)) continue;
        if (!cause.is_definition)
            return Reason{{}, wording_.why(cause, step->fact, knowledge_.truth()), cause.subject};
        ties.push_back(&cause);
    }
    return std::nullopt;
}

std::vector<Explained> steps_to_show(const Findings& findings, const Showing& showing) {
    std::vector<Explained> steps;
    steps.reserve(findings.reasons.size());
    for (const Reason& reason : findings.reasons) steps.push_back({{}, reason});
    for (const Findings::Forced& forced : findings.forced) {
        Facts& facts = steps[static_cast<std::size_t>(forced.reason)].facts;
        if (!showing.is_silent({forced.fact}) && !lists(facts, forced.fact)) facts.push_back(forced.fact);
    }
    std::erase_if(steps, [](const Explained& step) { return step.facts.empty(); });
    for (Explained& step : steps)
        std::stable_partition(step.facts.begin(), step.facts.end(),
                              [&](Fact fact) { return showing.is_entry(fact); });
    return steps;
}

} // namespace gridplay::logic
