#include "core/teaching/rating.hpp"

#include "core/errors.hpp"

#include <cmath>

namespace gridplay::core {

namespace {

void count_step(const HintText& step, std::vector<Rating::Use>& uses) {
    auto use = std::find_if(uses.begin(), uses.end(),
                            [&](const Rating::Use& known) { return known.technique == step.technique; });
    if (use == uses.end()) use = uses.insert(use, {step.technique, step.difficulty, step.score, 0});
    if (step.score > use->score) *use = {step.technique, step.difficulty, step.score, use->count};
    ++use->count;
}

/// A step counts half as much for each point that it is below the hardest.
double score_of(const std::vector<double>& steps) {
    constexpr double most_for_length = 0.09;
    constexpr double steps_for_half_of_that = 10;
    const double hardest = *std::max_element(steps.begin(), steps.end());
    double near_hardest = 0;
    for (const double step : steps) near_hardest += std::exp2(step - hardest);
    const double score = hardest + most_for_length * near_hardest / (near_hardest + steps_for_half_of_that);
    return std::round(score * 100) / 100;
}

} // namespace

bool can_rate(const Puzzle& puzzle) {
    return puzzle.abilities().has_own_hints() && !puzzle.course().lessons.empty();
}

Rating rate(const Puzzle& puzzle, State board, const OptionValues& options, Job& job) {
    Rating rating{.difficulty = puzzle.course().lessons.front().difficulty};
    std::vector<double> scores;
    for (int count = 0; !puzzle.is_won(board); ++count) {
        if (job.stopped() || count == GP_MAX_MOVES) throw Stopped{};
        const HintText step = puzzle.hint({board, options, job});
        if (step.moves.empty()) return {.dead_end = step.is_empty() ? "it has no hint" : step.sentence};
        board = puzzle.apply(board, step.moves).state;
        if (step.mends_mistake()) continue;
        count_step(step, rating.uses);
        scores.push_back(step.score);
    }
    if (scores.empty()) return rating;
    std::stable_sort(rating.uses.begin(), rating.uses.end(),
                     [](const Rating::Use& a, const Rating::Use& b) { return a.score < b.score; });
    rating.difficulty = rating.uses.back().difficulty;
    rating.score = score_of(scores);
    return rating;
}

} // namespace gridplay::core
