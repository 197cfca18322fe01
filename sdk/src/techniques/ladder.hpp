#pragma once

#include "techniques/knowledge.hpp"
#include "techniques/wording.hpp"

namespace gridplay::logic {

/// Adds what the puzzle's own patterns give, as far as the findings allow.
void find_patterns(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// The same for those and every named technique above easy. With no wording, it stops at the first kind that
/// gives anything.
void find_harder_steps(const Knowledge& knowledge, const Wording* wording, Findings& findings);

/// The same, with every technique up to that difficulty, however slow.
Findings harder_steps_from(const Knowledge& knowledge, Difficulty hardest, const Wording* wording,
                           const Job& job);

/// How many rounds a hard deal's supposition may take to break a rule. None in a plain Latin square, which
/// has named techniques for that.
std::optional<int> rounds_of_a_supposition(const Rules& rules);

/// Whether the open fact may be supposed in a hard deal.
bool is_worth_supposing(const Rules& rules, Fact fact);

/// Learns all that techniques up to a difficulty can give.
class Deduction {
public:
    /// A known solution saves time, as nothing that is true of it can be refuted.
    Deduction(Knowledge& knowledge, Difficulty hardest, const Truth* solution,
              std::function<void()> keep_alive)
        : knowledge_(knowledge), hardest_(hardest), solution_(solution), keep_alive_(std::move(keep_alive)) {}

    /// It ends early once `is_enough` says so. Returns false at a contradiction.
    bool run(const std::function<bool()>& is_enough = {});
    /// It then uses all that a hint of its difficulty would, however slow.
    void be_thorough() { is_thorough_ = true; }

private:
    bool refute_a_supposition();

    Knowledge& knowledge_;
    Difficulty hardest_;
    const Truth* solution_;
    std::function<void()> keep_alive_;
    Fact supposed_;
    bool is_supposing_ = false;
    bool is_thorough_ = false;
    int known_at_last_try_ = -1;
};

} // namespace gridplay::logic
