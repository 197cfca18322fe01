// How the search turns a conflict into a clause.

#include "search/search.hpp"

namespace gridplay::logic::search {

void Search::set_mark(Fact fact, Mark mark) {
    marks_[fact.variable()] = mark;
    marked_.push_back(fact.variable());
}

bool Search::learn_from_conflict() {
    ++conflicts_;
    ++conflicts_since_restart_;
    if (trail().level() == 0) return false;
    reasons_.clear();
    propagation_.add_conflict(reasons_);
    // A propagator may notice a conflict some decisions after it arose.
    int level = 0;
    for (const Fact fact : reasons_) level = std::max(level, trail().level_of(fact));
    if (level == 0) return false;
    go_back_to(level);

    trace_to_one_fact_of_last_level();
    drop_implied_facts();
    for (const int variable : marked_) marks_[variable] = Mark::none;
    marked_.clear();
    order_.decay();

    const int glue = glue_of_clause();
    recent_glue_ += (glue - recent_glue_) / static_cast<double>(std::min<std::uint64_t>(conflicts_, 32));
    usual_glue_ += (glue - usual_glue_) / static_cast<double>(std::min<std::uint64_t>(conflicts_, 4096));
    if (clause_.size() == 1) {
        go_back_to(0);
        return trail().force(clause_.front(), {});
    }
    // The clause forces its first fact as soon as the latest of the others is false.
    const auto is_earlier = [this](Fact a, Fact b) { return trail().level_of(a) < trail().level_of(b); };
    std::iter_swap(clause_.begin() + 1, std::max_element(clause_.begin() + 1, clause_.end(), is_earlier));
    go_back_to(trail().level_of(clause_[1]));
    return trail().force(clause_.front(), propagation_.learnt.add(clause_, glue));
}

/// Replaces each fact of the last level by its reason until only one is left: the first unique implication
/// point.
void Search::trace_to_one_fact_of_last_level() {
    clause_.assign(1, never);
    int of_last_level = 0;
    for (int index = trail().length();;) {
        for (const Fact fact : reasons_) {
            if (marks_[fact.variable()] != Mark::none || trail().level_of(fact) == 0) continue;
            set_mark(fact, Mark::in_clause);
            order_.bump(fact.variable());
            if (trail().level_of(fact) == trail().level()) {
                ++of_last_level;
            } else {
                clause_.push_back(!fact);
            }
        }
        do {
            --index;
        } while (marks_[trail()[index].variable()] == Mark::none);
        const Fact latest = trail()[index];
        if (--of_last_level == 0) {
            clause_.front() = !latest;
            return;
        }
        const Cause& cause = trail().cause_of(latest);
        if (cause.kind == Cause::Kind::clause) propagation_.learnt.note_use(cause.first);
        reasons_.clear();
        propagation_.add_reason(latest, cause, reasons_);
    }
}

void Search::drop_implied_facts() {
    reasons_.clear();
    const auto is_needless = [this](Fact fact) { return is_implied(!fact, 0); };
    clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(), is_needless), clause_.end());
}

/// Whether the true fact follows from the others that the clause denies.
bool Search::is_implied(Fact fact, int depth) {
    constexpr int deepest = 40;
    const Mark mark = marks_[fact.variable()];
    if (trail().level_of(fact) == 0 || mark == Mark::implied || (mark == Mark::in_clause && depth > 0))
        return true;
    const Cause& cause = trail().cause_of(fact);
    if (mark == Mark::not_implied || cause.kind == Cause::Kind::decision || depth == deepest) return false;

    // Each depth keeps its reason on top of those before it.
    const int first = reasons_.count();
    propagation_.add_reason(fact, cause, reasons_);
    bool follows = true;
    for (int index = first, end = reasons_.count(); index < end && follows; ++index)
        follows = is_implied(reasons_[index], depth + 1);
    reasons_.keep_first(first);
    if (depth > 0) set_mark(fact, follows ? Mark::implied : Mark::not_implied);
    return follows;
}

int Search::glue_of_clause() {
    levels_.clear();
    for (const Fact fact : clause_) levels_.push_back(trail().level_of(fact));
    std::sort(levels_.begin(), levels_.end());
    return static_cast<int>(std::unique(levels_.begin(), levels_.end()) - levels_.begin());
}

} // namespace gridplay::logic::search
