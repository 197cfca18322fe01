#include "techniques/one_rule.hpp"

#include "techniques/tally.hpp"

namespace gridplay::logic {

namespace {

void look_at(const OwnRule& own, const Rule& /*rule*/, Findings& findings) {
    own.deduce(findings);
}

void look_at_count(const Rule& rule, Findings& findings) {
    if (findings.is_false(rule.condition)) return;
    const Tally tally = Tally::of(rule, findings);
    const Tally::Range range = tally.allowed();
    if (range.is_empty())
        return findings.is_true(rule.condition) ? findings.fail() : findings.force(!rule.condition);
    if (!findings.is_true(rule.condition) || (range.most > 0 && range.least < tally.open)) return;
    for (const Fact fact : rule.facts) {
        if (findings.is_open(fact)) findings.force(range.most == 0 ? !fact : fact);
    }
}

} // namespace

void check(const Rule& rule, Findings& findings) {
    if (!rule.shape) return look_at_count(rule, findings);
    std::visit([&](const auto& shape) { look_at(shape, rule, findings); }, rule.shape->kind);
}

void ask(const Rule& rule, Findings& findings) {
    if (findings.allows(difficulty_of(rule))) check(rule, findings);
}

bool is_obvious(const Rule& rule, const Findings& findings, const Findings::Forced& forced) {
    return findings.is_obvious(forced) ||
           (rule.is_obvious && (rule.shape || Tally::of(rule, findings).is_full()));
}

const Technique& technique_of(const Rule& rule, const Findings& findings, const Findings::Forced& forced) {
    if (const Reason* own = findings.reason_of(forced)) return own->technique;
    if (rule.technique != nullptr) return *rule.technique;
    if (rule.shape) return techniques::own_rule;
    if (rule.is_definition) return techniques::only_choice;
    return lists(rule.facts, forced.fact) ? techniques::every_place_needed : techniques::full_count;
}

Difficulty difficulty_to_check(const Rule& rule) {
    return shape_of<OwnRule>(rule) != nullptr ? Difficulty::expert : Difficulty::easy;
}

std::string listed(const std::vector<std::string>& items, std::string_view last_word) {
    std::string list;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) list += index + 1 == items.size() ? concat(' ', last_word, ' ') : ", ";
        list += items[index];
    }
    return list;
}

std::string listed_digits(std::uint32_t bits, std::string_view last_word) {
    std::vector<std::string> digits;
    for (int digit = 0; digit <= highest_note; ++digit) {
        if (has_bit(bits, digit)) digits.push_back(concat(symbol_of(digit)));
    }
    return listed(digits, last_word);
}

} // namespace gridplay::logic
