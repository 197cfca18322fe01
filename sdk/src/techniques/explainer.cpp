#include "techniques/explainer.hpp"

#include "model/subjects.hpp"
#include "techniques/chains.hpp"
#include "techniques/ladder.hpp"
#include "techniques/one_rule.hpp"
#include "techniques/several_counts.hpp"

namespace gridplay::logic {

namespace {

constexpr Technique full_count{"full count"};
constexpr Technique every_place_needed{"every place needed"};

bool mentions(const Rule& rule, Fact fact) {
    return lists(rule.facts, fact) || lists(rule.facts, !fact);
}

bool is_obvious(const Rule& rule, const Findings& findings, const Findings::Forced& forced) {
    if (const Reason* reason = findings.reason_of(forced)) return reason->technique.is_obvious;
    return rule.is_obvious && (rule.shape || Tally::of(rule, findings).is_full());
}

} // namespace

Explainer::Explainer(const Rules& rules, const Board& board, const Wording& wording, const Truth& solution,
                     const Job& job)
    : rules_(rules), wording_(wording), solution_(solution), job_(job), showing_(rules, board),
      knowledge_(rules) {
    knowledge_.learn_all(stated_by(rules, board));
}

std::optional<Hint<Move>> Explainer::next_step() {
    // A harder step that can't be shown is learnt instead, and may let an easier one follow.
    int known = 0;
    do {
        job_.throw_if_stopped();
        learn_silent_steps();
        known = knowledge_.steps().count();
        if (const std::optional<Candidate> easy = easy_step()) return hint_for(*easy);
        for (const Difficulty difficulty : {Difficulty::medium, Difficulty::hard}) {
            if (knowledge_.steps().count() > known) break;
            if (const std::optional<Candidate> harder = harder_step(difficulty)) return hint_for(*harder);
        }
    } while (knowledge_.steps().count() > known);
    if (std::optional<Hint<Move>> hint = supposition(Difficulty::hard)) return hint;
    // No deal needs more, but a puzzle from elsewhere may.
    return supposition(Difficulty::expert);
}

void Explainer::learn_silent_steps() {
    knowledge_.follow_all([this](const Knowledge::Step& step) { return showing_.is_silent(step); });
}

/// One that puts something on the board comes before one that only makes a note.
std::optional<Explainer::Candidate> Explainer::easy_step() {
    std::optional<Knowledge::Step> note;
    Findings findings{knowledge_.truth().by_code(), Difficulty::easy};
    for (int rule = 0; rule < rules_.count(); ++rule) {
        findings.clear();
        ask(rules_[rule], findings);
        for (const Findings::Forced& forced : findings.forced) {
            if (showing_.is_entry(forced.fact)) return candidate_by(rule, forced.fact);
            if (!note) note = {forced.fact, rule};
        }
    }
    if (!note) return std::nullopt;
    const Knowledge::Step chosen = first_step_towards_an_entry().value_or(*note);
    return candidate_by(chosen.rule, chosen.fact);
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

Explainer::Candidate Explainer::candidate_by(int index, Fact forced) const {
    const Rule& rule = rules_[index];
    Findings findings{knowledge_.truth().by_code(), Difficulty::easy};
    findings.is_for_hint = true;
    ask(rule, findings);
    const auto chosen =
        std::find_if(findings.forced.begin(), findings.forced.end(),
                     [forced](const Findings::Forced& found) { return found.fact == forced; });
    Candidate candidate{{forced}, {}};
    for (const Findings::Forced& other : findings.forced) {
        const bool is_shown = !showing_.is_silent({other.fact, index, is_obvious(rule, findings, other)});
        if (other.reason == chosen->reason && is_shown && !lists(candidate.facts, other.fact))
            candidate.facts.push_back(other.fact);
    }
    if (!rule.is_definition) candidate.lead_in = reason_for_hidden_facts(rule);
    if (const Reason* own = findings.reason_of(*chosen); own != nullptr && !own->words.empty()) {
        candidate.reason = *own;
        return candidate;
    }

    const Technique plain = rule.shape                  ? Technique{}
                            : lists(rule.facts, forced) ? every_place_needed
                                                        : full_count;
    candidate.reason = {rule.technique != nullptr ? *rule.technique : plain,
                        wording_.why(rule, forced, knowledge_.truth()), rule.subject};
    if (rule.is_definition || (rule.is_obvious && rules_.has_many_values(rules_.meaning_of(forced).layer) &&
                               !wording_.noun_for(rule)))
        name_the_silent_causes(rule, candidate.reason);
    return candidate;
}

/// For a rule that only ties a place's values together, or a hidden fact to its parts, the reason lies in the
/// rules that settled its other facts.
void Explainer::name_the_silent_causes(const Rule& rule, Reason& reason) const {
    constexpr std::size_t most_named = 3;
    std::vector<Subject> causes;
    std::vector<std::string> names;
    std::vector<const Rule*> ties{&rule};
    bool has_notes = false;
    for (auto step = knowledge_.steps().rbegin(); step != knowledge_.steps().rend(); ++step) {
        const auto is_tied = [&](const Rule* tie) { return mentions(*tie, step->fact); };
        if (std::none_of(ties.begin(), ties.end(), is_tied)) continue;
        has_notes = has_notes || step->rule == Knowledge::no_rule;
        if (step->rule == Knowledge::no_rule) continue;
        const Rule& cause = rules_[step->rule];
        if (cause.is_definition) ties.push_back(&cause);
        const std::string name = filled("{}", cause.subject);
        if (cause.is_definition || lists(names, name)) continue;
        names.insert(names.begin(), name);
        causes.push_back(cause.subject);
    }
    if (causes.empty() || names.size() > most_named || causes.front().area == Rect{}) return;
    if (has_notes && !rule.is_definition) names.emplace_back("the notes");
    reason.words = concat(listed(names), names.size() == 1 ? " leaves" : " leave", " no other choice");
    reason.also = causes;
}

/// The player can't note a hidden fact, so a step that rests on one begins with the rule that settled it.
/// That is the latest which isn't seen at a glance.
std::optional<Reason> Explainer::reason_for_hidden_facts(const Rule& rule) const {
    std::vector<const Rule*> ties{&rule};
    for (auto step = knowledge_.steps().rbegin(); step != knowledge_.steps().rend(); ++step) {
        if (rules_.is_seen(step->fact) || step->rule == Knowledge::no_rule || step->is_obvious) continue;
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

/// Whatever it finds that can't be shown is learnt, if there is nothing else.
std::optional<Explainer::Candidate> Explainer::harder_step(Difficulty difficulty) {
    constexpr std::size_t most_tried = 40;
    Findings findings{knowledge_.truth().by_code(), difficulty};
    findings.is_for_hint = true;
    find_harder_steps(knowledge_, &wording_, findings);
    std::vector<Candidate> candidates(findings.reasons.size());
    for (const Findings::Forced& forced : findings.forced) {
        Candidate& candidate = candidates[static_cast<std::size_t>(forced.reason)];
        if (!showing_.is_silent({forced.fact}) && !lists(candidate.facts, forced.fact))
            candidate.facts.push_back(forced.fact);
    }
    for (std::size_t index = 0; index < candidates.size(); ++index)
        candidates[index].reason = findings.reasons[index];
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.facts.empty(); });

    if (candidates.empty() && !findings.forced.empty()) {
        const Reason& reason = *findings.reason_of(findings.forced.front());
        if (!hardest_unshown_ || hardest_unshown_->technique.difficulty < difficulty)
            hardest_unshown_ = reason;
        for (const Findings::Forced& forced : findings.forced) knowledge_.learn_all({forced.fact});
    }
    if (candidates.empty()) return std::nullopt;
    for (Candidate& candidate : candidates) {
        std::stable_partition(candidate.facts.begin(), candidate.facts.end(),
                              [this](Fact fact) { return showing_.is_entry(fact); });
    }
    std::stable_sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
        return a.reason.also.size() < b.reason.also.size();
    });
    for (const Candidate& candidate : std::span{candidates}.first(std::min(candidates.size(), most_tried))) {
        if (leads_to_an_entry(like_the_first(candidate.facts))) return candidate;
    }
    return candidates.front();
}

