#include "core/solving/plan.hpp"

#include <gridplay/text/error.hpp>

#include <cassert>

namespace gridplay::core {

Plan::Plan(PuzzlePtr puzzle, State start, std::string_view moves)
    : puzzle_(std::move(puzzle)), checkpoints_{std::move(start)} {
    if (!moves.empty())
        puzzle_->apply(this->start(), moves,
                       [this](std::string_view move, std::int64_t cost) { append(move, cost); });
}

Plan::Plan(PuzzlePtr puzzle, State start, const std::vector<std::string>& steps)
    : puzzle_(std::move(puzzle)), checkpoints_{std::move(start)} {
    State state = this->start();
    for (const std::string& step : steps) {
        try {
            const Played played = puzzle_->apply(state, step);
            append(step, played.cost);
            state = played.state;
        } catch (const Error& error) {
            throw Error(concat("step ", size() + 1, ", ", error.what()));
        }
        if (size() % steps_between_checkpoints == 0) checkpoints_.push_back(state);
    }
}

std::string_view Plan::moves(std::size_t from, std::size_t to) const {
    assert(from <= to && to <= size());
    return trim(std::string_view{text_}.substr(starts_[from], starts_[to] - starts_[from]));
}

State Plan::state_at(std::size_t steps) const {
    assert(steps <= size());
    const std::size_t checkpoint = steps / steps_between_checkpoints;
    while (checkpoints_.size() <= checkpoint) {
        const std::size_t end = checkpoints_.size() * steps_between_checkpoints;
        checkpoints_.push_back(
            puzzle_->apply(checkpoints_.back(), moves(end - steps_between_checkpoints, end)).state);
    }
    const std::size_t from = checkpoint * steps_between_checkpoints;
    return from == steps ? checkpoints_[checkpoint]
                         : puzzle_->apply(checkpoints_[checkpoint], moves(from, steps)).state;
}

void Plan::append(std::string_view moves, std::int64_t cost) {
    puzzle_->append_move(text_, moves);
    starts_.push_back(text_.size());
    costs_.push_back(costs_.back() + cost);
}

void Plan::truncate(std::size_t steps) {
    text_.resize(starts_[steps]);
    starts_.resize(steps + 1);
    costs_.resize(steps + 1);
    checkpoints_.resize(std::min(checkpoints_.size(), steps / steps_between_checkpoints + 1));
}

} // namespace gridplay::core
