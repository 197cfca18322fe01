#include "techniques/ladder.hpp"

#include "techniques/one_rule.hpp"
#include "techniques/several_counts.hpp"

namespace gridplay::logic {

namespace {

void ask_each_rule(const Knowledge& knowledge, const Wording* wording, Findings& findings) {
    const Rules& rules = knowledge.rules();
    for (int index = 0; index < rules.count(); ++index) {
        const Rule& rule = rules[index];
        const bool is_settled = difficulty_of(rule) == Difficulty::easy && !rule.facts.empty() &&
                                knowledge.tally(index).open == 0;
        if (is_settled || (!rule.shape && difficulty_of(rule) == Difficulty::easy)) continue;
        const std::size_t first = findings.forced.size();
        ask(rule, findings);
        for (Findings::Forced& forced : std::span{findings.forced}.subspan(first)) {
            if (forced.reason != Findings::no_reason || wording == nullptr) continue;
            Reason reason{technique_of(rule, findings, forced),
                          wording->why(rule, forced.fact, knowledge.truth()), rule.subject};
            forced.reason = count_of(findings.reasons);
            findings.reasons.push_back(std::move(reason));
        }
    }
}

void look_at_every_spot(const Pattern& pattern, Spot& spot) {
    for (const Cell cell : spot.board.cells()) {
        spot.cell = cell;
        for (const Direction ahead : directions) {
            spot.ahead = ahead;
            for (const Direction aside : {turned(ahead), opposite(turned(ahead))}) {
                spot.aside = aside;
                pattern.look(spot);
            }
        }
    }
}

void look_at_each_group(const Pattern& pattern, const std::vector<Group>& groups, Spot& spot) {
    for (const Group& group : groups) {
        spot.group = &group;
        spot.cell = group.cells.at(0);
        pattern.look(spot);
    }
}

} // namespace

void find_patterns(const Knowledge& knowledge, const Wording* /*wording*/, Findings& findings) {
    const Rules& rules = knowledge.rules();
    for (const Pattern& pattern : rules.patterns()) {
        if (!findings.allows(pattern.technique->difficulty)) continue;
        Spot spot{rules, findings, *pattern.technique};
        pattern.groups ? look_at_each_group(pattern, *pattern.groups, spot)
                       : look_at_every_spot(pattern, spot);
    }
}

void find_harder_steps(const Knowledge& knowledge, const Wording* wording, Findings& findings) {
    if (!findings.allows(Difficulty::medium)) return find_patterns(knowledge, wording, findings);
    for (const auto find : {find_overlaps, ask_each_rule, find_arrangements, find_covers, find_patterns,
                            find_by_trying_pieces, find_by_trying_every_way}) {
        find(knowledge, wording, findings);
        if (wording == nullptr && (!findings.forced.empty() || findings.has_failed())) return;
    }
}

Findings harder_steps_from(const Knowledge& knowledge, Difficulty hardest, const Wording* wording,
                           const Job& job) {
    job.throw_if_stopped();
    Findings findings{knowledge.truth().by_code(), hardest};
    findings.is_for_hint = wording != nullptr;
    findings.is_thorough = true;
    findings.job = &job;
    find_harder_steps(knowledge, wording, findings);
    return findings;
}

std::optional<int> rounds_of_a_supposition(const Rules& rules) {
    if (const LatinSquare* square = latin_square_in(rules); square != nullptr && square->is_plain)
        return std::nullopt;
    // A digit takes two rounds: to be placed, and to rule others out.
    return rules.has_many_values(0) ? 6 : 4;
}

bool is_worth_supposing(const Rules& rules, Fact fact) {
    const Claim claim = rules.meaning_of(fact).claim;
    return claim.value != unlisted && rules.layer_of(fact).is_worth_supposing(claim);
}

bool Deduction::run(const std::function<bool()>& is_enough) {
    while (knowledge_.follow_all()) {
        if (knowledge_.unknown_count() == 0 || (is_enough && is_enough())) return true;
        keep_alive_();
        // One supposition that works is usually followed by more, which are quicker to find than the other
        // steps.
        is_supposing_ = is_supposing_ && refute_a_supposition();
        if (is_supposing_) continue;
        Findings findings{knowledge_.truth().by_code(), hardest_};
        findings.is_thorough = is_thorough_;
        findings.wants_techniques = false;
        find_harder_steps(knowledge_, nullptr, findings);
        Facts forced;
        for (const Findings::Forced& finding : findings.forced) forced.push_back(finding.fact);
        if (findings.has_failed() || !knowledge_.learn_all(forced)) return false;
        if (!forced.empty()) continue;
        is_supposing_ = hardest_ >= Difficulty::hard && refute_a_supposition();
        if (!is_supposing_) return true;
    }
    return false;
}

/// It goes on from where it last found one, as those before have just been tried.
bool Deduction::refute_a_supposition() {
    constexpr int tries_between_asks = 256;
    const Rules& rules = knowledge_.rules();
    const int codes = 2 * rules.end_of_seen();
    const std::optional<int> rounds = rounds_of_a_supposition(rules);
    const int known = knowledge_.steps().count();
    if (!rounds || std::exchange(known_at_last_try_, known) == known) return false;
    for (int tried = 1; tried <= codes; ++tried) {
        if (tried % tries_between_asks == 0) keep_alive_();
        supposed_.code = (supposed_.code + 1) % codes;
        if (!knowledge_.is_open(supposed_) || (solution_ != nullptr && solution_->is_true(supposed_)))
            continue;
        if (!is_worth_supposing(rules, supposed_)) continue;
        knowledge_.learn({supposed_});
        const bool is_possible =
            hardest_ == Difficulty::expert ? knowledge_.follow_all() : knowledge_.follow(*rounds);
        knowledge_.forget_after(known);
        if (is_possible) continue;
        knowledge_.learn({!supposed_});
        return true;
    }
    return false;
}

} // namespace gridplay::logic
