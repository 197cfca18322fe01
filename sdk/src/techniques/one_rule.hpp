#pragma once

#include "model/shape.hpp"

// What a person sees in one rule. Each of these fails once its facts are all settled wrongly, and gains from
// more being known. So what a difficulty can solve doesn't depend on the order in which steps are found.
namespace gridplay::logic {

/// Adds all that the rule gives by techniques that the findings allow.
void ask(const Rule& rule, Findings& findings);

/// The same for a rule that is to be checked, whatever the difficulty of its steps.
void check(const Rule& rule, Findings& findings);
/// What `check` needs the findings to allow.
Difficulty difficulty_to_check(const Rule& rule);

/// These are for what asking the rule has given.
bool is_obvious(const Rule& rule, const Findings& findings, const Findings::Forced& forced);
const Technique& technique_of(const Rule& rule, const Findings& findings, const Findings::Forced& forced);

inline Difficulty difficulty_of(const Rule& rule) {
    return rule.technique != nullptr ? rule.technique->difficulty : Difficulty::easy;
}

void look_at(const Sum& sum, const Rule& rule, Findings& findings);
void look_at(const DifferentSum& sum, const Rule& rule, Findings& findings);
void look_at(const Table& table, const Rule& rule, Findings& findings);
void look_at(const DifferentDigits& digits, const Rule& rule, Findings& findings);
void look_at(const LatinSquare& square, const Rule& rule, Findings& findings);
void look_at(const Connected& connected, const Rule& rule, Findings& findings);
void look_at(const NoLoops& no_loops, const Rule& rule, Findings& findings);
void look_at(const SingleLoop& loop, const Rule& rule, Findings& findings);
void look_at(const SizedRegions& regions, const Rule& rule, Findings& findings);
void look_at(const RegionsOfTheirSize& regions, const Rule& rule, Findings& findings);
void look_at(const Islands& islands, const Rule& rule, Findings& findings);
void look_at(const PieceChoice& choice, const Rule& rule, Findings& findings);
void look_at(const Runs& runs, const Rule& rule, Findings& findings);
void look_at(const Less& less, const Rule& rule, Findings& findings);

/// As bits, the digits that the sum's empty cells can still use.
std::uint32_t usable_digits(const DifferentSum& sum, const Findings& findings);
/// "the 16 across from r2c1 must be 7+9", or else which digits its empty cells can still use.
std::string what_is_left_of(const DifferentSum& sum, const Subject& subject, const Findings& findings);

/// "a, b and c"
std::string listed(const std::vector<std::string>& items, std::string_view last_word = "and");
/// The numbers whose bits are set, in the same way.
std::string listed_digits(std::uint32_t bits, std::string_view last_word = "and");

} // namespace gridplay::logic
