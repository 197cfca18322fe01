#include "dealing/repairer.hpp"

namespace gridplay::logic {

namespace {

/// How many repairs in a row may bring nothing.
int patience_for(const Board& board) {
    return 10 * board.size().area();
}

} // namespace

std::optional<Board> Repairer::repaired_at(const Board& solved, Cell cell) {
    job_.throw_if_stopped();
    Board repaired = solved;
    has_given_up_ = !genre_.repair(repaired, cell, rng_);
    if (has_given_up_) return std::nullopt;
    ++setbacks_.repairs;
    if (repaired == solved) return std::nullopt;
    if (grader_.is_solution(repaired, setbacks_.last_repair_fault)) return repaired;
    ++setbacks_.repairs_breaking_rules;
    return std::nullopt;
}

/// A repair that leaves a few more facts open is sometimes kept, as it may lead out of a rut. In one, more
/// are.
std::size_t Repairer::random_slack(int fruitless) {
    const bool is_in_a_rut = fruitless % 100 >= 80;
    std::size_t slack = 0;
    while (rng_.below(100) < (is_in_a_rut ? 90 : 60)) ++slack;
    return slack;
}

bool Repairer::make_solvable(Board& solved, bool is_final) {
    constexpr int most_refused_as_easy = 12;
    int refused_as_easy = 0;
    Grader::Doubts doubts = grader_.doubts_about(solved, false);
    // Repairs are judged in haste, so what they must beat is too.
    if (!doubts.cells.empty() && grader_.difficulty() >= Difficulty::hard)
        doubts = grader_.doubts_about(solved, true);
    std::size_t fewest = doubts.cells.size();
    for (int fruitless = 0; !doubts.cells.empty() && fruitless < patience_for(solved) && !has_given_up_;
         ++fruitless) {
        job_.progress(1 - doubts.percent / 100.0, "Making it solvable");
        std::optional<Board> repaired = repaired_at(solved, rng_.pick(doubts.cells));
        if (!repaired) continue;
        Grader::Doubts left = grader_.doubts_about(*repaired, true);
        if (left.cells.size() > doubts.cells.size() + random_slack(fruitless)) continue;
        if (is_final && left.cells.empty() && refused_as_easy++ < most_refused_as_easy &&
            is_too_easy(*repaired))
            continue;
        ++setbacks_.repairs_kept;
        solved = std::move(*repaired);
        doubts = std::move(left);
        if (doubts.cells.size() < fewest) fruitless = 0;
        fewest = std::min(fewest, doubts.cells.size());
    }
    if (!doubts.cells.empty())
        setbacks_.least_percent_open = std::min(setbacks_.least_percent_open, doubts.percent);
    return doubts.cells.empty();
}

void Repairer::make_hard_enough(Board& solved, int most_repairs) {
    for (int tries = 0; tries < most_repairs && !has_given_up_ && is_too_easy(solved);) {
        const std::shared_ptr<const Model> model = Model::of(genre_, solved);
        const Rules& rules = model->rules();
        if (rules.end_of_seen() == 1) return;
        for (bool has_changed = false; !has_changed && tries < most_repairs && !has_given_up_; ++tries) {
            const Cell anywhere =
                rules.place_of(Fact::numbered(rng_.between(1, rules.end_of_seen() - 1))).cell;
            std::optional<Board> repaired = repaired_at(solved, anywhere);
            has_changed = repaired && grader_.doubts_about(*repaired, true).cells.empty();
            if (!has_changed) continue;
            ++setbacks_.repairs_kept;
            solved = std::move(*repaired);
        }
    }
}

bool Repairer::is_too_easy(const Board& solved) const {
    return grader_.is_too_easy(grader_.with_every_given(solved), solved);
}

} // namespace gridplay::logic