bool Explainer::leads_to_an_entry(const Facts& facts) {
    const int known = knowledge_.steps().count();
    bool has_entry = showing_.is_entry(facts.front());
    knowledge_.learn_all(facts);
    knowledge_.follow_all([&](const Knowledge::Step& step) {
        has_entry = has_entry || showing_.is_entry(step.fact);
        return !has_entry;
    });
    knowledge_.forget_after(known);
    return has_entry;
}

/// Those that one sentence can say together with the first: of the same value, or else of the same place.
Facts Explainer::like_the_first(const Facts& facts) const {
    const Rules::Meaning first = rules_.meaning_of(facts.front());
    const bool is_in_cells = !rules_.layer_of(facts.front()).is_on_sides();
    Facts of_value;
    Facts of_place;
    for (const Fact fact : facts) {
        const Rules::Meaning meaning = rules_.meaning_of(fact);
        if (meaning.layer != first.layer || meaning.claim.holds != first.claim.holds) continue;
        if (meaning.claim.value == first.claim.value) of_value.push_back(fact);
        if (meaning.slot == first.slot && is_in_cells) of_place.push_back(fact);
    }
    return of_place.size() > of_value.size() ? of_place : of_value;
}

Hint<Move> Explainer::hint_for(const Candidate& candidate) const {
    const Facts facts = like_the_first(candidate.facts);
    const Reason* named = &candidate.reason;
    Hint<Move> hint{showing_.moves_for(facts)};
    if (hardest_unshown_ && hardest_unshown_->technique.difficulty > named->technique.difficulty) {
        named = &*hardest_unshown_;
        hint.sentence = concat(filled(named->words, named->place), ". Then ");
        showing_.mark_subject(named->place, hint.areas);
    }
    if (candidate.lead_in) {
        hint.sentence += concat(candidate.lead_in->words, ". Then ");
        showing_.mark_subject(candidate.lead_in->place, hint.areas);
    }
    hint.sentence +=
        concat(filled(candidate.reason.words, candidate.reason.place), ", so ", wording_.conclusion(facts));
    hint.difficulty = name_of(named->technique.difficulty);
    hint.technique = named->technique.name;
    showing_.mark_subject(candidate.reason.place, hint.areas);
    for (const Subject& subject : candidate.reason.also) {
        if (subject.area != candidate.reason.place.area) showing_.mark_subject(subject, hint.areas);
    }
    showing_.mark_places(facts, MarkedArea::Role::target, hint.areas);
    return hint;
}

} // namespace gridplay::logic
