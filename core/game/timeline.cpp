#include "core/game/timeline.hpp"

namespace gridplay::core {

namespace {

struct TimedStep {
    std::string moves;
    double seconds;
};

/// What was played between one undo and the next.
struct Stretch {
    std::size_t from;
    double began_at;
    std::vector<TimedStep> steps;
};

/// It works back from the end. Before each detour was left, the game's steps were those that it kept, and
/// then the detour's own.
std::vector<Stretch> stretches_of(const SavedGame& game) {
    std::vector<TimedStep> line;
    line.reserve(game.position);
    for (std::size_t step = 0; step < game.position; ++step)
        line.push_back({game.steps[step], game.times[step]});
    std::vector<Stretch> stretches;
    for (auto detour = game.detours.rbegin(); detour != game.detours.rend(); ++detour) {
        // The game has been undone past it.
        if (detour->from > line.size()) continue;
        const auto fork = line.begin() + static_cast<std::ptrdiff_t>(detour->from);
        stretches.push_back({detour->from, detour->undone_at, {fork, line.end()}});
        line.erase(fork, line.end());
        for (std::size_t step = 0; step < detour->steps.size(); ++step)
            line.push_back({detour->steps[step], detour->times[step]});
    }
    stretches.push_back({0, 0, std::move(line)});
    std::reverse(stretches.begin(), stretches.end());
    return stretches;
}

} // namespace

Timeline::Timeline(PuzzlePtr puzzle, const SavedGame& game)
    : puzzle_(std::move(puzzle)), start_(puzzle_->parse(game.start)) {
    std::vector<std::size_t> moment_after_steps{0};
    const auto add = [this](double seconds, std::size_t follows, const std::string& moves) {
        moments_.push_back({std::max(seconds, moments_.back().seconds), follows, moves});
    };
    for (const Stretch& stretch : stretches_of(game)) {
        if (stretch.from + 1 < moment_after_steps.size()) {
            moment_after_steps.resize(stretch.from + 1);
            add(stretch.began_at, moment_after_steps.back(), "");
        }
        for (const TimedStep& step : stretch.steps) {
            add(step.seconds, size() - 1, step.moves);
            moment_after_steps.push_back(size() - 1);
        }
    }
}

double Timeline::wait_after(std::size_t moment) const {
    return moment + 1 < size() ? seconds_at(moment + 1) - seconds_at(moment) : 0;
}

std::vector<std::string> Timeline::steps_to(std::size_t moment) const {
    std::vector<std::string> steps;
    for (; moment > 0; moment = moments_[moment].follows) {
        if (!moments_[moment].moves.empty()) steps.push_back(moments_[moment].moves);
    }
    std::reverse(steps.begin(), steps.end());
    return steps;
}

State Timeline::board_at(std::size_t moment) const {
    std::string moves;
    for (const std::string& step : steps_to(moment)) puzzle_->append_move(moves, step);
    return puzzle_->apply(start_, moves).state;
}

State Timeline::board_at(std::size_t moment, const State& before) const {
    const std::string& moves = moments_[moment].moves;
    return moves.empty() ? board_at(moment) : puzzle_->apply(before, moves).state;
}

} // namespace gridplay::core
