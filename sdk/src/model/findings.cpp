#include <gridplay/logic/model/findings.hpp>

namespace gridplay::logic {

void Findings::add(Fact fact, int reason) {
    if (is_false(fact)) return add_failure({!fact}, reason, true);
    if (!is_true(fact)) forced.push_back({fact, reason, facts_read != nullptr ? facts_read->size() : 0});
}

void Findings::add_failure(const Facts& culprits, int reason, bool was_forcing) {
    failures.push_back({culprits, reason, facts_read != nullptr ? facts_read->size() : 0, was_forcing});
}

void Findings::force(Fact fact, Reason reason) {
    if (!allows(reason.technique.difficulty) || is_true(fact)) return;
    add(fact, static_cast<int>(reasons.size()));
    reasons.push_back(std::move(reason));
}

void Findings::force_all(const Facts& facts, Reason reason) {
    if (!allows(reason.technique.difficulty)) return;
    const std::size_t before = forced.size() + failures.size();
    for (const Fact fact : facts) add(fact, static_cast<int>(reasons.size()));
    if (forced.size() + failures.size() > before) reasons.push_back(std::move(reason));
}

void Findings::fail(const Facts& culprits, Reason reason) {
    if (!allows(reason.technique.difficulty)) return;
    add_failure(culprits, static_cast<int>(reasons.size()), false);
    reasons.push_back(std::move(reason));
}

bool Findings::has_forced(Fact fact) const {
    return std::any_of(forced.begin(), forced.end(),
                       [fact](const Forced& finding) { return finding.fact == fact; });
}

bool Findings::is_obvious(const Forced& finding) const {
    const Reason* reason = reason_of(finding);
    return reason != nullptr && reason->technique.is_obvious;
}

void Findings::clear() {
    forced.clear();
    failures.clear();
    reasons.clear();
}

} // namespace gridplay::logic
