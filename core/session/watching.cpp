#include "core/session/watching.hpp"

#include <set>

namespace gridplay::core {

namespace {

constexpr double seconds_per_move = 0.4;
/// Nobody wants to watch a past self think.
constexpr double longest_pause = 1.5;
constexpr std::uint64_t first_pages = 64;

} // namespace

Watching::Watching(Environment& environment, PuzzlePtr puzzle, const State& board, std::string_view solution,
                   bool optimal, const std::optional<OptionValues>& options)
    : environment_(&environment), puzzle_(std::move(puzzle)), options_(options.value_or(OptionValues{})),
      plan_(puzzle_, board, solution), board_(board), pages_{std::string{solution}} {
    if (optimal) shortest_length_ = plan_.cost(0, plan_.size());
    if (options && puzzle_->abilities().lists_solutions()) list_solutions(first_pages);
}

Watching::Watching(Environment& environment, PuzzlePtr puzzle, const SavedGame& past, Plan plan)
    : environment_(&environment), puzzle_(std::move(puzzle)), past_(past), plan_(std::move(plan)),
      board_(plan_.start()) {
    plan_.truncate(past.position);
}

double Watching::seconds() const {
    return past_ && place_ > 0 ? past_->times[place_ - 1] : 0;
}

void Watching::apply_to(BoardView& view) const {
    if (is_replay()) {
        view.ui = nullptr;
    } else {
        view.solution = plan_.moves(place_, plan_.size());
    }
    animation_.apply_to(view, place_ == plan_.size(), environment_->now);
}

std::string Watching::rest_without(std::string_view own_moves) const {
    std::vector<std::string> to_drop;
    puzzle_->apply(board_, own_moves,
                   [&](std::string_view move, std::int64_t) { to_drop.emplace_back(move); });
    std::string rest;
    for (std::size_t step = place_; step < plan_.size(); ++step) {
        const std::string_view move = plan_.moves(step, step + 1);
        if (const auto dropped = std::find(to_drop.begin(), to_drop.end(), move); dropped != to_drop.end()) {
            to_drop.erase(dropped);
        } else {
            puzzle_->append_move(rest, move);
        }
    }
    return rest;
}

double Watching::wait_before(std::size_t step) const {
    const bool timed = past_ && step > 0 && step < plan_.size();
    return (timed ? std::clamp(past_->times[step] - past_->times[step - 1], 0.05, longest_pause)
                  : seconds_per_move) /
           speeds[speed_];
}

void Watching::toggle_playing() {
    if (is_playing()) return next_step_time_.reset();
    if (place_ == plan_.size()) seek(0);
    next_step_time_ = environment_->now + std::min(0.15, wait_before(place_));
}

void Watching::seek(std::size_t place) {
    next_step_time_.reset();
    place_ = std::min(place, plan_.size());
    board_ = plan_.state_at(place_);
    animation_.stop();
}

void Watching::change_speed(int way) {
    if (way < 0 && speed_ > 0) --speed_;
    if (way > 0 && speed_ + 1 < speeds.size()) ++speed_;
}

void Watching::step(int way) {
    next_step_time_.reset();
    if (way < 0 ? place_ > 0 : place_ < plan_.size()) animate_step(way);
}

void Watching::animate_step(int way) {
    const std::size_t from = way < 0 ? place_ - 1 : place_;
    const State before = way < 0 ? plan_.state_at(from) : board_;
    std::string moves{plan_.moves(from, from + 1)};
    const Played played = puzzle_->apply(before, moves);
    place_ = way < 0 ? from : from + 1;
    board_ = way < 0 ? before : played.state;

    Effect effect = played.effect;
    if (is_playing()) effect.seconds = std::min(effect.seconds, static_cast<float>(wait_before(place_)));
    animation_.start({before, played.state, std::move(moves), effect, way < 0}, place_ == plan_.size(),
                     environment_->now, environment_->animation_factor);
}

bool Watching::update() {
    bool changed = listing_.ready();
    if (changed) take_in_solutions(listing_.take());
    // After a stall it carries on from where it was, and doesn't race to catch up.
    if (is_playing()) next_step_time_ = std::max(*next_step_time_, environment_->now - 0.1);
    while (is_playing() && environment_->now >= *next_step_time_) {
        changed = true;
        if (place_ < plan_.size()) animate_step(1);
        *next_step_time_ += wait_before(place_);
        if (place_ == plan_.size()) next_step_time_.reset();
    }
    return changed;
}

void Watching::list_solutions(std::uint64_t most) {
    constexpr double seconds_to_list = 5;
    listing_ = start_solving(*environment_, puzzle_, plan_.start(), options_,
                             {.time_limit = seconds_to_list, .list = most});
}

void Watching::take_in_solutions(Answer listed) {
    page_count_ = listed.solution_count;
    // Those already paged through keep their numbers.
    const std::set<std::string> known{pages_.begin(), pages_.end()};
    for (std::string& solution : listed.all) {
        if (!known.contains(solution)) pages_.push_back(std::move(solution));
    }
}

void Watching::turn_page(int way) {
    if (way < 0 ? page_ == 0 : !has_next_page()) return;
    page_ = way < 0 ? page_ - 1 : page_ + 1;
    plan_ = Plan{puzzle_, plan_.start(), pages_[page_]};
    seek(0);
    const bool more_exist = page_count_ != concat(pages_.size());
    if (more_exist && 2 * page_ >= pages_.size() && !listing_.active()) list_solutions(4 * pages_.size());
}

} // namespace gridplay::core
