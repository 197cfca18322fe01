#include "search/encodings.hpp"

namespace gridplay::logic::search {

namespace {

/// An author's function gives no reasons that could be trusted. But whatever it concludes can rest only on
/// the facts that it has read by then, so those are the reason.
class OwnRulePropagator : public Propagator {
public:
    explicit OwnRulePropagator(const OwnRule& own) : own_(&own) {}

    bool propagate(Trail& trail, std::span<const int> /*events*/) override {
        Findings findings{trail.truth().by_code(), Difficulty::expert};
        read_.clear();
        if (trail.needs_reasons()) findings.facts_read = &read_;
        own_->deduce(findings);
        if (findings.forced.empty() && !findings.has_failed()) return true;

        const Cause all = keep_settled_reads(trail);
        const auto cause_after = [&](std::size_t reads) {
            return Cause{all.kind, all.first, trail.needs_reasons() ? settled_before_[reads] : 0};
        };
        if (findings.has_failed()) return trail.fail(cause_after(findings.failures.front().reads));
        return std::all_of(findings.forced.begin(), findings.forced.end(),
                           [&](const Findings::Forced& forced) {
                               return trail.force(forced.fact, cause_after(forced.reads));
                           });
    }

    /// It may read facts that it doesn't list, and so not have run since they were settled.
    bool confirm(Trail& trail) override { return propagate(trail, {}); }

private:
    Cause keep_settled_reads(Trail& trail) {
        thread_local std::vector<bool> is_kept;
        is_kept.resize(std::max(is_kept.size(), trail.truth().by_code().size()));
        Facts settled;
        settled_before_.assign(1, 0);
        for (const Fact read : read_) {
            const Fact fact = trail.is_true(read) ? read : !read;
            if (trail.is_true(fact) && !is_kept[static_cast<std::size_t>(fact.code)]) {
                is_kept[static_cast<std::size_t>(fact.code)] = true;
                settled.push_back(fact);
            }
            settled_before_.push_back(count_of(settled));
        }
        for (const Fact fact : settled) is_kept[static_cast<std::size_t>(fact.code)] = false;
        return trail.because(settled);
    }

    const OwnRule* own_;
    Facts read_;
    std::vector<int> settled_before_; ///< For each number of reads, how many settled facts they met.
};

} // namespace

void encode(const OwnRule& own, const Rule& rule, Network& network) {
    network.add(both_ways(rule.facts), [&own] { return std::make_unique<OwnRulePropagator>(own); });
}

} // namespace gridplay::logic::search
