#pragma once

#include "model/technique_names.hpp"
#include "techniques/knowledge.hpp"
#include "techniques/wording.hpp"

// What a person sees in several counts at once. These need every easy step to have been
// taken. With no wording, they give no words.
namespace gridplay::logic {

/// Two counts that share facts, as in locked candidates.
void find_overlaps(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// Two counts that between them need all the room that two others have.
void find_covers(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// What holds however a count is met.
void find_arrangements(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// The same, but each way is followed a little, and may break any rule. It is hard, and slow.
void find_by_trying_every_way(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// What the pieces share that don't soon break a rule.
void find_by_trying_pieces(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// Whether it has an upper limit and no name of its own, as a number on the board has.
inline bool is_a_clues_count(const Rule& rule) {
    return rule.technique == nullptr && rule.most < count_of(rule.facts) && !rule.is_obvious &&
           !rule.is_definition;
}

/// Whether the rule counts digits, which have techniques of their own for all but the first of these.
inline bool counts_digits(const Rules& rules, const Rule& rule) {
    return rules.is_seen(rule.facts.front()) &&
           rules.has_many_values(rules.meaning_of(rule.facts.front()).layer);
}

} // namespace gridplay::logic
