#pragma once

#include "techniques/knowledge.hpp"
#include "techniques/wording.hpp"

// What a person sees in several counts at once. These are all medium, and need every easy step to have been
// taken. With no wording, they give no words.
namespace gridplay::logic {

/// Two counts that share facts, as in locked candidates.
void find_overlaps(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// Two counts that between them need all the room that two others have.
void find_covers(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// What holds however a count is met.
void find_arrangements(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// Whether the rule counts digits, which have subsets and fish for the last two of these.
inline bool counts_digits(const Rules& rules, const Rule& rule) {
    return rules.is_seen(rule.facts.front()) &&
           rules.has_many_values(rules.meaning_of(rule.facts.front()).layer);
}

} // namespace gridplay::logic
