#pragma once

#include <gridplay/logic/model/findings.hpp>
#include <gridplay/puzzle/job.hpp>

namespace gridplay::logic {

/// Why tries at a deal came to nothing, for `gridplay new --explain`.
struct Setbacks {
    int tries = 0;
    int without_board = 0;
    int breaking_rules = 0;
    int stalled = 0;
    int too_easy = 0;
    int repairs = 0;
    int repairs_kept = 0;
    int repairs_breaking_rules = 0;
    int least_percent_open = 100;
    std::string last_fault{};
    std::string last_repair_fault{};

    void tell(const Deal& deal, Difficulty difficulty) const {
        const auto tell_of = [&](int count, const std::string& what) {
            if (count > 0) deal.explain(concat("  ", count, ": ", what));
        };
        deal.explain(concat("Tries at this ", name_of(difficulty), " deal: ", tries));
        tell_of(without_board, "solved_board gave no board");
        tell_of(breaking_rules, "solved_board gave no solution. The last " + last_fault);
        tell_of(stalled,
                concat(name_of(difficulty),
                       " steps couldn't solve it even with every clue, and at best left ", least_percent_open,
                       "% open. It may have several solutions: give more clues, or write repair"));
        tell_of(too_easy,
                "easier steps solved it. Where they always do, withhold the difficulty with fewest_cells");
        if (repairs > 0)
            deal.explain(concat("Repairs: ", repairs, ", of which ", repairs_kept, " were kept"));
        tell_of(repairs_breaking_rules, "repair gave no solution. The last " + last_repair_fault);
    }
};

} // namespace gridplay::logic
